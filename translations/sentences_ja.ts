<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name></name>
    <message id="cannot-download">
        <source>Cannot download %1: %2.</source>
        <translation>%1 をダウンロードできません: %2。</translation>
    </message>
    <message id="cannot-write">
        <source>Cannot write %1: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message id="checksum-mismatch">
        <source>The download of %1 does not match its published checksum.</source>
        <translation>ダウンロードした %1 が公開されたチェックサムと一致しません。</translation>
    </message>
    <message id="cannot-lock">
        <source>Cannot lock %1: %2.</source>
        <translation>%1 をロックできません: %2。</translation>
    </message>
    <message id="cannot-read">
        <source>Cannot read %1: %2.</source>
        <translation>%1 を読めません: %2。</translation>
    </message>
    <message id="file-too-large">
        <source>%1 is larger than the limit of 8 MiB.</source>
        <translation>%1 は上限の 8 MiB を超えています。</translation>
    </message>
    <message id="cannot-make-folder">
        <source>Cannot make the folder %1: %2.</source>
        <translation>フォルダー %1 を作成できません: %2。</translation>
    </message>
    <message id="wrong-kind-of-value">
        <source>“%1” holds the wrong kind of value.</source>
        <translation>「%1」の値の種類が違います。</translation>
    </message>
    <message id="not-valid-json">
        <source>%1 is not valid JSON: %2 on line %3.</source>
        <translation>%1 は正しい JSON ではありません: %3 行目で %2。</translation>
    </message>
    <message id="not-a-json-object">
        <source>%1 must hold one JSON object.</source>
        <translation>%1 には JSON オブジェクトが一つ必要です。</translation>
    </message>
    <message id="written-by-newer-version">
        <source>%1 was written by a newer version of TF Builder.</source>
        <translation>%1 は新しいバージョンの TF Builder で書かれています。</translation>
    </message>
    <message id="not-started">
        <source>the program could not be started</source>
        <translation>プログラムを起動できませんでした</translation>
    </message>
    <message id="killed-by-signal">
        <source>killed by signal %1</source>
        <translation>シグナル %1 で終了</translation>
    </message>
    <message id="timed-out">
        <source>no answer in time</source>
        <translation>時間内に応答なし</translation>
    </message>
    <message id="stopped-on-request">
        <source>stopped on request</source>
        <translation>要求により停止</translation>
    </message>
    <message id="exit-status">
        <source>exit status %1</source>
        <translation>終了コード %1</translation>
    </message>
    <message id="folder-gone">
        <source>The folder %1 is gone.</source>
        <translation>フォルダー %1 はなくなっています。</translation>
    </message>
    <message id="cannot-start">
        <source>Cannot start %1: %2.</source>
        <translation>%1 を起動できません: %2。</translation>
    </message>
    <message id="docker-not-installed">
        <source>Docker is not installed.</source>
        <translation>Docker がインストールされていません。</translation>
    </message>
    <message id="install-docker">
        <source>Install Docker.</source>
        <translation>Docker をインストールしてください。</translation>
    </message>
    <message id="update-wsl-and-driver">
        <source>Update WSL and the NVIDIA driver in Windows. Never install a Linux driver inside WSL.</source>
        <translation>WSL と Windows の NVIDIA ドライバーを更新してください。WSL 内に Linux 用ドライバーを入れてはいけません。</translation>
    </message>
    <message id="no-nvidia-gpu">
        <source>No NVIDIA GPU was found. You can still build for another machine’s GPU.</source>
        <translation>NVIDIA GPU が見つかりません。別のマシンの GPU 向けにはビルドできます。</translation>
    </message>
    <message id="nvidia-smi-does-not-answer">
        <source>nvidia-smi does not answer, which points to a faulty GPU or driver.</source>
        <translation>nvidia-smi が応答しません。GPU かドライバーの不具合が考えられます。</translation>
    </message>
    <message id="restart-and-look-for-xid">
        <source>Restart the machine, and look for “Xid” in the kernel’s log.</source>
        <translation>マシンを再起動し、カーネルログで「Xid」を探してください。</translation>
    </message>
    <message id="wsl-gpu-blocked">
        <source>Windows does not let this WSL system use the GPU.</source>
        <translation>Windows がこの WSL システムに GPU の使用を許可していません。</translation>
    </message>
    <message id="driver-libraries-missing">
        <source>The NVIDIA driver’s libraries are missing.</source>
        <translation>NVIDIA ドライバーのライブラリがありません。</translation>
    </message>
    <message id="reinstall-driver">
        <source>Reinstall the driver.</source>
        <translation>ドライバーを入れ直してください。</translation>
    </message>
    <message id="gpu-permission-denied">
        <source>This account may not open the GPU’s device files.</source>
        <translation>このアカウントには GPU のデバイスファイルを開く権限がありません。</translation>
    </message>
    <message id="join-gpu-group">
        <source>Join the group that owns /dev/nvidia0, then log in again.</source>
        <translation>/dev/nvidia0 を所有するグループに参加し、ログインし直してください。</translation>
    </message>
    <message id="gpu-stopped-answering">
        <source>The GPU has stopped answering.</source>
        <translation>GPU が応答しなくなりました。</translation>
    </message>
    <message id="check-power-cooling">
        <source>Check its power and cooling, then restart the machine.</source>
        <translation>電源と冷却を確認してから、マシンを再起動してください。</translation>
    </message>
    <message id="gpu-unreachable">
        <source>The GPU cannot be reached, as happens when a container loses its device.</source>
        <translation>GPU にアクセスできません。コンテナーがデバイスを失ったときに起こります。</translation>
    </message>
    <message id="restart-container">
        <source>Restart the container.</source>
        <translation>コンテナーを再起動してください。</translation>
    </message>
    <message id="nvidia-smi-failed">
        <source>nvidia-smi failed (%1): %2</source>
        <translation>nvidia-smi が失敗しました（%1）: %2</translation>
    </message>
    <message id="run-nvidia-smi">
        <source>Run nvidia-smi in a terminal to see its whole message.</source>
        <translation>端末で nvidia-smi を実行し、メッセージ全体を確認してください。</translation>
    </message>
    <message id="capability-unknown">
        <source>The compute capability of the GPU “%1” is unknown.</source>
        <translation>GPU「%1」の Compute Capability は不明です。</translation>
    </message>
    <message id="look-up-capability">
        <source>Look it up on NVIDIA’s site, and choose it in the configuration.</source>
        <translation>NVIDIA のサイトで調べ、構成で選んでください。</translation>
    </message>
    <message id="cannot-examine-image">
        <source>The image %1 cannot be examined (%2): %3</source>
        <translation>イメージ %1 を調べられません（%2）: %3</translation>
    </message>
    <message id="not-a-folder">
        <source>%1 is not a folder.</source>
        <translation>%1 はフォルダーではありません。</translation>
    </message>
    <message id="not-a-machine">
        <source>%1 does not describe a machine: %2</source>
        <translation>%1 はマシンの情報ではありません: %2</translation>
    </message>
    <message id="no-such-build">
        <source>There is no build %1.</source>
        <translation>ビルド %1 はありません。</translation>
    </message>
    <message id="build-not-running">
        <source>Build %1 is not running.</source>
        <translation>ビルド %1 は実行中ではありません。</translation>
    </message>
    <message id="supervisor-missing">
        <source>%1 is missing. It runs each build.</source>
        <translation>各ビルドを実行する %1 がありません。</translation>
    </message>
    <message id="build-not-queued">
        <source>Build %1 is not waiting in the queue.</source>
        <translation>ビルド %1 はキューで待機していません。</translation>
    </message>
    <message id="queue-busy">
        <source>A build is queued or running. Try again when it has finished.</source>
        <translation>待機中または実行中のビルドがあります。終わってから再試行してください。</translation>
    </message>
    <message id="no-workspace-yet">
        <source>Build %1 has not come as far as making a workspace.</source>
        <translation>ビルド %1 はワークスペースの作成まで進んでいません。</translation>
    </message>
    <message id="stopped-for-full-disk">
        <source>The build was stopped because the disk is nearly full.</source>
        <translation>ディスクの空きがほとんどないため、ビルドを停止しました。</translation>
    </message>
    <message id="step-failed">
        <source>The step “%1” failed: %2.</source>
        <translation>ステップ「%1」が失敗しました: %2。</translation>
    </message>
    <message id="build-already-supervised">
        <source>Build %1 is not waiting for a supervisor.</source>
        <translation>ビルド %1 は監視プロセスを待っていません。</translation>
    </message>
    <message id="secret-missing">
        <source>No keychain gave the secret of the login for %1. Enter it again, or set %2.</source>
        <translation>%1 のシークレットをキーチェーンから取得できません。入力し直すか、%2 を設定してください。</translation>
    </message>
    <message id="bad-login-kind">
        <source>A login is for one of these: %1.</source>
        <translation>ログイン情報の対象は次のいずれかです: %1。</translation>
    </message>
    <message id="bad-login-host">
        <source>The host must be a name such as example.org or example.org:8443.</source>
        <translation>ホストは example.org や example.org:8443 のような名前にしてください。</translation>
    </message>
    <message id="bad-user-name">
        <source>A user name is one line without a colon.</source>
        <translation>ユーザー名はコロンを含まない 1 行です。</translation>
    </message>
    <message id="bad-secret">
        <source>A password or token is one line of text.</source>
        <translation>パスワードやトークンは 1 行のテキストです。</translation>
    </message>
    <message id="login-needs-user">
        <source>This login needs a user name.</source>
        <translation>このログインにはユーザー名が必要です。</translation>
    </message>
    <message id="login-needs-header">
        <source>Without a user name, give a whole header, such as “Authorization: Bearer …”.</source>
        <translation>ユーザー名がない場合は「Authorization: Bearer …」のようにヘッダー全体を指定してください。</translation>
    </message>
    <message id="login-host-clashes">
        <source>Another login’s host differs from %1 only in punctuation.</source>
        <translation>別のログイン情報のホストが、%1 と記号しか違いません。</translation>
    </message>
    <message id="no-such-login">
        <source>There is no login for %1.</source>
        <translation>%1 のログイン情報はありません。</translation>
    </message>
    <message id="leave-automatic">
        <source>Let TF Builder choose.</source>
        <translation>TF Builder に選ばせます。</translation>
    </message>
    <message id="use-other-release">
        <source>Build TensorFlow %1 instead.</source>
        <translation>代わりに TensorFlow %1 をビルドします。</translation>
    </message>
    <message id="nothing-packaged">
        <source>The packaging step reported success, but made nothing.</source>
        <translation>パッケージ作成は成功と報告しましたが、何も作られていません。</translation>
    </message>
    <message id="compile-fewer-files">
        <source>Compile fewer files at once: %1 instead of %2. Finished work is kept.</source>
        <translation>同時にコンパイルするファイルを %2 個から %1 個に減らします。完了した作業は保持されます。</translation>
    </message>
    <message id="earlier-edits-kept">
        <source>Your edits to the source of build %1 are kept in %2.</source>
        <translation>ビルド %1 のソースへの編集は %2 に保存されています。</translation>
    </message>
    <message id="edits-became-patch">
        <source>Your edits to the source are now a patch of the configuration: %1</source>
        <translation>ソースへの編集は構成のパッチになりました: %1</translation>
    </message>
    <message id="not-tensorflow-source">
        <source>%1 is not a TensorFlow source tree.</source>
        <translation>%1 は TensorFlow のソースツリーではありません。</translation>
    </message>
    <message id="in-the-library">
        <source>In the library: %1</source>
        <translation>ライブラリに追加: %1</translation>
    </message>
    <message id="toolchain-cuda">
        <source>CUDA or its libraries</source>
        <translation>CUDA またはそのライブラリ</translation>
    </message>
    <message id="toolchain-compiler">
        <source>the compiler</source>
        <translation>コンパイラ</translation>
    </message>
    <message id="toolchain-binutils">
        <source>the assembler or linker</source>
        <translation>アセンブラーまたはリンカー</translation>
    </message>
    <message id="toolchain-headers">
        <source>the standard headers or the CPU</source>
        <translation>標準ヘッダーまたは CPU</translation>
    </message>
    <message id="toolchain-setup">
        <source>how or where TF Builder sets up the tools</source>
        <translation>TF Builder がツールを用意する方法または場所</translation>
    </message>
    <message id="one-and-more">
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message id="fingerprint-unreadable">
        <source>The toolchain’s fingerprint could not be read.</source>
        <translation>ツールチェーンのフィンガープリントを読み取れませんでした。</translation>
    </message>
    <message id="toolchain-changed">
        <source>What build %1 compiled cannot be used, because this has changed: %2.</source>
        <translation>次のものが変わったため、ビルド %1 でコンパイルしたものは使えません: %2。</translation>
    </message>
    <message id="source-tool-missing">
        <source>%1 is needed to get the source, but it is not installed.</source>
        <translation>ソースの取得に必要な %1 がインストールされていません。</translation>
    </message>
    <message id="install-it">
        <source>Install it.</source>
        <translation>インストールしてください。</translation>
    </message>
    <message id="why-docker-is-needed">
        <source>%1 The build needs it: %2</source>
        <translation>%1 ビルドに必要です: %2</translation>
    </message>
    <message id="bad-character-in-folder">
        <source>TensorFlow’s build scripts cannot work in %1, because of the spaces or special letters in that path.</source>
        <translation>パスに空白や特殊文字があるため、TensorFlow のビルドスクリプトは %1 で動きません。</translation>
    </message>
    <message id="move-caches-to-plain-name">
        <source>Move the caches to a folder with a plain name, or build in Docker.</source>
        <translation>キャッシュを単純な名前のフォルダーに移すか、Docker でビルドしてください。</translation>
    </message>
    <message id="space-in-tool-path">
        <source>TensorFlow’s build scripts cannot call %1, because of the spaces or special letters in that path.</source>
        <translation>パスに空白や特殊文字があるため、TensorFlow のビルドスクリプトは %1 を呼び出せません。</translation>
    </message>
    <message id="little-disk">
        <source>Only %1 MiB is free for %2; a whole build takes about 40 GiB.</source>
        <translation>%2 の空きは %1 MiB だけです。ビルド全体には約 40 GiB 必要です。</translation>
    </message>
    <message id="free-engine-disk">
        <source>Free some space on the Docker engine’s disk.</source>
        <translation>Docker エンジンのディスクに空きを作ってください。</translation>
    </message>
    <message id="free-disk">
        <source>Free some space, or move the caches to a larger disk under File &gt; Disk Space.</source>
        <translation>空きを作るか、[ファイル] &gt; [ディスク容量] でキャッシュを大きなディスクに移してください。</translation>
    </message>
    <message id="too-many-jobs">
        <source>%1 jobs at once need more than %2 MiB of memory.</source>
        <translation>%1 ジョブの同時実行には %2 MiB を超えるメモリが必要です。</translation>
    </message>
    <message id="too-little-memory">
        <source>Some files need 2,600 MiB to compile, and the build has %1 MiB.</source>
        <translation>コンパイルに 2,600 MiB 必要なファイルがありますが、ビルドのメモリは %1 MiB です。</translation>
    </message>
    <message id="cache-login-unsupported">
        <source>Bazel %1 has no safe way to log in to a remote cache; that needs 5.3.</source>
        <translation>Bazel %1 にはリモートキャッシュに安全にログインする方法がありません。5.3 が必要です。</translation>
    </message>
    <message id="workers-need-tools">
        <source>Each worker needs this build’s tools at the same path, under %1; no image holds them.</source>
        <translation>各ワーカーの同じパス（%1 の下）にこのビルドのツールが必要です。イメージには入っていません。</translation>
    </message>
    <message id="mount-on-workers">
        <source>Mount that folder on the workers, or use only a remote cache.</source>
        <translation>そのフォルダーをワーカーにマウントするか、リモートキャッシュだけを使ってください。</translation>
    </message>
    <message id="sharing-needs-same-paths">
        <source>A native build shares work only with machines that have the same tools under %1.</source>
        <translation>ネイティブビルドが成果を共有できるのは、%1 に同じツールがあるマシンだけです。</translation>
    </message>
    <message id="share-one-image">
        <source>Build in one Docker image, or set TFBUILDER_WORK_DIR to the same folder on each.</source>
        <translation>同じ Docker イメージでビルドするか、各マシンの TFBUILDER_WORK_DIR を同じフォルダーにしてください。</translation>
    </message>
    <message id="platform-unsupported">
        <source>TF Builder cannot build on or for %1. It can describe such a machine, read its logs, and keep and install wheels that were made for it.</source>
        <translation>TF Builder は %1 上でも %1 向けにもビルドできません。そのマシンの記述、ログの読み取り、そのマシン用のホイールの保管とインストールはできます。</translation>
    </message>
    <message id="use-cuda">
        <source>Use CUDA %1.</source>
        <translation>CUDA %1 を使います。</translation>
    </message>
    <message id="docker-brings-it">
        <source>Build in Docker, which brings it.</source>
        <translation>それを備えた Docker でビルドします。</translation>
    </message>
    <message id="cuda-not-offered">
        <source>TensorFlow %1 is not known to offer CUDA %2; it downloads %3.</source>
        <translation>TensorFlow %1 が CUDA %2 に対応するかは不明です。ダウンロードできるのは %3 です。</translation>
    </message>
    <message id="cuda-unknown">
        <source>CUDA %1 is not a version that TF Builder can use.</source>
        <translation>CUDA %1 は TF Builder が使えるバージョンではありません。</translation>
    </message>
    <message id="other-cuda-in-folder">
        <source>%1 holds CUDA %2, not %3.</source>
        <translation>%1 にあるのは CUDA %2 で、%3 ではありません。</translation>
    </message>
    <message id="cuda-untested">
        <source>TensorFlow %1 is known to build with CUDA %2; %3 is untested.</source>
        <translation>TensorFlow %1 は CUDA %2 でビルドできますが、%3 は未検証です。</translation>
    </message>
    <message id="cuda-unsupported">
        <source>TensorFlow %1 builds with CUDA %2, not with %3.</source>
        <translation>TensorFlow %1 は CUDA %2 でビルドできますが、%3 ではできません。</translation>
    </message>
    <message id="no-toolkit-in-folder">
        <source>There is no CUDA toolkit in %1.</source>
        <translation>%1 に CUDA ツールキットはありません。</translation>
    </message>
    <message id="no-toolkit-anywhere">
        <source>No complete CUDA %1 toolkit is installed, and conda-forge has none.</source>
        <translation>完全な CUDA %1 ツールキットがインストールされておらず、conda-forge にもありません。</translation>
    </message>
    <message id="runtime-only">
        <source>%1 holds only CUDA’s runtime, without a compiler.</source>
        <translation>%1 には CUDA のランタイムしかなく、コンパイラーがありません。</translation>
    </message>
    <message id="toolkit-incomplete">
        <source>The toolkit in %1 lacks %2.</source>
        <translation>%1 のツールキットには %2 がありません。</translation>
    </message>
    <message id="cudnn-unsupported">
        <source>TensorFlow %1 needs cuDNN %2, not %3.</source>
        <translation>TensorFlow %1 に必要なのは cuDNN %2 で、%3 ではありません。</translation>
    </message>
    <message id="cudnn-for-other-cuda">
        <source>cuDNN %1 was not made for CUDA %2.</source>
        <translation>cuDNN %1 は CUDA %2 用ではありません。</translation>
    </message>
    <message id="cudnn-not-offered">
        <source>TensorFlow %1 is not known to offer cuDNN %2; it downloads %3.</source>
        <translation>TensorFlow %1 が cuDNN %2 に対応するかは不明です。ダウンロードできるのは %3 です。</translation>
    </message>
    <message id="other-cudnn-in-folder">
        <source>%1 holds cuDNN %2, not %3.</source>
        <translation>%1 にあるのは cuDNN %2 で、%3 ではありません。</translation>
    </message>
    <message id="no-cudnn-in-folder">
        <source>There are no cuDNN headers in %1/include.</source>
        <translation>%1/include に cuDNN のヘッダーがありません。</translation>
    </message>
    <message id="cudnn-not-installed">
        <source>cuDNN %1 is not installed. Download it from NVIDIA and add it to the files.</source>
        <translation>cuDNN %1 がインストールされていません。NVIDIA からダウンロードしてファイルに追加してください。</translation>
    </message>
    <message id="tensorrt-not-found">
        <source>TensorRT was not found. Download its archive or .deb from NVIDIA and add it to the files.</source>
        <translation>TensorRT が見つかりません。NVIDIA からアーカイブか .deb をダウンロードしてファイルに追加してください。</translation>
    </message>
    <message id="build-without-tensorrt">
        <source>Build without TensorRT.</source>
        <translation>TensorRT なしでビルドします。</translation>
    </message>
    <message id="on-windows-drive">
        <source>%1 is on a Windows drive, which is far slower and ignores the case of file names.</source>
        <translation>%1 は Windows のドライブ上にあり、非常に遅く、ファイル名の大文字と小文字も区別されません。</translation>
    </message>
    <message id="move-caches-to-linux">
        <source>Move the caches to a Linux folder.</source>
        <translation>キャッシュを Linux のフォルダーに移してください。</translation>
    </message>
    <message id="little-windows-disk">
        <source>Only %1 MiB is free on drive C:, where WSL usually keeps its disk; a whole build takes about 40 GiB.</source>
        <translation>WSL のディスクが通常置かれる C: ドライブの空きは %1 MiB だけです。ビルド全体には約 40 GiB 必要です。</translation>
    </message>
    <message id="free-windows-disk">
        <source>Free some space in Windows.</source>
        <translation>Windows で空きを作ってください。</translation>
    </message>
    <message id="wsl-memory-limit">
        <source>WSL usually gets half of the machine’s memory, which here is too little to keep every core busy.</source>
        <translation>WSL には通常マシンのメモリの半分が割り当てられますが、すべてのコアを使うには足りません。</translation>
    </message>
    <message id="raise-wsl-memory">
        <source>In Windows, raise “memory” under [wsl2] in the file .wslconfig of your user folder, and restart WSL.</source>
        <translation>Windows のユーザーフォルダーにある .wslconfig の [wsl2] で「memory」を増やし、WSL を再起動してください。</translation>
    </message>
    <message id="windows-stops-wsl">
        <source>Windows stops WSL, and the build with it, soon after its last terminal closes.</source>
        <translation>最後の端末を閉じると、Windows はまもなく WSL とビルドを停止します。</translation>
    </message>
    <message id="keep-wsl-terminal">
        <source>Keep a WSL terminal open, and keep Windows from sleeping.</source>
        <translation>WSL の端末を開いたままにし、Windows がスリープしないようにしてください。</translation>
    </message>
    <message id="logout-interrupts">
        <source>Logging out would interrupt the build. Locking the screen does not.</source>
        <translation>ログアウトするとビルドは中断されます。画面のロックでは中断されません。</translation>
    </message>
    <message id="enable-linger">
        <source>Let your programs run on after a logout.</source>
        <translation>ログアウト後もプログラムが動き続けるようにします。</translation>
    </message>
    <message id="release-not-found">
        <source>TensorFlow %1 is not a release that can be built.</source>
        <translation>TensorFlow %1 はビルドできるリリースではありません。</translation>
    </message>
    <message id="release-newer-than-tables">
        <source>TensorFlow %1 is newer than TF Builder’s tables, so its source will decide how it is built.</source>
        <translation>TensorFlow %1 は TF Builder の表より新しいため、ビルド方法はソースから決めます。</translation>
    </message>
    <message id="file-does-not-exist">
        <source>The file %1 does not exist.</source>
        <translation>ファイル %1 は存在しません。</translation>
    </message>
    <message id="file-empty">
        <source>The file %1 is empty.</source>
        <translation>ファイル %1 は空です。</translation>
    </message>
    <message id="option-not-offered">
        <source>TensorFlow %1 does not offer this: %2.</source>
        <translation>TensorFlow %1 は次に対応していません: %2。</translation>
    </message>
    <message id="leave-out">
        <source>Leave it out.</source>
        <translation>それを外します。</translation>
    </message>
    <message id="option-without-nccl">
        <source>a build without NCCL</source>
        <translation>NCCL なしのビルド</translation>
    </message>
    <message id="unused-without-cuda">
        <source>A build for the CPU alone does not use these: %1.</source>
        <translation>CPU 専用のビルドでは次の設定は使われません: %1。</translation>
    </message>
    <message id="option-wheel-name">
        <source>a wheel named %1</source>
        <translation>%1 という名前のホイール</translation>
    </message>
    <message id="wheel-renamed">
        <source>Any package that requires “tensorflow” will have pip install the official one over this wheel.</source>
        <translation>「tensorflow」を必要とするパッケージを入れると、pip がこのホイールを公式のもので上書きします。</translation>
    </message>
    <message id="capability-beyond-cuda">
        <source>CUDA %1 cannot compile for compute capability %2.</source>
        <translation>CUDA %1 は Compute Capability %2 向けにコンパイルできません。</translation>
    </message>
    <message id="capability-beyond-release">
        <source>TensorFlow %1 cannot compile for %2.</source>
        <translation>TensorFlow %1 は %2 向けにコンパイルできません。</translation>
    </message>
    <message id="capability-beyond-clang">
        <source>Clang %1 cannot compile for compute capability %2.</source>
        <translation>Clang %1 は Compute Capability %2 向けにコンパイルできません。</translation>
    </message>
    <message id="only-ptx-for-gpu">
        <source>For the GPU with compute capability %1 the wheel will hold only PTX, which is slow to start and does not always work.</source>
        <translation>Compute Capability %1 の GPU 向けには PTX しか入りません。起動が遅く、動かないこともあります。</translation>
    </message>
    <message id="no-code-for-gpu">
        <source>The wheel will hold no code for the GPU with compute capability %1.</source>
        <translation>Compute Capability %1 の GPU 向けのコードはホイールに入りません。</translation>
    </message>
    <message id="driver-too-old">
        <source>The wheel would not run: CUDA %1 needs driver %2 or later, and the driver is %3.</source>
        <translation>ホイールは動きません。CUDA %1 にはドライバー %2 以降が必要ですが、現在は %3 です。</translation>
    </message>
    <message id="update-nvidia-driver">
        <source>Update the NVIDIA driver; under WSL, only the one in Windows.</source>
        <translation>NVIDIA ドライバーを更新してください。WSL では Windows 側だけです。</translation>
    </message>
    <message id="cpu-lacks-instructions">
        <source>The wheel would crash on a CPU that lacks %1.</source>
        <translation>%1 のない CPU ではホイールがクラッシュします。</translation>
    </message>
    <message id="glibc-too-new">
        <source>The wheel would need glibc %1, as its builder has, but must run on glibc %2.</source>
        <translation>ホイールにはビルド環境と同じ glibc %1 が必要になりますが、実行先は glibc %2 です。</translation>
    </message>
    <message id="build-on-older-system">
        <source>Build in Docker, on an older system.</source>
        <translation>Docker の古いシステムでビルドします。</translation>
    </message>
    <message id="release-needs-gcc">
        <source>TensorFlow %1 is built with GCC, not Clang.</source>
        <translation>TensorFlow %1 は Clang ではなく GCC でビルドします。</translation>
    </message>
    <message id="clang-beside-gcc">
        <source>Clang cannot compile GPU code beside GCC.</source>
        <translation>GCC との組み合わせでは、Clang で GPU コードをコンパイルできません。</translation>
    </message>
    <message id="nvcc-beside-clang">
        <source>Before TensorFlow 2.16, nvcc works only beside GCC.</source>
        <translation>TensorFlow 2.16 より前では、nvcc は GCC との組み合わせでしか使えません。</translation>
    </message>
    <message id="compiler-of-other-kind">
        <source>%1 is not %2.</source>
        <translation>%1 は %2 ではありません。</translation>
    </message>
    <message id="gcc-too-new-for-cuda">
        <source>CUDA %1 accepts GCC up to %2, not %3.</source>
        <translation>CUDA %1 が対応する GCC は %2 までで、%3 は使えません。</translation>
    </message>
    <message id="compiler-too-new">
        <source>%1 is newer than any compiler that is known to build TensorFlow %2.</source>
        <translation>%1 は、TensorFlow %2 のビルド実績があるどのコンパイラーよりも新しいです。</translation>
    </message>
    <message id="compiler-too-old">
        <source>%1 is older than any compiler that is known to build TensorFlow %2.</source>
        <translation>%1 は、TensorFlow %2 のビルド実績があるどのコンパイラーよりも古いです。</translation>
    </message>
    <message id="compiler-broken">
        <source>%1 is not a working compiler.</source>
        <translation>%1 は動作するコンパイラーではありません。</translation>
    </message>
    <message id="no-compiler-for-cuda">
        <source>No compiler here or on conda-forge suits both CUDA %1 and TensorFlow %2.</source>
        <translation>CUDA %1 と TensorFlow %2 の両方に合うコンパイラーが、ここにも conda-forge にもありません。</translation>
    </message>
    <message id="no-compiler-old-enough">
        <source>No compiler here or on conda-forge is old enough for %1.</source>
        <translation>%1 に使えるほど古いコンパイラは、このマシンにも conda-forge にもありません。</translation>
    </message>
    <message id="cannot-compile-cxx">
        <source>%1 cannot compile C++, because its g++ is not installed.</source>
        <translation>g++ がインストールされていないため、%1 は C++ をコンパイルできません。</translation>
    </message>
    <message id="cxx-headers-missing">
        <source>%1 cannot find the C++ library’s headers.</source>
        <translation>%1 が C++ ライブラリのヘッダーを見つけられません。</translation>
    </message>
    <message id="install-libstdcxx-development">
        <source>Install libstdc++’s development package for the GCC that “clang -v” selects.</source>
        <translation>「clang -v」が選ぶ GCC 用の libstdc++ 開発パッケージをインストールしてください。</translation>
    </message>
    <message id="no-bazel-at-path">
        <source>There is no Bazel at %1.</source>
        <translation>%1 に Bazel はありません。</translation>
    </message>
    <message id="bazel-unsupported">
        <source>%1 is built with Bazel %2, and does not work with %3.</source>
        <translation>%1 は Bazel %2 でビルドします。%3 では動きません。</translation>
    </message>
    <message id="other-bazel-at-path">
        <source>%1 is Bazel %2, not %3.</source>
        <translation>%1 は Bazel %2 で、%3 ではありません。</translation>
    </message>
    <message id="no-checksum-known">
        <source>No checksum is known for Bazel %1, so its download cannot be checked before it runs.</source>
        <translation>Bazel %1 のチェックサムは不明なため、実行前にダウンロードを検証できません。</translation>
    </message>
    <message id="run-unchecked">
        <source>Run it even without a checksum.</source>
        <translation>チェックサムがなくても実行します。</translation>
    </message>
    <message id="python-broken">
        <source>%1 is not a working Python.</source>
        <translation>%1 は動作する Python ではありません。</translation>
    </message>
    <message id="python-unsupported">
        <source>TensorFlow %1 is built for Python %2, not %3.</source>
        <translation>TensorFlow %1 は Python %2 用で、%3 には対応しません。</translation>
    </message>
    <message id="use-python">
        <source>Use Python %1.</source>
        <translation>Python %1 を使います。</translation>
    </message>
    <message id="python-replaced">
        <source>%1 is not a Python %2 with headers and venv, so one from conda-forge is used.</source>
        <translation>%1 はヘッダーと venv を備えた Python %2 ではないため、conda-forge のものを使います。</translation>
    </message>
    <message id="package-wheel">
        <source>Package the wheel</source>
        <translation>ホイールの作成</translation>
    </message>
    <message id="package-library">
        <source>Package lib%1</source>
        <translation>lib%1 のパッケージ作成</translation>
    </message>
    <message id="analyse">
        <source>Download dependencies and analyse</source>
        <translation>依存物のダウンロードと解析</translation>
    </message>
    <message id="mend-dependencies">
        <source>Mend the dependencies</source>
        <translation>依存物の修正</translation>
    </message>
    <message id="compile-one-gpu-kernel">
        <source>Compile one GPU kernel</source>
        <translation>GPU カーネルを一つコンパイル</translation>
    </message>
    <message id="compile-one-kernel">
        <source>Compile one kernel</source>
        <translation>カーネルを 1 つコンパイル</translation>
    </message>
    <message id="compile">
        <source>Compile</source>
        <translation>コンパイル</translation>
    </message>
    <message id="keep-runtime">
        <source>Keep the CUDA libraries that the wheel needs</source>
        <translation>ホイールに必要な CUDA ライブラリの保存</translation>
    </message>
    <message id="trim-caches">
        <source>Keep the caches within their limit</source>
        <translation>キャッシュを上限内に整理</translation>
    </message>
    <message id="install-and-verify">
        <source>Install and verify</source>
        <translation>インストールと検証</translation>
    </message>
    <message id="copy-source">
        <source>Copy the source</source>
        <translation>ソースのコピー</translation>
    </message>
    <message id="fetch-source">
        <source>Fetch the source</source>
        <translation>ソースの取得</translation>
    </message>
    <message id="record-source">
        <source>Record how it differs from its commit</source>
        <translation>コミットとの差分を記録</translation>
    </message>
    <message id="apply-patches">
        <source>Apply the patches</source>
        <translation>パッチの適用</translation>
    </message>
    <message id="watch-source">
        <source>Watch the source for your edits</source>
        <translation>ソースへの編集を監視</translation>
    </message>
    <message id="get-image">
        <source>Get the image</source>
        <translation>イメージの取得</translation>
    </message>
    <message id="make-toolchain-image">
        <source>Make the toolchain image</source>
        <translation>ツールチェーンイメージの作成</translation>
    </message>
    <message id="download-micromamba">
        <source>Download micromamba</source>
        <translation>micromamba のダウンロード</translation>
    </message>
    <message id="set-up-micromamba">
        <source>Set up micromamba</source>
        <translation>micromamba の準備</translation>
    </message>
    <message id="get-from-conda-forge">
        <source>Get %1 from conda-forge</source>
        <translation>conda-forge から %1 を取得</translation>
    </message>
    <message id="download-bazel">
        <source>Download Bazel %1</source>
        <translation>Bazel %1 のダウンロード</translation>
    </message>
    <message id="set-up-bazel">
        <source>Set up Bazel</source>
        <translation>Bazel の準備</translation>
    </message>
    <message id="install-python-packages">
        <source>Install the build’s Python packages</source>
        <translation>ビルド用 Python パッケージのインストール</translation>
    </message>
    <message id="unpack-downloaded-files">
        <source>Unpack the downloaded files</source>
        <translation>入手済みファイルの展開</translation>
    </message>
    <message id="fingerprint-toolchain">
        <source>Fingerprint the toolchain</source>
        <translation>ツールチェーンの識別</translation>
    </message>
    <message id="gather-cuda">
        <source>Gather CUDA under one root</source>
        <translation>CUDA を一か所に集約</translation>
    </message>
    <message id="try-gpu-compiler">
        <source>Try the GPU compiler</source>
        <translation>GPU コンパイラーの試行</translation>
    </message>
    <message id="check-answers">
        <source>Check what configure wrote</source>
        <translation>configure の出力の確認</translation>
    </message>
    <message id="prepare-workspace">
        <source>Prepare the workspace</source>
        <translation>ワークスペースの準備</translation>
    </message>
    <message id="sync-source">
        <source>Bring its source up to date</source>
        <translation>ソースの更新</translation>
    </message>
    <message id="mend-source">
        <source>Mend the source</source>
        <translation>ソースの修正</translation>
    </message>
    <message id="watch-workspace">
        <source>Watch the workspace for your edits</source>
        <translation>ワークスペースへの編集を監視</translation>
    </message>
    <message id="configure">
        <source>Configure</source>
        <translation>configure の実行</translation>
    </message>
    <message id="unusable-wheel">
        <source>%1 cannot be used as a wheel: %2.</source>
        <translation>%1 はホイールとして使えません: %2。</translation>
    </message>
    <message id="cannot-trash">
        <source>Cannot move %1 to the trash: %2.</source>
        <translation>%1 をゴミ箱に移せません: %2。</translation>
    </message>
    <message id="no-such-wheel">
        <source>“%1” is neither a file nor the start of a hash in the library.</source>
        <translation>「%1」はファイルでも、ライブラリ内のハッシュの先頭でもありません。</translation>
    </message>
    <message id="ambiguous-hash">
        <source>Several hashes start with “%1”; give more of it.</source>
        <translation>「%1」で始まるハッシュが複数あります。もっと長く指定してください。</translation>
    </message>
    <message id="other-file-exists">
        <source>%1 already exists, and is a different file.</source>
        <translation>%1 はすでに存在し、別のファイルです。</translation>
    </message>
    <message id="changed-since-added">
        <source>%1 has changed since it was added.</source>
        <translation>%1 は追加された後に変更されています。</translation>
    </message>
    <message id="not-a-wheel">
        <source>%1 is not a wheel.</source>
        <translation>%1 はホイールではありません。</translation>
    </message>
    <message id="wheel-names-clash">
        <source>Two of the wheels are named %1, and an index can hold only one.</source>
        <translation>%1 という名前のホイールが二つありますが、インデックスには一つしか入りません。</translation>
    </message>
    <message id="failure.disk-full">
        <source>The disk is full.</source>
        <translation>ディスクがいっぱいです。</translation>
    </message>
    <message id="remedy.disk-full">
        <source>Free some space, or move the caches to a larger disk under File &gt; Disk Space. Finished work is kept.</source>
        <translation>空きを作るか、[ファイル] &gt; [ディスク容量] でキャッシュを大きなディスクに移してください。完了した作業は残ります。</translation>
    </message>
    <message id="failure.nvidia-driver-library-mismatch">
        <source>The NVIDIA driver was updated, but the old kernel module is still loaded.</source>
        <translation>NVIDIA ドライバーは更新されましたが、古いカーネルモジュールが読み込まれたままです。</translation>
    </message>
    <message id="remedy.nvidia-driver-library-mismatch">
        <source>Restart the machine.</source>
        <translation>マシンを再起動してください。</translation>
    </message>
    <message id="failure.nvidia-driver-not-loaded">
        <source>The NVIDIA kernel module is not loaded.</source>
        <translation>NVIDIA のカーネルモジュールが読み込まれていません。</translation>
    </message>
    <message id="remedy.nvidia-driver-not-loaded">
        <source>Reinstall the driver for the running kernel, and check that Secure Boot accepts it. Under WSL, install one only in Windows.</source>
        <translation>実行中のカーネル用にドライバーを入れ直し、セキュアブートで許可されているか確認してください。WSL では Windows 側にのみインストールします。</translation>
    </message>
    <message id="failure.docker-permission-denied">
        <source>This account may not use the Docker engine.</source>
        <translation>このアカウントには Docker エンジンを使う権限がありません。</translation>
    </message>
    <message id="remedy.docker-permission-denied">
        <source>Join the docker group, which is as powerful as root, and log in again.</source>
        <translation>docker グループ（root と同等の権限があります）に参加し、ログインし直してください。</translation>
    </message>
    <message id="failure.docker-daemon-not-running">
        <source>The Docker engine does not answer.</source>
        <translation>Docker エンジンが応答しません。</translation>
    </message>
    <message id="remedy.docker-daemon-not-running">
        <source>Start the engine.</source>
        <translation>エンジンを起動してください。</translation>
    </message>
    <message id="failure.docker-no-gpu-runtime">
        <source>A container asked for a GPU, but the NVIDIA Container Toolkit is not set up.</source>
        <translation>コンテナーが GPU を要求しましたが、NVIDIA Container Toolkit が設定されていません。</translation>
    </message>
    <message id="remedy.docker-no-gpu-runtime">
        <source>Compile without a GPU, which needs none, or install nvidia-container-toolkit.</source>
        <translation>コンパイルに GPU は不要なので GPU なしで行うか、nvidia-container-toolkit をインストールしてください。</translation>
    </message>
    <message id="failure.docker-image-not-found">
        <source>The registry does not have that image. NVIDIA deletes its old CUDA tags.</source>
        <translation>レジストリにそのイメージはありません。NVIDIA は古い CUDA のタグを削除します。</translation>
    </message>
    <message id="remedy.docker-image-not-found">
        <source>Choose a tag that still exists, or let TF Builder make the image.</source>
        <translation>現存するタグを選ぶか、TF Builder にイメージを作らせてください。</translation>
    </message>
    <message id="failure.apt-nvidia-key-rotated">
        <source>The image has NVIDIA’s old signing key, which was withdrawn in 2022.</source>
        <translation>イメージには 2022 年に廃止された NVIDIA の古い署名鍵が入っています。</translation>
    </message>
    <message id="remedy.apt-nvidia-key-rotated">
        <source>Remove NVIDIA’s lists from /etc/apt/sources.list.d, or add the key 3bf863cc.</source>
        <translation>/etc/apt/sources.list.d から NVIDIA のリストを削除するか、鍵 3bf863cc を追加してください。</translation>
    </message>
    <message id="failure.bazel-not-found">
        <source>No program named bazel was found.</source>
        <translation>bazel という名前のプログラムが見つかりません。</translation>
    </message>
    <message id="remedy.bazel-not-found">
        <source>Let TF Builder supply Bazel, or put Bazelisk on PATH under that name.</source>
        <translation>TF Builder に Bazel を用意させるか、Bazelisk をその名前で PATH に置いてください。</translation>
    </message>
    <message id="failure.bazel-version-mismatch">
        <source>This release does not accept this version of Bazel.</source>
        <translation>このリリースはこのバージョンの Bazel を受け付けません。</translation>
    </message>
    <message id="remedy.bazel-version-mismatch">
        <source>Use the version in its .bazelversion file.</source>
        <translation>.bazelversion ファイルにあるバージョンを使ってください。</translation>
    </message>
    <message id="failure.bazel-incompatible-workspace">
        <source>This Bazel has dropped features that the release’s build files use.</source>
        <translation>この Bazel では、リリースのビルドファイルが使う機能が廃止されています。</translation>
    </message>
    <message id="remedy.bazel-incompatible-workspace">
        <source>Use the version of Bazel that the release was tested with.</source>
        <translation>リリースのテストに使われたバージョンの Bazel を使ってください。</translation>
    </message>
    <message id="failure.hermetic-cuda-version-unsupported">
        <source>The release cannot download that version of CUDA or cuDNN.</source>
        <translation>このリリースはそのバージョンの CUDA または cuDNN をダウンロードできません。</translation>
    </message>
    <message id="remedy.hermetic-cuda-version-unsupported">
        <source>Choose a full version from its list, such as 12.5.1.</source>
        <translation>一覧から 12.5.1 のような完全なバージョンを選んでください。</translation>
    </message>
    <message id="failure.hermetic-python-version-unsupported">
        <source>The release has no package list for that version of Python.</source>
        <translation>このリリースにはそのバージョンの Python 用のパッケージ一覧がありません。</translation>
    </message>
    <message id="remedy.hermetic-python-version-unsupported">
        <source>Choose a version of Python that the release supports.</source>
        <translation>リリースが対応するバージョンの Python を選んでください。</translation>
    </message>
    <message id="failure.cuda-wheel-flag-missing">
        <source>The wheel must be built without CUDA’s libraries linked in.</source>
        <translation>ホイールは CUDA のライブラリをリンクせずにビルドする必要があります。</translation>
    </message>
    <message id="remedy.cuda-wheel-flag-missing">
        <source>Add --config=cuda_wheel after the other CUDA configurations.</source>
        <translation>ほかの CUDA 設定の後ろに --config=cuda_wheel を追加してください。</translation>
    </message>
    <message id="failure.wheel-target-mismatch">
        <source>This release has another Bazel target for the wheel.</source>
        <translation>このリリースではホイールの Bazel ターゲットが異なります。</translation>
    </message>
    <message id="remedy.wheel-target-mismatch">
        <source>Build :build_pip_package up to 2.16, and :wheel from 2.17.</source>
        <translation>2.16 までは :build_pip_package、2.17 からは :wheel をビルドしてください。</translation>
    </message>
    <message id="failure.cudnn-not-found">
        <source>cuDNN’s headers or library were not found, or are of another version.</source>
        <translation>cuDNN のヘッダーかライブラリが見つからないか、バージョンが違います。</translation>
    </message>
    <message id="remedy.cudnn-not-found">
        <source>Name the folder that holds cuDNN, or add its archive to the files.</source>
        <translation>cuDNN のあるフォルダーを指定するか、アーカイブをファイルに追加してください。</translation>
    </message>
    <message id="failure.tensorrt-not-found">
        <source>TensorRT is switched on, but it was not found.</source>
        <translation>TensorRT が有効ですが、見つかりません。</translation>
    </message>
    <message id="remedy.tensorrt-not-found">
        <source>Build without TensorRT, or add its archive or .deb to the files.</source>
        <translation>TensorRT なしでビルドするか、アーカイブか .deb をファイルに追加してください。</translation>
    </message>
    <message id="failure.cuda-toolkit-not-found">
        <source>A part of the CUDA toolkit is not where the build looks for it.</source>
        <translation>CUDA ツールキットの一部が、ビルドの探す場所にありません。</translation>
    </message>
    <message id="remedy.cuda-toolkit-not-found">
        <source>Use a complete toolkit, or let TF Builder supply one.</source>
        <translation>完全なツールキットを使うか、TF Builder に用意させてください。</translation>
    </message>
    <message id="failure.configure-answer-rejected">
        <source>configure did not accept one of its answers.</source>
        <translation>configure が回答の一つを受け付けませんでした。</translation>
    </message>
    <message id="remedy.configure-answer-rejected">
        <source>Correct the setting that the log names, or install what it points to.</source>
        <translation>ログに示された設定を直すか、その指す先をインストールしてください。</translation>
    </message>
    <message id="failure.download-checksum-mismatch">
        <source>A downloaded archive is not the one that its checksum describes.</source>
        <translation>ダウンロードしたアーカイブがチェックサムと一致しません。</translation>
    </message>
    <message id="remedy.download-checksum-mismatch">
        <source>Try again. If the checksum is always the same, the archive was regenerated; take it from a mirror.</source>
        <translation>再試行してください。毎回同じチェックサムならアーカイブが再生成されているので、ミラーから取得してください。</translation>
    </message>
    <message id="failure.download-certificate-rejected">
        <source>A download was refused because its certificate is not trusted, as happens behind a proxy that re-signs HTTPS.</source>
        <translation>証明書が信頼されていないためダウンロードが拒否されました。HTTPS を再署名するプロキシの下で起こります。</translation>
    </message>
    <message id="remedy.download-certificate-rejected">
        <source>Give Bazel a Java trust store that holds the proxy’s certificate, or supply the archives with --distdir.</source>
        <translation>プロキシの証明書を含む Java トラストストアを Bazel に渡すか、--distdir でアーカイブを渡してください。</translation>
    </message>
    <message id="failure.download-network-failure">
        <source>A download failed.</source>
        <translation>ダウンロードに失敗しました。</translation>
    </message>
    <message id="remedy.download-network-failure">
        <source>Check the network and the proxy variables, then resume. Finished downloads are kept.</source>
        <translation>ネットワークとプロキシの変数を確認してから再開してください。完了したダウンロードは残ります。</translation>
    </message>
    <message id="failure.host-compiler-too-new">
        <source>The host compiler is newer than this CUDA toolkit accepts.</source>
        <translation>ホストコンパイラーが、この CUDA ツールキットの対応範囲より新しいです。</translation>
    </message>
    <message id="remedy.host-compiler-too-new">
        <source>Use an older compiler or a newer toolkit.</source>
        <translation>古いコンパイラーか新しいツールキットを使ってください。</translation>
    </message>
    <message id="failure.gpu-arch-unsupported">
        <source>The CUDA compiler does not know one of the compute capabilities.</source>
        <translation>CUDA コンパイラーの知らない Compute Capability があります。</translation>
    </message>
    <message id="remedy.gpu-arch-unsupported">
        <source>Choose capabilities that it knows, or a toolkit that knows the GPU.</source>
        <translation>対応する Capability か、その GPU に対応するツールキットを選んでください。</translation>
    </message>
    <message id="failure.compiler-out-of-memory">
        <source>The compiler ran out of memory.</source>
        <translation>コンパイラーのメモリが不足しました。</translation>
    </message>
    <message id="remedy.compiler-out-of-memory">
        <source>Resume with fewer jobs. Finished work is kept.</source>
        <translation>ジョブ数を減らして再開してください。完了した作業は残ります。</translation>
    </message>
    <message id="failure.bazel-server-died">
        <source>Bazel’s server died in the middle of the build, most often for lack of memory.</source>
        <translation>ビルドの途中で Bazel のサーバーが停止しました。多くはメモリ不足が原因です。</translation>
    </message>
    <message id="remedy.bazel-server-died">
        <source>Resume with fewer jobs. Finished work is kept.</source>
        <translation>ジョブ数を減らして再開してください。完了した作業は残ります。</translation>
    </message>
    <message id="failure.compiler-crashed">
        <source>The compiler crashed.</source>
        <translation>コンパイラーがクラッシュしました。</translation>
    </message>
    <message id="remedy.compiler-crashed">
        <source>If it crashes on the same file each time, choose another compiler. If the file changes, test the machine’s memory and cooling.</source>
        <translation>毎回同じファイルでクラッシュするなら別のコンパイラーを選んでください。ファイルが変わるなら、メモリと冷却を点検してください。</translation>
    </message>
    <message id="failure.numpy-too-new-to-compile">
        <source>This release does not compile against NumPy 1.19 or later.</source>
        <translation>このリリースは NumPy 1.19 以降ではコンパイルできません。</translation>
    </message>
    <message id="remedy.numpy-too-new-to-compile">
        <source>Build with numpy&lt;1.19, in a fresh output folder.</source>
        <translation>新しい出力フォルダーで numpy&lt;1.19 を使ってビルドしてください。</translation>
    </message>
    <message id="failure.python-command-missing">
        <source>A build script looks for a command named python, and there is none.</source>
        <translation>ビルドスクリプトが python というコマンドを探していますが、ありません。</translation>
    </message>
    <message id="remedy.python-command-missing">
        <source>Put a python command on the build’s PATH. A shell alias does not work.</source>
        <translation>ビルドの PATH に python コマンドを置いてください。シェルのエイリアスは使えません。</translation>
    </message>
    <message id="failure.python-headers-missing">
        <source>Python’s C headers are not installed.</source>
        <translation>Python の C ヘッダーがインストールされていません。</translation>
    </message>
    <message id="remedy.python-headers-missing">
        <source>Install the development package of that Python.</source>
        <translation>その Python の開発パッケージをインストールしてください。</translation>
    </message>
    <message id="failure.libcuda-missing-at-build">
        <source>The build’s own tools need the driver’s library, and the builder has no driver.</source>
        <translation>ビルド用のツールにはドライバーのライブラリが必要ですが、ビルド環境にドライバーがありません。</translation>
    </message>
    <message id="remedy.libcuda-missing-at-build">
        <source>Link libcuda.so.1 to the toolkit’s stub, and put it on LD_LIBRARY_PATH for the build only.</source>
        <translation>libcuda.so.1 をツールキットのスタブにリンクし、ビルドの間だけ LD_LIBRARY_PATH に入れてください。</translation>
    </message>
    <message id="failure.undeclared-inclusion">
        <source>The compiler read headers from a folder that Bazel’s toolchain does not list.</source>
        <translation>コンパイラーが、Bazel のツールチェーンにないフォルダーからヘッダーを読みました。</translation>
    </message>
    <message id="remedy.undeclared-inclusion">
        <source>Name the compiler and CUDA by their real paths, and start from a fresh output folder.</source>
        <translation>コンパイラーと CUDA を実際のパスで指定し、新しい出力フォルダーから始めてください。</translation>
    </message>
    <message id="failure.clang-offsetof-error">
        <source>A newer Clang refuses a construct in the bundled upb library.</source>
        <translation>新しい Clang が、同梱の upb ライブラリの構文を拒否します。</translation>
    </message>
    <message id="remedy.clang-offsetof-error">
        <source>Add -Wno-gnu-offsetof-extensions, or -Wno-c23-extensions from Clang 19, as --copt and --host_copt.</source>
        <translation>-Wno-gnu-offsetof-extensions（Clang 19 以降は -Wno-c23-extensions）を --copt と --host_copt で追加してください。</translation>
    </message>
    <message id="failure.glibc-gettid-clash">
        <source>The bundled gRPC defines gettid(), which glibc has had since 2.30.</source>
        <translation>同梱の gRPC が gettid() を定義していますが、glibc 2.30 以降にもあります。</translation>
    </message>
    <message id="remedy.glibc-gettid-clash">
        <source>Rename gRPC’s function, or build in Docker on an older system.</source>
        <translation>gRPC の関数名を変えるか、Docker の古いシステムでビルドしてください。</translation>
    </message>
    <message id="failure.std-include-missing">
        <source>This release’s source lacks an #include that newer compilers insist on.</source>
        <translation>このリリースのソースには、新しいコンパイラーが必要とする #include がありません。</translation>
    </message>
    <message id="remedy.std-include-missing">
        <source>Use the older compiler that the release was tested with.</source>
        <translation>リリースのテストに使われた古いコンパイラーを使ってください。</translation>
    </message>
    <message id="failure.warning-as-error">
        <source>A warning stopped the compile, because this part of the source is built with -Werror.</source>
        <translation>ソースのこの部分は -Werror でビルドされるため、警告でコンパイルが止まりました。</translation>
    </message>
    <message id="remedy.warning-as-error">
        <source>Use the compiler and libraries that the release was tested with, or add --copt=-Wno-error= with the warning’s name.</source>
        <translation>リリースのテストに使われたコンパイラとライブラリを使うか、警告の名前を付けて --copt=-Wno-error= を追加してください。</translation>
    </message>
    <message id="failure.cc1plus-missing">
        <source>gcc cannot find its C++ compiler.</source>
        <translation>gcc が C++ コンパイラーを見つけられません。</translation>
    </message>
    <message id="remedy.cc1plus-missing">
        <source>Install g++ of the same version.</source>
        <translation>同じバージョンの g++ をインストールしてください。</translation>
    </message>
    <message id="failure.compiler-flag-unsupported">
        <source>The compiler is too old for an option that the build passes to it.</source>
        <translation>コンパイラーが古く、ビルドの渡すオプションに対応していません。</translation>
    </message>
    <message id="remedy.compiler-flag-unsupported">
        <source>Use a newer compiler.</source>
        <translation>新しいコンパイラーを使ってください。</translation>
    </message>
    <message id="failure.std-headers-not-found">
        <source>The compiler cannot find the standard C++ headers.</source>
        <translation>コンパイラーが C++ の標準ヘッダーを見つけられません。</translation>
    </message>
    <message id="remedy.std-headers-not-found">
        <source>Install libstdc++’s development package for the GCC that “clang -v” selects.</source>
        <translation>「clang -v」が選ぶ GCC 用の libstdc++ 開発パッケージをインストールしてください。</translation>
    </message>
    <message id="failure.cuda-version-misfit">
        <source>This release does not work with this version of CUDA.</source>
        <translation>このリリースはこのバージョンの CUDA では動きません。</translation>
    </message>
    <message id="remedy.cuda-version-misfit">
        <source>Use the version of CUDA that the release was tested with.</source>
        <translation>リリースのテストに使われたバージョンの CUDA を使ってください。</translation>
    </message>
    <message id="failure.patchelf-missing">
        <source>Packaging needs patchelf, and cannot find it.</source>
        <translation>パッケージ作成に必要な patchelf が見つかりません。</translation>
    </message>
    <message id="remedy.patchelf-missing">
        <source>Install patchelf. Some releases find it only in /usr/bin.</source>
        <translation>patchelf をインストールしてください。/usr/bin しか探さないリリースもあります。</translation>
    </message>
    <message id="failure.bdist-wheel-missing">
        <source>The Python that packages the build lacks the wheel module.</source>
        <translation>パッケージを作る Python に wheel モジュールがありません。</translation>
    </message>
    <message id="remedy.bdist-wheel-missing">
        <source>Install wheel for that Python, and package again.</source>
        <translation>その Python に wheel をインストールし、もう一度パッケージを作ってください。</translation>
    </message>
    <message id="failure.wheel-platform-mismatch">
        <source>The wheel is for another Python or platform.</source>
        <translation>このホイールは別の Python またはプラットフォーム用です。</translation>
    </message>
    <message id="remedy.wheel-platform-mismatch">
        <source>Install it into an environment with the wheel’s version of Python, and never rename the file.</source>
        <translation>ホイールと同じバージョンの Python の環境にインストールしてください。ファイル名は変えないでください。</translation>
    </message>
    <message id="failure.externally-managed-environment">
        <source>The distribution does not let pip install into the system’s Python.</source>
        <translation>このディストリビューションでは、pip でシステムの Python にインストールできません。</translation>
    </message>
    <message id="remedy.externally-managed-environment">
        <source>Make a virtual environment, and install there.</source>
        <translation>仮想環境を作り、そこにインストールしてください。</translation>
    </message>
    <message id="failure.venv-ensurepip-missing">
        <source>This Python cannot make virtual environments, because a package is missing.</source>
        <translation>パッケージが足りないため、この Python は仮想環境を作れません。</translation>
    </message>
    <message id="remedy.venv-ensurepip-missing">
        <source>Install it, and make the environment again.</source>
        <translation>それをインストールし、環境を作り直してください。</translation>
    </message>
    <message id="failure.python-module-missing">
        <source>The build’s Python lacks a module that the build imports.</source>
        <translation>ビルドがインポートするモジュールが、ビルド用の Python にありません。</translation>
    </message>
    <message id="remedy.python-module-missing">
        <source>Install that module for the very Python that configure was given.</source>
        <translation>configure に指定した Python にそのモジュールをインストールしてください。</translation>
    </message>
    <message id="failure.libstdcxx-too-old">
        <source>The environment’s C++ runtime is older than the one that the wheel was built against.</source>
        <translation>環境の C++ ランタイムが、ホイールのビルド時のものより古いです。</translation>
    </message>
    <message id="remedy.libstdcxx-too-old">
        <source>Update libstdcxx-ng in that conda environment, or build with an older compiler.</source>
        <translation>その conda 環境の libstdcxx-ng を更新するか、古いコンパイラーでビルドしてください。</translation>
    </message>
    <message id="failure.glibc-too-old">
        <source>The program was built on a system with a newer glibc than this one.</source>
        <translation>このプログラムは、ここより新しい glibc のシステムでビルドされました。</translation>
    </message>
    <message id="remedy.glibc-too-old">
        <source>Build again in Docker, on a system no newer than the one that must run it.</source>
        <translation>実行先より新しくないシステムの Docker でビルドし直してください。</translation>
    </message>
    <message id="failure.cpu-instruction-unsupported">
        <source>The wheel uses instructions that this CPU lacks.</source>
        <translation>ホイールはこの CPU にない命令を使っています。</translation>
    </message>
    <message id="remedy.cpu-instruction-unsupported">
        <source>Build for this CPU, or for none in particular.</source>
        <translation>この CPU 向けか、特定の CPU によらない形でビルドしてください。</translation>
    </message>
    <message id="failure.gpu-kernel-image-missing">
        <source>The wheel holds no code that this GPU can run.</source>
        <translation>この GPU で実行できるコードがホイールにありません。</translation>
    </message>
    <message id="remedy.gpu-kernel-image-missing">
        <source>Build again with this GPU’s compute capability.</source>
        <translation>この GPU の Compute Capability でビルドし直してください。</translation>
    </message>
    <message id="failure.cudnn-runtime-mismatch">
        <source>The cuDNN that was loaded does not match the one that the wheel was built with.</source>
        <translation>読み込まれた cuDNN が、ホイールのビルド時のものと合いません。</translation>
    </message>
    <message id="remedy.cudnn-runtime-mismatch">
        <source>Install the wheel’s version of cuDNN into the environment.</source>
        <translation>ホイールと同じバージョンの cuDNN を環境にインストールしてください。</translation>
    </message>
    <message id="failure.nvidia-driver-too-old">
        <source>The NVIDIA driver is too old for the wheel’s CUDA.</source>
        <translation>NVIDIA ドライバーが、ホイールの CUDA には古すぎます。</translation>
    </message>
    <message id="remedy.nvidia-driver-too-old">
        <source>Update the driver and restart, or build with an older CUDA. Under WSL, update only the one in Windows.</source>
        <translation>ドライバーを更新して再起動するか、古い CUDA でビルドしてください。WSL では Windows 側のドライバーだけを更新します。</translation>
    </message>
    <message id="failure.cuda-library-not-loadable">
        <source>A CUDA library of the version that the wheel needs cannot be loaded.</source>
        <translation>ホイールが必要とするバージョンの CUDA ライブラリを読み込めません。</translation>
    </message>
    <message id="remedy.cuda-library-not-loadable">
        <source>Install that version into the environment, or put its folder on LD_LIBRARY_PATH. If it is libcuda.so.1, install NVIDIA’s driver; without one, this wheel does not run even on the CPU.</source>
        <oldsource>Install that version into the environment, or put its folder on LD_LIBRARY_PATH.</oldsource>
        <translation>そのバージョンを環境にインストールするか、フォルダーを LD_LIBRARY_PATH に入れてください。libcuda.so.1 の場合は NVIDIA のドライバーをインストールしてください。ドライバーがないと、このホイールは CPU でも動作しません。</translation>
    </message>
    <message id="failure.numpy-abi-mismatch">
        <source>The environment’s NumPy does not match the one that the wheel was built with.</source>
        <translation>環境の NumPy が、ホイールのビルド時のものと合いません。</translation>
    </message>
    <message id="remedy.numpy-abi-mismatch">
        <source>Install a NumPy of the build’s generation; numpy&lt;2 for releases up to 2.17.</source>
        <translation>ビルドと同じ世代の NumPy をインストールしてください。2.17 までは numpy&lt;2 です。</translation>
    </message>
    <message id="failure.protobuf-too-new">
        <source>The environment’s protobuf is too new for this release.</source>
        <translation>環境の protobuf がこのリリースには新しすぎます。</translation>
    </message>
    <message id="remedy.protobuf-too-new">
        <source>Install protobuf 3.20.</source>
        <translation>protobuf 3.20 をインストールしてください。</translation>
    </message>
    <message id="failure.libdevice-not-found">
        <source>XLA cannot find the toolkit’s libdevice.</source>
        <translation>XLA がツールキットの libdevice を見つけられません。</translation>
    </message>
    <message id="remedy.libdevice-not-found">
        <source>Set XLA_FLAGS=--xla_gpu_cuda_data_dir to a folder that holds nvvm/libdevice.</source>
        <translation>XLA_FLAGS=--xla_gpu_cuda_data_dir に nvvm/libdevice のあるフォルダーを指定してください。</translation>
    </message>
    <message id="failure.import-from-source-tree">
        <source>Python was started inside TensorFlow’s source, so it imports that folder instead of the wheel.</source>
        <translation>TensorFlow のソース内で Python を起動したため、ホイールではなくそのフォルダーがインポートされています。</translation>
    </message>
    <message id="remedy.import-from-source-tree">
        <source>Start Python from another folder.</source>
        <translation>別のフォルダーから Python を起動してください。</translation>
    </message>
    <message id="profile.upstream">
        <source>TensorFlow %1</source>
        <translation>TensorFlow %1</translation>
    </message>
    <message id="profile.rehearsal">
        <source>The rehearsal</source>
        <translation>リハーサル</translation>
    </message>
    <message id="cannot-adapt-container">
        <source>The container at byte %1 of %2 cannot be adapted: %3.</source>
        <translation>%2 の %1 バイト目のコンテナーを適合できません: %3。</translation>
    </message>
    <message id="containers-not-adapted">
        <source>%1 of %2 containers have no PTX, and could not be adapted. Their operations will fail on the GPU.</source>
        <translation>%2 個のコンテナーのうち %1 個には PTX がなく、適合できませんでした。その演算は GPU 上で失敗します。</translation>
    </message>
    <message id="nccl-not-adapted">
        <source>Its NCCL has no PTX, and could not be adapted for compute capability %1. One GPU does not need it. On several, give MirroredStrategy another cross_device_ops, such as ReductionToOneDevice.</source>
        <translation>内蔵の NCCL には PTX がなく、Compute Capability %1 に適合できませんでした。GPU が 1 台なら不要です。複数台では、MirroredStrategy に ReductionToOneDevice など別の cross_device_ops を指定してください。</translation>
    </message>
    <message id="code-dropped">
        <source>The machine code for compute capability %1 was dropped to make room.</source>
        <translation>場所を空けるため、Compute Capability %1 向けの機械語コードを取り除きました。</translation>
    </message>
    <message id="no-ptx-in-wheel">
        <source>The wheel holds no PTX to make machine code from.</source>
        <translation>このホイールには、機械語コードの元になる PTX がありません。</translation>
    </message>
    <message id="get-nvidias-tool">
        <source>Get NVIDIA’s %1</source>
        <translation>NVIDIA の %1 を入手する</translation>
    </message>
    <message id="adapt">
        <source>Make machine code from the wheel’s PTX</source>
        <translation>ホイールの PTX から機械語コードを作る</translation>
    </message>
    <message id="no-gpu-to-adapt-for">
        <source>No GPU is known to adapt for. Name its compute capability, or a machine that has one.</source>
        <translation>適合先の GPU が分かりません。Compute Capability か、GPU のあるマシンを指定してください。</translation>
    </message>
    <message id="no-gpu-code-in-wheel">
        <source>The wheel holds no code for GPUs.</source>
        <translation>このホイールには GPU 用のコードがありません。</translation>
    </message>
    <message id="needs-no-adapting">
        <source>The wheel has machine code for compute capability %1 already.</source>
        <translation>このホイールには Compute Capability %1 向けの機械語コードがすでにあります。</translation>
    </message>
    <message id="gpu-older-than-ptx">
        <source>The wheel’s PTX is for compute capability %1, and cannot be lowered to %2.</source>
        <translation>このホイールの PTX は Compute Capability %1 用で、%2 に下げることはできません。</translation>
    </message>
    <message id="ptxas-lacks-gpu">
        <source>The ptxas of CUDA %1 does not know compute capability %2.</source>
        <translation>CUDA %1 の ptxas は Compute Capability %2 に対応していません。</translation>
    </message>
    <message id="ptxas-refused">
        <source>ptxas refused its PTX (%1): %2</source>
        <translation>ptxas がその PTX を受け付けませんでした（%1）: %2</translation>
    </message>
    <message id="nvfatbin-failed">
        <source>NVIDIA’s %1 failed with code %2</source>
        <translation>NVIDIA の %1 がコード %2 で失敗しました</translation>
    </message>
    <message id="fatbin-damaged">
        <source>it is damaged, or of an unknown kind</source>
        <translation>壊れているか、未知の種類です</translation>
    </message>
    <message id="ptx-too-new">
        <source>its PTX is for compute capability %1, and cannot be lowered to %2</source>
        <translation>その PTX は Compute Capability %1 用で、%2 に下げることはできません</translation>
    </message>
    <message id="no-room-in-fatbin">
        <source>the new code needs %1 bytes, and there is room for %2. Adapt for fewer GPUs, or build from source</source>
        <translation>新しいコードには %1 バイト必要ですが、空きは %2 バイトです。対象の GPU を減らすか、ソースからビルドしてください</translation>
    </message>
    <message id="driver-needed">
        <source>CUDA %1 on these GPUs needs driver %2 or later, and the machine has driver %3.</source>
        <translation>これらの GPU で CUDA %1 を使うにはドライバー %2 以降が必要ですが、マシンのドライバーは %3 です。</translation>
    </message>
    <message id="cuda-fails-on-gpu">
        <source>The libraries of CUDA %1 fail on compute capability %2, whatever code TensorFlow has.</source>
        <translation>TensorFlow のコードにかかわらず、CUDA %1 のライブラリは Compute Capability %2 では動作しません。</translation>
    </message>
    <message id="cuda-older-than-gpu">
        <source>The libraries of CUDA %1 have no machine code for compute capability %2, so the driver compiles theirs at first use. That takes many minutes, and NVIDIA does not support it.</source>
        <translation>CUDA %1 のライブラリには Compute Capability %2 向けの機械語コードがないため、初回使用時にドライバーがコンパイルします。これには何分もかかり、NVIDIA のサポート対象外です。</translation>
    </message>
    <message id="no-official-wheel">
        <source>No official wheel of TensorFlow %1 for GPUs is known.</source>
        <translation>TensorFlow %1 の GPU 用の公式ホイールは見つかりません。</translation>
    </message>
    <message id="no-wheel-for-python">
        <source>TensorFlow %1 has wheels for Python %2, but not for %3.</source>
        <translation>TensorFlow %1 のホイールは Python %2 用で、%3 用はありません。</translation>
    </message>
    <message id="ask-index">
        <source>Ask the package index for releases</source>
        <translation>パッケージインデックスにリリースを問い合わせる</translation>
    </message>
    <message id="fetch-official">
        <source>Fetch the official wheel</source>
        <translation>公式ホイールを取得する</translation>
    </message>
    <message id="needs-source-build">
        <source>Only a build from source can follow “%1”.</source>
        <translation>「%1」に従えるのは、ソースからのビルドだけです。</translation>
    </message>
    <message id="build-from-source">
        <source>Build from source.</source>
        <translation>ソースからビルドしてください。</translation>
    </message>
</context>
</TS>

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
        <source>Let TF Builder adapt the wheel for this GPU, which takes minutes, or build it again with the GPU’s compute capability.</source>
        <oldsource>Build again with this GPU’s compute capability.</oldsource>
        <translation>TF Builder でホイールをこの GPU に適合させる（数分）か、この GPU の Compute Capability でビルドし直してください。</translation>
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
    <message id="unknown-next-step">
        <source>Read the lines just before this one, and search TensorFlow’s issues for its words. “diagnose --report” makes a report to post there.</source>
        <translation>この直前の行を読み、その語句で TensorFlow の issue を検索してください。「diagnose --report」で投稿用のレポートを作れます。</translation>
    </message>
    <message id="mend-would-help">
        <source>Build it with TF Builder, which mends this. %1</source>
        <translation>TF Builder でビルドすれば、これは修正されます。%1</translation>
    </message>
    <message id="mend-matches-nothing">
        <source>The mend %1 found nothing to change. If this source has its fault in another form, the build may fail.</source>
        <translation>修正 %1 の対象が見つかりませんでした。このソースに同じ不具合が別の形であると、ビルドが失敗するおそれがあります。</translation>
    </message>
    <message id="ar-missing">
        <source>TensorFlow’s CUDA rules call /usr/bin/ar, which is not installed.</source>
        <translation>TensorFlow の CUDA ルールは /usr/bin/ar を呼びますが、インストールされていません。</translation>
    </message>
    <message id="unpack-libraries">
        <source>Take the libraries out of the wheel</source>
        <translation>ホイールからライブラリを取り出す</translation>
    </message>
    <message id="compile-fragile-files">
        <source>Compile what is known to break</source>
        <translation>壊れやすい部分をコンパイルする</translation>
    </message>
    <message id="fetch-companion">
        <source>Fetch %1</source>
        <translation>%1 を取得する</translation>
    </message>
    <message id="copy-companion">
        <source>Put %1 beside the source</source>
        <translation>%1 をソースの隣に置く</translation>
    </message>
    <message id="confine-compiler">
        <source>Keep the compiler’s own folder out of the wheel</source>
        <translation>コンパイラーのフォルダーがホイールに入らないようにする</translation>
    </message>
    <message id="supply-program">
        <source>Supply %1</source>
        <translation>%1 を用意する</translation>
    </message>
    <message id="trust-certificates">
        <source>Give Bazel the system’s certificates</source>
        <translation>システムの証明書を Bazel に渡す</translation>
    </message>
    <message id="try-tools">
        <source>Try the programs that are needed late</source>
        <translation>終盤に必要なプログラムを試す</translation>
    </message>
    <message id="failure.tensorrt-too-new">
        <source>This TensorRT is too new. Version 10 has dropped headers and functions that TensorFlow uses.</source>
        <translation>この TensorRT は新しすぎます。バージョン 10 には TensorFlow が使うヘッダーと関数がありません。</translation>
    </message>
    <message id="remedy.tensorrt-too-new">
        <source>Use TensorRT 8.6, or build without it.</source>
        <translation>TensorRT 8.6 を使うか、TensorRT なしでビルドしてください。</translation>
    </message>
    <message id="failure.gpu-newer-than-wheel">
        <source>This GPU is newer than the CUDA that the wheel was built with, or than the ptxas that it found.</source>
        <translation>この GPU は、ホイールのビルドに使われた CUDA、または見つかった ptxas より新しいものです。</translation>
    </message>
    <message id="remedy.gpu-newer-than-wheel">
        <source>Take a release and not a nightly, and let TF Builder adapt it for this GPU. A build of your own needs a CUDA that knows the GPU: 12.8 for an RTX 50.</source>
        <translation>nightly ではなくリリースを選び、TF Builder でこの GPU に適合させてください。自分でビルドするには、GPU を知っている CUDA（RTX 50 なら 12.8）が必要です。</translation>
    </message>
    <message id="failure.clang-cuda-libstdcxx">
        <source>This Clang, as the GPU compiler, clashes with the C++ library of GCC 12 and later.</source>
        <translation>この Clang を GPU コンパイラーにすると、GCC 12 以降の C++ ライブラリと衝突します。</translation>
    </message>
    <message id="remedy.clang-cuda-libstdcxx">
        <source>Compile the GPU code with nvcc, or take Clang 17 or later with an older C++ library, as TF Builder does.</source>
        <translation>GPU コードを nvcc でコンパイルするか、TF Builder のように Clang 17 以降と古めの C++ ライブラリを使ってください。</translation>
    </message>
    <message id="failure.enumeration-unknown">
        <source>A library is newer than this release, and has values that its code does not know.</source>
        <translation>ライブラリがこのリリースより新しく、コードの知らない値を含んでいます。</translation>
    </message>
    <message id="remedy.enumeration-unknown">
        <source>Use the version of that library that the release was tested with; for a value that starts with CUDNN, that is cuDNN.</source>
        <translation>そのライブラリは、リリースがテストされたバージョンを使ってください。CUDNN で始まる値なら cuDNN です。</translation>
    </message>
    <message id="failure.gpu-compilers-mixed">
        <source>Options that are meant for one GPU compiler have reached another.</source>
        <translation>ある GPU コンパイラー向けのオプションが、別のコンパイラーに渡されました。</translation>
    </message>
    <message id="remedy.gpu-compilers-mixed">
        <source>Choose one: Clang with --config=cuda_clang, or nvcc with --config=cuda_nvcc. Then run configure again with the same answer.</source>
        <translation>Clang（--config=cuda_clang）か nvcc（--config=cuda_nvcc）のどちらかを選び、同じ答えで configure をやり直してください。</translation>
    </message>
    <message id="failure.build-tool-cannot-start">
        <source>A tool that the build made or calls cannot start, because it does not find the libraries that it was linked with.</source>
        <translation>ビルドが作った、または呼び出すツールが、リンク先のライブラリを見つけられず起動できません。</translation>
    </message>
    <message id="remedy.build-tool-cannot-start">
        <source>If the compiler is not the system’s, give the tools its libraries, with --host_linkopt=-Wl,-rpath,FOLDER. Or let TF Builder choose the compiler.</source>
        <translation>システム以外のコンパイラーなら、--host_linkopt=-Wl,-rpath,FOLDER でそのライブラリをツールに渡してください。または TF Builder にコンパイラーを選ばせてください。</translation>
    </message>
    <message id="failure.keras-mismatch">
        <source>The code was written for another Keras. From TensorFlow 2.16, “keras” is Keras 3.</source>
        <translation>コードは別の Keras 向けに書かれています。TensorFlow 2.16 以降、「keras」は Keras 3 です。</translation>
    </message>
    <message id="remedy.keras-mismatch">
        <source>Install tf-keras in TensorFlow’s version and set TF_USE_LEGACY_KERAS=1, or use TensorFlow 2.15 or older. tensorflow-addons has ended, and needs that.</source>
        <translation>TensorFlow と同じバージョンの tf-keras を入れて TF_USE_LEGACY_KERAS=1 を設定するか、TensorFlow 2.15 以前を使ってください。開発の終わった tensorflow-addons には後者が必要です。</translation>
    </message>
    <message id="failure.tensorflow-api-gone">
        <source>The code uses a part of TensorFlow that this release has moved or dropped.</source>
        <translation>コードが、このリリースで移動または削除された TensorFlow の機能を使っています。</translation>
    </message>
    <message id="remedy.tensorflow-api-gone">
        <source>Use the release that the code was written for. For TensorFlow 1 code, tensorflow.compat.v1 often does; contrib needs 1.15, and estimator 2.15.</source>
        <translation>コードが想定するリリースを使ってください。TensorFlow 1 のコードは tensorflow.compat.v1 で動くことが多く、contrib には 1.15、estimator には 2.15 が必要です。</translation>
    </message>
    <message id="failure.dependency-missing">
        <source>The environment lacks a module that is needed.</source>
        <translation>必要なモジュールが環境にありません。</translation>
    </message>
    <message id="remedy.dependency-missing">
        <source>Install the package that has it. If TensorFlow itself needs it, install the wheel again, with its dependencies.</source>
        <translation>それを含むパッケージをインストールしてください。TensorFlow 自体が必要とするなら、依存関係ごとホイールを入れ直してください。</translation>
    </message>
    <message id="failure.gpu-not-nvidia">
        <source>This GPU is not among those that the wheel was built for.</source>
        <translation>この GPU は、ホイールのビルド対象に含まれていません。</translation>
    </message>
    <message id="remedy.gpu-not-nvidia">
        <source>For an AMD GPU, take a tensorflow-rocm that lists it. TF Builder knows only NVIDIA’s GPUs.</source>
        <translation>AMD の GPU には、それに対応する tensorflow-rocm を使ってください。TF Builder が扱うのは NVIDIA の GPU だけです。</translation>
    </message>
    <message id="failure.executable-stack">
        <source>A library asks for an executable stack, which glibc 2.41 and later refuse.</source>
        <translation>ライブラリが実行可能スタックを要求していますが、glibc 2.41 以降はこれを拒否します。</translation>
    </message>
    <message id="remedy.executable-stack">
        <source>Take a newer release, or clear the request with “patchelf --clear-execstack” on that library.</source>
        <translation>新しいリリースを使うか、そのライブラリに「patchelf --clear-execstack」を実行して要求を消してください。</translation>
    </message>
    <message id="failure.ptxas-missing">
        <source>XLA cannot find ptxas or nvlink, which it needs at run time.</source>
        <translation>XLA が実行時に必要な ptxas または nvlink を見つけられません。</translation>
    </message>
    <message id="remedy.ptxas-missing">
        <source>Install the wheel with TF Builder, or install nvidia-cuda-nvcc-cu12 and put its bin folder on PATH.</source>
        <translation>TF Builder でホイールをインストールするか、nvidia-cuda-nvcc-cu12 を入れてその bin フォルダーを PATH に加えてください。</translation>
    </message>
    <message id="failure.gpu-memory-full">
        <source>The GPU’s memory is full.</source>
        <translation>GPU のメモリーがいっぱいです。</translation>
    </message>
    <message id="remedy.gpu-memory-full">
        <source>Use smaller batches, end other programs that use the GPU, or set TF_FORCE_GPU_ALLOW_GROWTH=true.</source>
        <translation>バッチを小さくする、GPU を使う他のプログラムを終了する、または TF_FORCE_GPU_ALLOW_GROWTH=true を設定してください。</translation>
    </message>
    <message id="failure.cudnn-cannot-start">
        <source>cuDNN or cuBLAS could not start. Most often the one that was found is of another version, or the GPU’s memory is taken.</source>
        <translation>cuDNN または cuBLAS を開始できませんでした。多くの場合、見つかったものが別のバージョンであるか、GPU のメモリーが使用中です。</translation>
    </message>
    <message id="remedy.cudnn-cannot-start">
        <source>Install the wheel with TF Builder, which adds libraries that suit it, and keep other CUDA folders out of LD_LIBRARY_PATH. End other programs on the GPU.</source>
        <translation>適合するライブラリを追加する TF Builder でホイールをインストールし、他の CUDA フォルダーを LD_LIBRARY_PATH から外してください。GPU 上の他のプログラムは終了してください。</translation>
    </message>
    <message id="failure.gpu-not-visible">
        <source>CUDA finds no GPU: the driver is missing or does not answer, or this process may not see the GPU.</source>
        <translation>CUDA が GPU を見つけられません。ドライバーがないか応答しない、またはこのプロセスから GPU が見えません。</translation>
    </message>
    <message id="remedy.gpu-not-visible">
        <source>Try nvidia-smi in the same place. In a container, pass --gpus; in WSL, install the driver on Windows only. Check CUDA_VISIBLE_DEVICES.</source>
        <translation>同じ場所で nvidia-smi を試してください。コンテナーでは --gpus を渡し、WSL ではドライバーを Windows 側だけに入れます。CUDA_VISIBLE_DEVICES も確認してください。</translation>
    </message>
    <message id="failure.harmless-messages">
        <source>These lines look like errors, but healthy runs print them too.</source>
        <translation>エラーに見えますが、正常な実行でも出力される行です。</translation>
    </message>
    <message id="remedy.harmless-messages">
        <source>Nothing needs doing. If no GPU is listed, look for another message.</source>
        <translation>対処は不要です。GPU が表示されない場合は、別のメッセージを探してください。</translation>
    </message>
    <message id="failure.protobuf-mismatch">
        <source>The environment’s protobuf does not fit the code that was generated for it.</source>
        <translation>環境の protobuf が、生成されたコードと合いません。</translation>
    </message>
    <message id="remedy.protobuf-mismatch">
        <source>Let the installer choose protobuf for all packages together, or install TensorFlow into a new environment.</source>
        <translation>すべてのパッケージをまとめてインストーラーに protobuf を選ばせるか、新しい環境に TensorFlow をインストールしてください。</translation>
    </message>
    <message id="failure.cuda-libraries-mixed">
        <source>NVIDIA’s libraries in this environment are of versions that do not go together.</source>
        <translation>この環境の NVIDIA ライブラリは、互いに合わないバージョンです。</translation>
    </message>
    <message id="remedy.cuda-libraries-mixed">
        <source>Keep other CUDA folders out of LD_LIBRARY_PATH. If PyTorch or JAX shares the environment, install with TF Builder, which respects the pins of all.</source>
        <translation>他の CUDA フォルダーを LD_LIBRARY_PATH から外してください。PyTorch や JAX と環境を共有するなら、すべての制約を守る TF Builder でインストールしてください。</translation>
    </message>
    <message id="failure.symbol-undefined-at-import">
        <source>A library was built for another TensorFlow, or with another compiler, than the one that it is loaded into.</source>
        <translation>ライブラリが、読み込み先とは別の TensorFlow 向けに、または別のコンパイラーでビルドされています。</translation>
    </message>
    <message id="remedy.symbol-undefined-at-import">
        <source>If it is an add-on, such as tensorflow-text, tensorflow-io or an operation of your own, install or build it for exactly this release. Otherwise install the wheel into a new environment.</source>
        <translation>tensorflow-text、tensorflow-io、自作の演算などのアドオンなら、このリリース専用のものをインストールまたはビルドしてください。それ以外は新しい環境にホイールをインストールしてください。</translation>
    </message>
    <message id="failure.library-missing-at-import">
        <source>A shared library that is needed cannot be found.</source>
        <translation>必要な共有ライブラリが見つかりません。</translation>
    </message>
    <message id="remedy.library-missing-at-import">
        <source>Install the package that holds the library which this line names, or install the wheel again.</source>
        <translation>この行が示すライブラリを含むパッケージをインストールするか、ホイールを入れ直してください。</translation>
    </message>
    <message id="failure.tensorflow-not-installed">
        <source>This Python has no TensorFlow.</source>
        <translation>この Python には TensorFlow がありません。</translation>
    </message>
    <message id="remedy.tensorflow-not-installed">
        <source>Activate the environment into which it was installed. In a notebook, choose that environment’s kernel.</source>
        <translation>インストール先の環境を有効にしてください。ノートブックでは、その環境のカーネルを選びます。</translation>
    </message>
    <message id="failure.dependency-mismatch">
        <source>Two packages of the environment are of versions that do not go together.</source>
        <translation>環境内の 2 つのパッケージが、互いに合わないバージョンです。</translation>
    </message>
    <message id="remedy.dependency-mismatch">
        <source>“pip check” may name them. A new environment, with everything installed in one go, avoids it.</source>
        <translation>「pip check」で特定できることがあります。新しい環境にすべてを一度にインストールすれば避けられます。</translation>
    </message>
    <message id="failure.program-crashed">
        <source>The program crashed inside native code.</source>
        <translation>プログラムがネイティブコード内でクラッシュしました。</translation>
    </message>
    <message id="remedy.program-crashed">
        <source>Try “import tensorflow” alone, and then first among your imports: two packages may bring the same library in different versions.</source>
        <translation>まず「import tensorflow」だけを試し、次にそれを最初のインポートにしてください。2 つのパッケージが同じライブラリの別バージョンを持ち込んでいることがあります。</translation>
    </message>
    <message id="failure.tensorflow-gpu-withdrawn">
        <source>The package tensorflow-gpu is withdrawn, and fails on purpose.</source>
        <translation>パッケージ tensorflow-gpu は廃止され、意図的に失敗します。</translation>
    </message>
    <message id="remedy.tensorflow-gpu-withdrawn">
        <source>Install tensorflow, which has the GPU code.</source>
        <translation>GPU コードを含む tensorflow をインストールしてください。</translation>
    </message>
    <message id="failure.no-wheel-for-python">
        <source>The index has no wheel of that release for this Python and platform.</source>
        <translation>インデックスには、この Python とプラットフォーム用のそのリリースのホイールがありません。</translation>
    </message>
    <message id="remedy.no-wheel-for-python">
        <source>Use a Python that the release supports, or a newer release. “tfbuilder-cli get” chooses both.</source>
        <translation>リリースが対応する Python か、新しいリリースを使ってください。「tfbuilder-cli get」が両方を選びます。</translation>
    </message>
    <message id="failure.dependency-unavailable">
        <source>A package that is needed has no wheel for this Python, or is not on this index.</source>
        <translation>必要なパッケージに、この Python 用のホイールがないか、このインデックスにありません。</translation>
    </message>
    <message id="remedy.dependency-unavailable">
        <source>Take the release’s last patch, or an older Python. NVIDIA’s tensorrt packages are only on NVIDIA’s own index.</source>
        <translation>リリースの最新パッチか、古い Python を使ってください。NVIDIA の tensorrt パッケージは NVIDIA 独自のインデックスにしかありません。</translation>
    </message>
    <message id="failure.dependencies-conflict">
        <source>The packages ask for versions that exclude each other.</source>
        <translation>パッケージが互いに両立しないバージョンを要求しています。</translation>
    </message>
    <message id="remedy.dependencies-conflict">
        <source>Use a new environment, or upgrade together the packages that the message names.</source>
        <translation>新しい環境を使うか、メッセージが示すパッケージをまとめて更新してください。</translation>
    </message>
    <message id="failure.dependency-does-not-build">
        <source>A package has no wheel for this Python, and compiling it failed.</source>
        <translation>パッケージにこの Python 用のホイールがなく、コンパイルにも失敗しました。</translation>
    </message>
    <message id="remedy.dependency-does-not-build">
        <source>Use a Python that the release was made for, so that ready wheels exist.</source>
        <translation>既製のホイールがある、リリースが想定する Python を使ってください。</translation>
    </message>
    <message id="failure.bazel-option-unknown">
        <source>Bazel does not know an option or configuration that it was given.</source>
        <translation>Bazel が、渡されたオプションまたは構成を知りません。</translation>
    </message>
    <message id="remedy.bazel-option-unknown">
        <source>Use the Bazel that .bazelversion names, and the options of this release’s own guide. Run configure again.</source>
        <translation>.bazelversion が示す Bazel と、このリリースのガイドのオプションを使い、configure をやり直してください。</translation>
    </message>
    <message id="failure.bazel-toolchain-missing">
        <source>Bazel has no C++ or Python toolchain for this platform and configuration.</source>
        <translation>このプラットフォームと構成に合う C++ または Python のツールチェーンが Bazel にありません。</translation>
    </message>
    <message id="remedy.bazel-toolchain-missing">
        <source>Run configure again with a compiler that exists. From 2.20, your own compiler needs --config=clang_local, and with CUDA also its crosstool.</source>
        <translation>存在するコンパイラーで configure をやり直してください。2.20 以降、独自のコンパイラーには --config=clang_local が、CUDA ではその crosstool も必要です。</translation>
    </message>
    <message id="failure.patch-does-not-apply">
        <source>A patch does not apply to the files that it is meant for.</source>
        <translation>パッチを対象のファイルに適用できません。</translation>
    </message>
    <message id="remedy.patch-does-not-apply">
        <source>If it is yours, renew it for this source. Otherwise check out the source with Unix line ends, and run “bazel clean --expunge”.</source>
        <translation>ご自身のパッチなら、このソースに合わせて作り直してください。それ以外は Unix の改行でソースをチェックアウトし、「bazel clean --expunge」を実行してください。</translation>
    </message>
    <message id="failure.locked-packages-unavailable">
        <source>Bazel could not install one of the release’s locked Python packages.</source>
        <translation>Bazel が、リリースで固定された Python パッケージのひとつをインストールできませんでした。</translation>
    </message>
    <message id="remedy.locked-packages-unavailable">
        <source>Use a Python that the release has a lock file for, and see that pip can reach its index.</source>
        <translation>ロックファイルのある Python を使い、pip がインデックスに接続できるようにしてください。</translation>
    </message>
    <message id="failure.bazel-target-missing">
        <source>A Bazel file names a target that does not exist in this source and configuration.</source>
        <translation>Bazel のファイルが、このソースと構成には存在しないターゲットを指しています。</translation>
    </message>
    <message id="remedy.bazel-target-missing">
        <source>Run configure again, and build only targets that this release’s guide names. If the target is in a local_config repository, that part (CUDA, NCCL or TensorRT) is switched off, or set up in another way than the build expects.</source>
        <translation>configure をやり直し、このリリースのガイドにあるターゲットだけをビルドしてください。local_config リポジトリのターゲットなら、その部分（CUDA、NCCL、TensorRT）がオフか、ビルドの想定と違う方法で設定されています。</translation>
    </message>
    <message id="failure.bazel-cannot-load-rules">
        <source>Bazel cannot load the release’s rules. Most often it is not the Bazel that they were written for, or an earlier configure left something behind.</source>
        <translation>Bazel がリリースのルールを読み込めません。多くの場合、ルールが想定する Bazel ではないか、以前の configure の残りが原因です。</translation>
    </message>
    <message id="remedy.bazel-cannot-load-rules">
        <source>Use the Bazel that .bazelversion names, run “bazel clean --expunge”, and configure again.</source>
        <translation>.bazelversion が示す Bazel を使い、「bazel clean --expunge」を実行して configure をやり直してください。</translation>
    </message>
    <message id="failure.linker-missing">
        <source>The compiler cannot find the linker that the build asks for.</source>
        <translation>ビルドが指定するリンカーをコンパイラーが見つけられません。</translation>
    </message>
    <message id="remedy.linker-missing">
        <source>Install lld beside Clang, or let TF Builder choose the compiler.</source>
        <translation>Clang と一緒に lld をインストールするか、TF Builder にコンパイラーを選ばせてください。</translation>
    </message>
    <message id="failure.toolchains-mixed">
        <source>Parts of two toolchains have met, such as conda’s and the system’s.</source>
        <translation>conda とシステムなど、2 つのツールチェーンの部品が混在しています。</translation>
    </message>
    <message id="remedy.toolchains-mixed">
        <source>Build outside conda’s environment, or take the compiler, the linker and Python all from the same place.</source>
        <translation>conda の環境の外でビルドするか、コンパイラー、リンカー、Python をすべて同じ場所から使ってください。</translation>
    </message>
    <message id="failure.library-too-large">
        <source>The library has grown beyond what the linker can address.</source>
        <translation>ライブラリが、リンカーの扱える大きさを超えました。</translation>
    </message>
    <message id="remedy.library-too-large">
        <source>Build for fewer compute capabilities, and without debug information.</source>
        <translation>Compute Capability を減らし、デバッグ情報なしでビルドしてください。</translation>
    </message>
    <message id="failure.symbol-undefined-at-link">
        <source>The linker does not find a symbol: a target lacks a dependency in this configuration, or its parts were compiled in different ways.</source>
        <translation>リンカーがシンボルを見つけられません。この構成でターゲットの依存関係が足りないか、部品のコンパイル方法が異なります。</translation>
    </message>
    <message id="remedy.symbol-undefined-at-link">
        <source>Build only the wheel or a library, with the release’s usual options. If the symbol has cxx11 or absl in it, compile all parts with one compiler and C++ ABI.</source>
        <translation>リリースの通常のオプションで、ホイールかライブラリだけをビルドしてください。シンボルに cxx11 や absl が含まれるなら、すべてを同じコンパイラーと C++ ABI でコンパイルしてください。</translation>
    </message>
    <message id="failure.add-on-header-missing">
        <source>A header of one of NVIDIA’s add-ons is missing.</source>
        <translation>NVIDIA のアドオンのヘッダーがありません。</translation>
    </message>
    <message id="remedy.add-on-header-missing">
        <source>Install that add-on’s development package, in the version that the release was tested with, or build without it.</source>
        <translation>そのアドオンの開発パッケージを、リリースがテストされたバージョンでインストールするか、それなしでビルドしてください。</translation>
    </message>
    <message id="failure.header-missing">
        <source>A header is not where the compiler looks.</source>
        <translation>コンパイラーの探す場所にヘッダーがありません。</translation>
    </message>
    <message id="remedy.header-missing">
        <source>In a program of your own, use the whole include folder of the wheel or of TF Builder’s archive, which has Eigen, Abseil and protobuf. In TensorFlow’s own build, install the package that has it, and run “bazel clean --expunge”.</source>
        <translation>自作のプログラムでは、Eigen、Abseil、protobuf を含むホイールまたは TF Builder のアーカイブの include フォルダー全体を使ってください。TensorFlow 自体のビルドでは、それを含むパッケージを入れて「bazel clean --expunge」を実行してください。</translation>
    </message>
    <message id="failure.cxx-too-new">
        <source>The compiler, or its C++ library, is too old for the C++ that this code is written in.</source>
        <translation>コンパイラーまたはその C++ ライブラリが、このコードの C++ には古すぎます。</translation>
    </message>
    <message id="remedy.cxx-too-new">
        <source>Use a compiler that the release was tested with. Clang also needs a recent libstdc++, and a program of your own needs -std=c++17.</source>
        <translation>リリースがテストされたコンパイラーを使ってください。Clang には新しめの libstdc++ も、自作のプログラムには -std=c++17 が必要です。</translation>
    </message>
    <message id="failure.gpu-compiler-rejects-header">
        <source>The GPU compiler fails inside a library’s header. That points to a CUDA or host compiler that the release was not made for.</source>
        <translation>GPU コンパイラーがライブラリのヘッダー内で失敗しています。リリースが想定しない CUDA かホストコンパイラーが疑われます。</translation>
    </message>
    <message id="remedy.gpu-compiler-rejects-header">
        <source>Use the CUDA and the compilers that made the official wheel, which TF Builder chooses by itself.</source>
        <translation>公式ホイールを作った CUDA とコンパイラーを使ってください。TF Builder は自動でそれを選びます。</translation>
    </message>
    <message id="failure.compiler-rejects-source">
        <source>The compiler refuses code that upstream’s compiler accepts.</source>
        <translation>本家のコンパイラーが受け付けるコードを、このコンパイラーが拒否しています。</translation>
    </message>
    <message id="remedy.compiler-rejects-source">
        <source>Use the compiler that made the official wheel, which TF Builder chooses by itself. If you have changed this file, look at the change first.</source>
        <translation>公式ホイールを作ったコンパイラーを使ってください。TF Builder は自動でそれを選びます。このファイルを変更したなら、まずその変更を確認してください。</translation>
    </message>
    <message id="failure.build-program-missing">
        <source>The build calls a program that is not installed, or not on the PATH that Bazel gives it.</source>
        <translation>ビルドが呼ぶプログラムがインストールされていないか、Bazel の渡す PATH にありません。</translation>
    </message>
    <message id="remedy.build-program-missing">
        <source>Install the program that this line names.</source>
        <translation>この行が示すプログラムをインストールしてください。</translation>
    </message>
    <message id="mend.cudnn-frontend">
        <source>Fetches cuDNN’s front end 0.7.3, which the fork expects beside its source.</source>
        <translation>フォークがソースの隣に必要とする cuDNN フロントエンド 0.7.3 を取得します。</translation>
    </message>
    <message id="misfit.glibc-math-functions">
        <source>The cospi and sinpi of glibc 2.41 clash with the headers of CUDA 12 and older.</source>
        <translation>glibc 2.41 の cospi と sinpi が、CUDA 12 以前のヘッダーと衝突します。</translation>
    </message>
    <message id="mend.rehearsal">
        <source>Changes a line of the rehearsal’s configure, to show that mending works.</source>
        <translation>修正が働くことを示すため、リハーサルの configure を1行変更します。</translation>
    </message>
    <message id="mend.no-fetch-in-configure">
        <source>Keeps configure from downloading TensorBoard’s archives, most of which are gone.</source>
        <translation>大半が消えている TensorBoard のアーカイブを configure がダウンロードしないようにします。</translation>
    </message>
    <message id="mend.sources-by-commit">
        <source>Takes dependencies from git by their commits, since their archives have changed or are gone.</source>
        <translation>アーカイブが変わったか消えたため、依存関係をコミット指定で git から取得します。</translation>
    </message>
    <message id="mend.eigen-of-0.11">
        <source>Takes Eigen from git, since its old home is gone.</source>
        <translation>元の公開場所がなくなったため、Eigen を git から取得します。</translation>
    </message>
    <message id="mend.eigen-of-0.12">
        <source>Takes Eigen from git, since its old home is gone.</source>
        <translation>元の公開場所がなくなったため、Eigen を git から取得します。</translation>
    </message>
    <message id="mend.dead-addresses">
        <source>Takes dependencies from Bazel’s mirror, since their own addresses are gone.</source>
        <translation>元のアドレスが消えているため、依存物を Bazel のミラーから取得します。</translation>
    </message>
    <message id="mend.crosstool-python">
        <source>Names the Python of the compiler’s wrapper, since this Bazel links with an empty environment.</source>
        <translation>この Bazel は空の環境でリンクするため、コンパイラーのラッパーの Python を明示します。</translation>
    </message>
    <message id="mend.no-bower">
        <source>Leaves out TensorBoard’s web components, of whose downloads some are gone. Its pages will not work.</source>
        <translation>ダウンロードの一部が消えた TensorBoard の Web コンポーネントを除外します。そのページは動作しません。</translation>
    </message>
    <message id="mend.platform-tag">
        <source>Tags the wheel for its Python and platform.</source>
        <translation>ホイールに Python とプラットフォームのタグを付けます。</translation>
    </message>
    <message id="mend.moved-mirror">
        <source>Uses the present address of Bazel’s mirror.</source>
        <translation>Bazel のミラーの現在のアドレスを使います。</translation>
    </message>
    <message id="mend.changed-archives">
        <source>Takes GitHub’s archives from the mirror, which still has the files that the checksums describe.</source>
        <translation>チェックサムどおりのファイルが残るミラーから GitHub のアーカイブを取得します。</translation>
    </message>
    <message id="mend.further-mirrors">
        <source>Gives each archive further mirrors, which this Bazel cannot be told itself.</source>
        <translation>この Bazel には直接指定できないため、各アーカイブにミラーを追加します。</translation>
    </message>
    <message id="mend.version-tuple">
        <source>Replaces a tuple that nvcc cannot compile with GCC 6’s library.</source>
        <translation>GCC 6 のライブラリでは nvcc がコンパイルできないタプルを置き換えます。</translation>
    </message>
    <message id="mend.capability-3.0">
        <source>Lets TensorFlow use a GPU below compute capability 3.5.</source>
        <translation>Compute Capability 3.5 未満の GPU を TensorFlow が使えるようにします。</translation>
    </message>
    <message id="mend.cudnn-enumerations">
        <source>Keeps values that a newer cuDNN has added from being errors.</source>
        <translation>新しい cuDNN が追加した値がエラーにならないようにします。</translation>
    </message>
    <message id="mend.icu-checksum">
        <source>Updates the checksum of the ICU archive, which GitHub regenerated.</source>
        <translation>GitHub が再生成した ICU アーカイブのチェックサムを更新します。</translation>
    </message>
    <message id="mend.bin2c-path">
        <source>Drops an option that CUDA 10.2’s fatbinary no longer has.</source>
        <translation>CUDA 10.2 の fatbinary で廃止されたオプションを外します。</translation>
    </message>
    <message id="mend.grpc-gettid">
        <source>Renames gRPC’s gettid(), which clashes with the one in glibc 2.30 and later.</source>
        <translation>glibc 2.30 以降と衝突する gRPC の gettid() の名前を変えます。</translation>
    </message>
    <message id="mend.zlib-address">
        <source>Takes zlib from the folder where its old releases are kept.</source>
        <translation>古いリリースの保管フォルダーから zlib を取得します。</translation>
    </message>
    <message id="mend.clang-offsetof">
        <source>Keeps a warning of newer Clang versions from stopping the bundled upb library.</source>
        <translation>新しい Clang の警告で同梱の upb ライブラリが止まらないようにします。</translation>
    </message>
    <message id="mend.clang-as-upstream">
        <source>Gives Clang the linker and the options of the official build.</source>
        <translation>公式ビルドのリンカーとオプションを Clang に渡します。</translation>
    </message>
    <message id="mend.variadic-functions">
        <source>Lets Clang 16 read the C++ library of CUDA 12.</source>
        <translation>Clang 16 が CUDA 12 の C++ ライブラリを読めるようにします。</translation>
    </message>
    <message id="mend.clang-c23">
        <source>Keeps Clang 19’s new name for the same warning from stopping upb.</source>
        <translation>Clang 19 で名前が変わった同じ警告で upb が止まらないようにします。</translation>
    </message>
    <message id="mend.xnnpack-vnni">
        <source>Leaves out XNNPACK kernels that need GCC 13.</source>
        <translation>GCC 13 が必要な XNNPACK のカーネルを除きます。</translation>
    </message>
    <message id="mend.xnnpack-fp16">
        <source>Leaves out XNNPACK kernels that need GCC 12.</source>
        <translation>GCC 12 が必要な XNNPACK のカーネルを除きます。</translation>
    </message>
    <message id="mend.patchelf-path">
        <source>Lets the packaging action find patchelf outside /usr/bin.</source>
        <translation>パッケージ作成時に /usr/bin 以外の patchelf も見つかるようにします。</translation>
    </message>
    <message id="mend.gcc-2.19">
        <source>Mends an ambiguous constructor and an unused result that GCC refuses.</source>
        <translation>GCC が拒否する曖昧なコンストラクターと未使用の戻り値を直します。</translation>
    </message>
    <message id="mend.cub-overloads">
        <source>Turns specialisations into overloads, since CUDA 12.8 changed the templates of CUB.</source>
        <translation>CUDA 12.8 で CUB のテンプレートが変わったため、特殊化をオーバーロードに変えます。</translation>
    </message>
    <message id="mend.lane-id">
        <source>Keeps a built-in function of Clang’s away from nvcc.</source>
        <translation>Clang の組み込み関数が nvcc に渡らないようにします。</translation>
    </message>
    <message id="mend.shared-memory-alignment">
        <source>Gives kernels’ shared memory one alignment for all types, as Clang demands beside nvcc.</source>
        <translation>nvcc と併用する Clang の要求どおり、カーネルの共有メモリーの境界をすべての型でそろえます。</translation>
    </message>
    <message id="misfit.no-toolkit-cub">
        <source>With CUDA 10, this release’s CUB names a repository that does not exist.</source>
        <translation>CUDA 10 では、このリリースの CUB が存在しないリポジトリを指します。</translation>
    </message>
    <message id="misfit.cuda-before-11.8">
        <source>With CUDA 11.6 and older, this release fails to compile or link.</source>
        <translation>CUDA 11.6 以前では、このリリースはコンパイルまたはリンクに失敗します。</translation>
    </message>
    <message id="misfit.cub-of-12.9">
        <source>This release’s GPU code does not compile with the CUB of CUDA 12.9 and later.</source>
        <translation>このリリースの GPU コードは、CUDA 12.9 以降の CUB ではコンパイルできません。</translation>
    </message>
    <message id="misfit.cub-of-13">
        <source>This release uses parts of CUB that CUDA 13 has dropped.</source>
        <translation>このリリースは、CUDA 13 で削除された CUB の一部を使います。</translation>
    </message>
    <message id="misfit.clang-and-cuda-13">
        <source>Clang compiles GPU code with CUDA 13 only from version 22.</source>
        <translation>Clang が CUDA 13 で GPU コードをコンパイルできるのは、バージョン 22 からです。</translation>
    </message>
    <message id="misfit.old-nvcc-beside-clang">
        <source>This nvcc cannot read what Clang makes of this release’s Abseil.</source>
        <oldsource>The nvcc of CUDA 12.2 and older cannot read what Clang makes of Abseil.</oldsource>
        <translation>この nvcc は、Clang が処理したこのリリースの Abseil を読めません。</translation>
    </message>
    <message id="misfit.clang-unknown-to-rules">
        <source>This release’s CUDA rules know Clang only up to version 20.</source>
        <translation>このリリースの CUDA ルールが知っている Clang はバージョン 20 までです。</translation>
    </message>
    <message id="profile.nvidia-1.15">
        <source>NVIDIA’s TensorFlow %1</source>
        <translation>NVIDIA の TensorFlow %1</translation>
    </message>
    <message id="failure.ptxas-refused">
        <source>XLA refuses the version of ptxas that it found.</source>
        <translation>XLA は見つかったバージョンの ptxas を受け付けません。</translation>
    </message>
    <message id="remedy.ptxas-refused">
        <source>Install the wheel with TF Builder, which supplies one that suits it. Or put another CUDA’s ptxas first on the PATH.</source>
        <translation>適合する ptxas を用意する TF Builder で wheel をインストールしてください。または別の CUDA の ptxas を PATH の先頭に置いてください。</translation>
    </message>
    <message id="failure.no-algorithm-works">
        <source>None of the ways in which cuDNN or cuBLAS could do an operation works on this GPU, with this memory.</source>
        <translation>この GPU とメモリでは、cuDNN や cuBLAS のどの方法でも演算を実行できません。</translation>
    </message>
    <message id="remedy.no-algorithm-works">
        <source>Try a smaller batch, then the cuDNN that TF Builder installs, then jit_compile=False.</source>
        <translation>まずバッチを小さくし、次に TF Builder がインストールする cuDNN、最後に jit_compile=False を試してください。</translation>
    </message>
    <message id="failure.numpy-alias-removed">
        <source>This code uses a name that NumPy 1.24 removed.</source>
        <translation>このコードは NumPy 1.24 で削除された名前を使っています。</translation>
    </message>
    <message id="remedy.numpy-alias-removed">
        <source>Install a NumPy before 1.24.</source>
        <translation>1.24 より前の NumPy をインストールしてください。</translation>
    </message>
    <message id="failure.distutils-removed">
        <source>Python no longer has distutils, from 3.12 on.</source>
        <translation>Python 3.12 以降には distutils がありません。</translation>
    </message>
    <message id="remedy.distutils-removed">
        <source>Install setuptools, which supplies it.</source>
        <translation>これを提供する setuptools をインストールしてください。</translation>
    </message>
    <message id="failure.bazel-outside-source">
        <source>Bazel was started outside the source.</source>
        <translation>Bazel がソースの外で起動されました。</translation>
    </message>
    <message id="remedy.bazel-outside-source">
        <source>Change to the folder that holds TensorFlow’s WORKSPACE file.</source>
        <translation>TensorFlow の WORKSPACE ファイルがあるフォルダーに移動してください。</translation>
    </message>
    <message id="misfit.nvcc-12.2-and-old-abseil">
        <source>This nvcc cannot read what Clang makes of this release’s Abseil.</source>
        <translation>この nvcc は、Clang が処理したこのリリースの Abseil を読めません。</translation>
    </message>
    <message id="misfit.nvcc-12.2-and-new-abseil">
        <source>This nvcc cannot read what Clang makes of this release’s Abseil.</source>
        <translation>この nvcc は、Clang が処理したこのリリースの Abseil を読めません。</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>data</name>
    <message>
        <source>XLA compiler</source>
        <translation>XLA コンパイラー</translation>
    </message>
    <message>
        <source>jemalloc</source>
        <translation>jemalloc</translation>
    </message>
    <message>
        <source>Google Cloud Storage</source>
        <translation>Google Cloud Storage</translation>
    </message>
    <message>
        <source>Hadoop file system</source>
        <translation>Hadoop ファイルシステム</translation>
    </message>
    <message>
        <source>Amazon S3</source>
        <translation>Amazon S3</translation>
    </message>
    <message>
        <source>Apache Kafka</source>
        <translation>Apache Kafka</translation>
    </message>
    <message>
        <source>Apache Ignite</source>
        <translation>Apache Ignite</translation>
    </message>
    <message>
        <source>InfiniBand verbs</source>
        <translation>InfiniBand verbs</translation>
    </message>
    <message>
        <source>GPUDirect RDMA</source>
        <translation>GPUDirect RDMA</translation>
    </message>
    <message>
        <source>One monolithic library</source>
        <translation>単一のモノリシックなライブラリ</translation>
    </message>
    <message>
        <source>A tiny CUDA project that tries the tools. It is not TensorFlow.</source>
        <translation>ツールを試す小さな CUDA プロジェクトです。TensorFlow ではありません。</translation>
    </message>
    <message>
        <source>This is a rehearsal. It tries the tools, and is no evidence that TensorFlow builds.</source>
        <translation>これはリハーサルです。ツールを試すもので、TensorFlow がビルドできる証拠にはなりません。</translation>
    </message>
    <message>
        <source>TensorFlow’s own wheels for ARM run on the CPU only; pip installs them. For the GPU there are NVIDIA’s containers and its wheels for Jetson.</source>
        <translation>TensorFlow 公式の ARM 用ホイールは CPU でのみ動作し、pip でインストールできます。GPU には NVIDIA のコンテナーと Jetson 用ホイールがあります。</translation>
    </message>
    <message>
        <source>NVIDIA keeps a fork of 1.15 for these GPUs, nvidia-tensorflow. It is on NVIDIA’s own package index, for Python 3.8, and in its containers. The preset nvidia-1.15 builds it.</source>
        <translation>NVIDIA はこれらの GPU 向けに 1.15 のフォーク nvidia-tensorflow を提供しています。NVIDIA 独自のパッケージインデックス（Python 3.8 用）とコンテナーで入手できます。プリセット nvidia-1.15 でビルドもできます。</translation>
    </message>
    <message>
        <source>NVIDIA’s fork of 1.15, which runs TensorFlow 1 code on an RTX 30 or 40.</source>
        <translation>NVIDIA による 1.15 のフォーク。TensorFlow 1 のコードを RTX 30 や 40 で動かします。</translation>
    </message>
</context>
<context>
    <name>tfb::Tr</name>
    <message>
        <source>The compute capability of the %1 is unknown.</source>
        <translation>%1 の Compute Capability は不明です。</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU to build for, and the wheel runs on the CPU.</source>
        <translation>ビルド対象の NVIDIA GPU はなく、ホイールは CPU で動きます。</translation>
    </message>
    <message>
        <source>Nothing is known of the GPUs, and nothing else stands in its way.</source>
        <translation>GPU については不明で、ほかに支障はありません。</translation>
    </message>
    <message>
        <source>No official wheel of it for GPUs is known.</source>
        <translation>GPU 用の公式ホイールは確認されていません。</translation>
    </message>
    <message>
        <source>The official TensorFlow %1 fits this machine, so there is no need to build.</source>
        <translation>公式の TensorFlow %1 がこのマシンに合うので、ビルドは不要です。</translation>
    </message>
    <message>
        <source>The official TensorFlow %1 does not fit this machine.</source>
        <translation>公式の TensorFlow %1 はこのマシンに合いません。</translation>
    </message>
    <message>
        <source>If an older release will do, the official %1 fits.</source>
        <translation>古いリリースでよければ、公式の %1 が合います。</translation>
    </message>
    <message>
        <source>%1, Python %2</source>
        <translation>%1、Python %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>GPU code</source>
        <translation>GPU コード</translation>
    </message>
    <message>
        <source>Needs glibc</source>
        <translation>必要な glibc</translation>
    </message>
    <message>
        <source>Needs libstdc++</source>
        <translation>必要な libstdc++</translation>
    </message>
    <message>
        <source>CPU instructions</source>
        <translation>CPU 命令</translation>
    </message>
    <message>
        <source>Needs libraries</source>
        <translation>必要なライブラリ</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>依存パッケージ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>It was not built here, so there is no record.</source>
        <translation>ここでビルドされたものではないため、記録はありません。</translation>
    </message>
    <message>
        <source>Build %1, from this configuration:</source>
        <translation>ビルド %1、構成は次のとおりです:</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>%1 を使用できません: %2。</translation>
    </message>
    <message>
        <source>%1 answers: version %2, %3 cores, %4 MiB of memory.</source>
        <translation>%1 が応答しました: バージョン %2、%3 コア、メモリ %4 MiB。</translation>
    </message>
    <message>
        <source>%1 answers, and lets us read.</source>
        <translation>%1 が応答し、読み取りできます。</translation>
    </message>
    <message>
        <source>it wants a login, or another one</source>
        <translation>ログイン情報が必要か、別のものが必要です</translation>
    </message>
    <message>
        <source>it answers with status %1</source>
        <translation>ステータス %1 を返しました</translation>
    </message>
    <message>
        <source>%1 accepts connections. Bazel tries the login when a build starts.</source>
        <translation>%1 は接続を受け付けます。ログインはビルド開始時に Bazel が試します。</translation>
    </message>
    <message>
        <source>This configuration names no other engine, remote cache or executor.</source>
        <translation>この構成には別のエンジン、リモートキャッシュ、リモート実行の指定がありません。</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>適合</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>Compute Capability %1</translation>
    </message>
    <message>
        <source>%1 (runtime only)</source>
        <translation>%1（ランタイムのみ）</translation>
    </message>
    <message>
        <source>%1 (lacks %2)</source>
        <translation>%1（%2 がありません）</translation>
    </message>
    <message>
        <source>%1 (cannot compile C++)</source>
        <translation>%1（C++ をコンパイルできません）</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>cuDNN</source>
        <translation>cuDNN</translation>
    </message>
    <message>
        <source>TensorRT</source>
        <translation>TensorRT</translation>
    </message>
    <message>
        <source>NCCL</source>
        <translation>NCCL</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>プロセッサー</translation>
    </message>
    <message numerus="yes">
        <source>%n core(s); %1</source>
        <translation>
            <numerusform>%n コア、%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Free disk</source>
        <translation>ディスクの空き</translation>
    </message>
    <message>
        <source>Docker</source>
        <translation>Docker</translation>
    </message>
    <message>
        <source>not usable</source>
        <translation>使用不可</translation>
    </message>
    <message>
        <source>glibc</source>
        <translation>glibc</translation>
    </message>
    <message>
        <source>Bazel</source>
        <translation>Bazel</translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation>コンパイラー</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Cannot list the releases of %1 (%2): %3</source>
        <translation>%1 のリリース一覧を取得できません（%2）: %3</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 を読めません: %2。</translation>
    </message>
    <message>
        <source>stopped on request</source>
        <translation>要求により停止</translation>
    </message>
    <message>
        <source>Build %1: %2</source>
        <translation>ビルド %1: %2</translation>
    </message>
    <message>
        <source>Build %1 has started. Ctrl-C cancels it; closing this terminal does not.</source>
        <translation>ビルド %1 を開始しました。Ctrl-C で中止します。この端末を閉じても続行します。</translation>
    </message>
    <message>
        <source>No change to the configuration is known to help build %1.</source>
        <translation>ビルド %1 に効く構成の変更は分かっていません。</translation>
    </message>
    <message>
        <source>The build was not started. --force starts it all the same.</source>
        <translation>ビルドは開始されませんでした。--force を付けると開始します。</translation>
    </message>
    <message>
        <source>Start even if the checks find an error.</source>
        <translation>チェックでエラーがあっても開始します。</translation>
    </message>
    <message>
        <source>Build, and show the log.</source>
        <translation>ビルドし、ログを表示します。</translation>
    </message>
    <message>
        <source>Only try the configuration’s tools on a tiny CUDA project.</source>
        <translation>構成のツールを小さな CUDA プロジェクトで試すだけにします。</translation>
    </message>
    <message>
        <source>Queue a build for each of these versions, as in 3.10,3.11.</source>
        <translation>3.10,3.11 のように、各バージョンのビルドをキューに入れます。</translation>
    </message>
    <message>
        <source>Stop a build, and wait until it has stopped.</source>
        <translation>ビルドを止め、止まるまで待ちます。</translation>
    </message>
    <message>
        <source>Start a new build that keeps what this one compiled.</source>
        <translation>このビルドのコンパイル結果を引き継いで新しいビルドを始めます。</translation>
    </message>
    <message>
        <source>First apply the remedy for its failure to the configuration.</source>
        <translation>先に失敗の対処を構成に適用します。</translation>
    </message>
    <message>
        <source>Freeze a running build. It keeps its memory.</source>
        <translation>実行中のビルドを一時停止します。メモリは保持されます。</translation>
    </message>
    <message>
        <source>Let a paused build go on.</source>
        <translation>一時停止したビルドを続行します。</translation>
    </message>
    <message>
        <source>Open a shell in a build’s source folder and environment.</source>
        <translation>ビルドのソースフォルダーと環境でシェルを開きます。</translation>
    </message>
    <message>
        <source>Print one JSON object; progress goes to standard error.</source>
        <translation>JSON オブジェクトを一つ出力します。進捗は標準エラーに出ます。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Usage: tfbuilder-cli %1</source>
        <translation>使い方: tfbuilder-cli %1</translation>
    </message>
    <message>
        <source>Take the output of “detect --json” in place of this machine.</source>
        <translation>このマシンの代わりに「detect --json」の出力を使います。</translation>
    </message>
    <message>
        <source>Return at once; the build goes on in the background.</source>
        <translation>すぐに戻ります。ビルドはバックグラウンドで続きます。</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>「%1」として保存しました。</translation>
    </message>
    <message>
        <source>Use “config rename” to change the name.</source>
        <translation>名前の変更には「config rename」を使ってください。</translation>
    </message>
    <message>
        <source>List the saved configurations.</source>
        <translation>保存した構成を一覧表示します。</translation>
    </message>
    <message>
        <source>List the configurations that come with TF Builder.</source>
        <translation>TF Builder に付属する構成を一覧表示します。</translation>
    </message>
    <message>
        <source>Print a configuration.</source>
        <translation>構成を表示します。</translation>
    </message>
    <message>
        <source>Save a configuration for this machine’s GPUs.</source>
        <translation>このマシンの GPU 向けの構成を保存します。</translation>
    </message>
    <message>
        <source>Take this release instead of the newest that fits.</source>
        <translation>適合する最新のものの代わりにこのリリースを使います。</translation>
    </message>
    <message>
        <source>Change one value; null makes it automatic.</source>
        <translation>値を一つ変更します。null で自動に戻ります。</translation>
    </message>
    <message>
        <source>Save a copy.</source>
        <translation>コピーを保存します。</translation>
    </message>
    <message>
        <source>Rename a configuration.</source>
        <translation>構成の名前を変更します。</translation>
    </message>
    <message>
        <source>Delete a configuration.</source>
        <translation>構成を削除します。</translation>
    </message>
    <message>
        <source>Save a configuration file, .tf_configure.bazelrc, script or Dockerfile.</source>
        <translation>構成ファイル、.tf_configure.bazelrc、スクリプト、Dockerfile を取り込みます。</translation>
    </message>
    <message>
        <source>Write a configuration to a file.</source>
        <translation>構成をファイルに書き出します。</translation>
    </message>
    <message>
        <source>The caches are in %1, and may take %2 GiB.</source>
        <translation>キャッシュは %1 にあり、%2 GiB まで使えます。</translation>
    </message>
    <message>
        <source>Remove the workspaces, and show what is left.</source>
        <translation>ワークスペースを削除し、残りを表示します。</translation>
    </message>
    <message>
        <source>Also caches, tools, sources, and our Docker volume and images.</source>
        <translation>キャッシュ、ツール、ソース、TF Builder の Docker ボリュームとイメージも削除します。</translation>
    </message>
    <message>
        <source>Only show what takes the space.</source>
        <translation>容量の内訳を表示するだけにします。</translation>
    </message>
    <message>
        <source>Keep the caches below another folder, or in the usual place.</source>
        <translation>キャッシュを別のフォルダーの下か、通常の場所に置きます。</translation>
    </message>
    <message>
        <source>Set how much workspaces and compiled files may take.</source>
        <translation>ワークスペースとコンパイル済みファイルの上限を設定します。</translation>
    </message>
    <message>
        <source>Builds TensorFlow for your own GPU.</source>
        <translation>お使いの GPU 向けに TensorFlow をビルドします。</translation>
    </message>
    <message>
        <source>CONFIG is a saved name, preset:NAME or a file. WHEEL is a file or the start of a hash. ENV is a folder.</source>
        <translation>CONFIG は保存名、preset:NAME、またはファイルです。WHEEL はファイルかハッシュの先頭です。ENV はフォルダーです。</translation>
    </message>
    <message>
        <source>Usage: tfbuilder-cli %1 [OPTION...]</source>
        <translation>使い方: tfbuilder-cli %1 [オプション...]</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>例:</translation>
    </message>
    <message>
        <source>There is no command “%1”. See tfbuilder-cli --help.</source>
        <translation>「%1」というコマンドはありません。tfbuilder-cli --help を参照してください。</translation>
    </message>
    <message>
        <source>overwritten by another install</source>
        <translation>別のインストールで上書き済み</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>「%1」には%2を指定してください。</translation>
    </message>
    <message>
        <source>a version such as &quot;%1&quot;</source>
        <translation>&quot;%1&quot; のようなバージョン</translation>
    </message>
    <message>
        <source>The environment is as it was before the install.</source>
        <translation>環境はインストール前の状態に戻りました。</translation>
    </message>
    <message>
        <source>List the Python environments.</source>
        <translation>Python 環境を一覧表示します。</translation>
    </message>
    <message>
        <source>Remember an environment outside the usual places.</source>
        <translation>通常の場所にない環境を登録します。</translation>
    </message>
    <message>
        <source>Make a virtual environment, or a conda one.</source>
        <translation>仮想環境または conda 環境を作ります。</translation>
    </message>
    <message>
        <source>The version of Python.</source>
        <translation>Python のバージョン。</translation>
    </message>
    <message>
        <source>Make a conda environment.</source>
        <translation>conda 環境を作ります。</translation>
    </message>
    <message>
        <source>Install nothing but the wheel.</source>
        <translation>ホイール以外はインストールしません。</translation>
    </message>
    <message>
        <source>Leave out CUDA’s libraries; the machine’s own are used.</source>
        <translation>CUDA のライブラリを省き、マシンのものを使います。</translation>
    </message>
    <message>
        <source>Only show what would change.</source>
        <translation>変更内容を表示するだけにします。</translation>
    </message>
    <message>
        <source>Take back the last install.</source>
        <translation>最後のインストールを取り消します。</translation>
    </message>
    <message>
        <source>Try an environment’s TensorFlow on the GPU.</source>
        <translation>環境の TensorFlow を GPU で試します。</translation>
    </message>
    <message>
        <source>The place must be a number from 1.</source>
        <translation>順番は 1 以上の数で指定してください。</translation>
    </message>
    <message>
        <source>The settings are the same.</source>
        <translation>設定は同じです。</translation>
    </message>
    <message>
        <source>List the builds, or show one with its progress.</source>
        <translation>ビルドを一覧表示するか、一つを進捗とともに表示します。</translation>
    </message>
    <message>
        <source>List the builds that wait, the next one first.</source>
        <translation>待機中のビルドを実行順に一覧表示します。</translation>
    </message>
    <message>
        <source>Give a waiting build another place in the queue.</source>
        <translation>待機中のビルドの順番を変えます。</translation>
    </message>
    <message>
        <source>Show the settings in which two builds differ.</source>
        <translation>二つのビルドで異なる設定を表示します。</translation>
    </message>
    <message>
        <source>The log shows no failure.</source>
        <translation>ログに失敗は見当たりません。</translation>
    </message>
    <message>
        <source>Print a log, or search it.</source>
        <translation>ログを表示または検索します。</translation>
    </message>
    <message>
        <source>Go on until the build ends. Ctrl-C stops only the watching.</source>
        <translation>ビルドが終わるまで続けます。Ctrl-C は表示だけを止めます。</translation>
    </message>
    <message>
        <source>Only the lines that match.</source>
        <translation>一致する行だけを表示します。</translation>
    </message>
    <message>
        <source>Match letters of either case.</source>
        <translation>大文字と小文字を区別しません。</translation>
    </message>
    <message>
        <source>Print only the number of lines.</source>
        <translation>行数だけを表示します。</translation>
    </message>
    <message>
        <source>Explain why a build, or any log, failed.</source>
        <translation>ビルドや任意のログの失敗の原因を説明します。</translation>
    </message>
    <message>
        <source>Print a bug report in Markdown, without logins or your name.</source>
        <translation>ログイン情報やユーザー名を除いた不具合報告を Markdown で出力します。</translation>
    </message>
    <message>
        <source>Password, token or header: </source>
        <translation>パスワード、トークン、またはヘッダー: </translation>
    </message>
    <message>
        <source>The secret is in the keychain.</source>
        <translation>シークレットはキーチェーンにあります。</translation>
    </message>
    <message>
        <source>The secret is not in a keychain. Set %1 when you build.</source>
        <translation>シークレットはキーチェーンにありません。ビルド時に %1 を設定してください。</translation>
    </message>
    <message>
        <source>List the logins, without their secrets.</source>
        <translation>ログイン情報をシークレットなしで一覧表示します。</translation>
    </message>
    <message>
        <source>Keep a login for a registry, git, proxy or cache. The secret is read from standard input.</source>
        <translation>レジストリ、git、プロキシ、キャッシュのログイン情報を保存します。シークレットは標準入力から読みます。</translation>
    </message>
    <message>
        <source>Forget a login.</source>
        <translation>ログイン情報を削除します。</translation>
    </message>
    <message>
        <source>The best build:</source>
        <translation>最適なビルド:</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>リリース</translation>
    </message>
    <message>
        <source>as its source says</source>
        <translation>ソースの指定どおり</translation>
    </message>
    <message>
        <source>Show this machine’s GPUs, toolkits and tools.</source>
        <translation>このマシンの GPU、ツールキット、ツールを表示します。</translation>
    </message>
    <message>
        <source>Look for software below this folder instead of /.</source>
        <translation>/ の代わりにこのフォルダーの下でソフトウェアを探します。</translation>
    </message>
    <message>
        <source>The release that you need; otherwise the newest.</source>
        <translation>必要なリリース。省略すると最新のものです。</translation>
    </message>
    <message>
        <source>Install the official wheel that fits into this environment.</source>
        <translation>適合する公式ホイールをこの環境にインストールします。</translation>
    </message>
    <message>
        <source>List the saved machines.</source>
        <translation>保存したマシンを一覧表示します。</translation>
    </message>
    <message>
        <source>Save another machine’s “detect --json”, as a target.</source>
        <translation>別のマシンの「detect --json」をターゲットとして保存します。</translation>
    </message>
    <message>
        <source>Forget a saved machine.</source>
        <translation>保存したマシンを削除します。</translation>
    </message>
    <message>
        <source>List TensorFlow’s releases.</source>
        <translation>TensorFlow のリリースを一覧表示します。</translation>
    </message>
    <message>
        <source>Ask this repository instead.</source>
        <translation>代わりにこのリポジトリに問い合わせます。</translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation>支障はありません。</translation>
    </message>
    <message>
        <source>--export takes one of these: %1.</source>
        <translation>--export には次のいずれかを指定します: %1。</translation>
    </message>
    <message>
        <source>Take the rehearsal of the configuration.</source>
        <translation>構成のリハーサルを対象にします。</translation>
    </message>
    <message>
        <source>Find what would make a build fail.</source>
        <translation>ビルドの失敗につながる点を探します。</translation>
    </message>
    <message>
        <source>Print the commands of a build.</source>
        <translation>ビルドのコマンドを表示します。</translation>
    </message>
    <message>
        <source>Print a file that builds without TF Builder: sh, dockerfile or compose.</source>
        <translation>TF Builder なしでビルドできるファイルを出力します: sh、dockerfile、compose。</translation>
    </message>
    <message>
        <source>Try the other engine, the remote cache and the executor.</source>
        <translation>別のエンジン、リモートキャッシュ、リモート実行への接続を試します。</translation>
    </message>
    <message>
        <source>line %1: </source>
        <translation>%1 行目: </translation>
    </message>
    <message>
        <source>Nothing has changed since it was added.</source>
        <translation>追加されてから変更はありません。</translation>
    </message>
    <message>
        <source>Its record came from elsewhere. --trust builds it all the same.</source>
        <translation>記録は別の場所から来たものです。--trust を付けるとビルドします。</translation>
    </message>
    <message>
        <source>Give a number from 1, or “all”.</source>
        <translation>1 以上の数か「all」を指定してください。</translation>
    </message>
    <message>
        <source>List the library.</source>
        <translation>ライブラリを一覧表示します。</translation>
    </message>
    <message>
        <source>Show what a wheel holds, without running it.</source>
        <translation>ホイールを実行せずに中身を表示します。</translation>
    </message>
    <message>
        <source>Say whether it fits each machine and environment.</source>
        <translation>各マシンと環境に合うかを示します。</translation>
    </message>
    <message>
        <source>Copy a wheel into the library.</source>
        <translation>ホイールをライブラリにコピーします。</translation>
    </message>
    <message>
        <source>Write a note on a wheel.</source>
        <translation>ホイールにメモを付けます。</translation>
    </message>
    <message>
        <source>Move a wheel from the library to the trash.</source>
        <translation>ホイールをライブラリからゴミ箱に移します。</translation>
    </message>
    <message>
        <source>Copy a wheel out, with its build record.</source>
        <translation>ホイールをビルド記録とともに書き出します。</translation>
    </message>
    <message>
        <source>Export wheels as a static index for pip and uv.</source>
        <translation>ホイールを pip と uv 用の静的インデックスとして書き出します。</translation>
    </message>
    <message>
        <source>Build again from a wheel’s recorded configuration.</source>
        <translation>ホイールに記録された構成でもう一度ビルドします。</translation>
    </message>
    <message>
        <source>Then install the result there.</source>
        <translation>その後、結果をそこにインストールします。</translation>
    </message>
    <message>
        <source>Accept a record from another machine.</source>
        <translation>別のマシンの記録を受け入れます。</translation>
    </message>
    <message>
        <source>Let each build keep only so many wheels of its configuration.</source>
        <translation>ビルドのたびに、同じ構成のホイールをこの数だけ残します。</translation>
    </message>
    <message>
        <source>Compare the stored files with their hashes.</source>
        <translation>保存したファイルをハッシュと照合します。</translation>
    </message>
    <message>
        <source>Make the list again from the stored files.</source>
        <translation>保存したファイルから一覧を作り直します。</translation>
    </message>
    <message>
        <source>“%1” is not a known key. Did you mean “%2”?</source>
        <translation>「%1」というキーはありません。「%2」のことですか？</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>波かっこで囲んだオブジェクト</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>A configuration needs “tensorflow.version”, “tensorflow.ref” or “tensorflow.path”.</source>
        <translation>構成には「tensorflow.version」「tensorflow.ref」「tensorflow.path」のいずれかが必要です。</translation>
    </message>
    <message>
        <source>%1 was not saved under this name by TF Builder. Move it elsewhere and import it.</source>
        <translation>%1 は TF Builder がこの名前で保存したものではありません。別の場所に移してインポートしてください。</translation>
    </message>
    <message>
        <source>There is no configuration named “%1”.</source>
        <translation>「%1」という構成はありません。</translation>
    </message>
    <message>
        <source>A configuration named “%1” already exists.</source>
        <translation>「%1」という構成はすでにあります。</translation>
    </message>
    <message>
        <source>A configuration needs a name.</source>
        <translation>構成には名前が必要です。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>%1 を削除できません: %2。</translation>
    </message>
    <message>
        <source>There is no preset named “%1”. The presets are %2.</source>
        <translation>「%1」というプリセットはありません。プリセットは %2 です。</translation>
    </message>
    <message>
        <source>“%1” is neither a saved configuration nor a file.</source>
        <translation>「%1」は保存した構成でもファイルでもありません。</translation>
    </message>
    <message>
        <source>“%1” was not understood.</source>
        <translation>「%1」は解釈できませんでした。</translation>
    </message>
    <message>
        <source>The base image %1 was not taken over.</source>
        <translation>ベースイメージ %1 は引き継がれませんでした。</translation>
    </message>
    <message>
        <source>The file names no TensorFlow release, so the newest one that fits is taken.</source>
        <translation>ファイルに TensorFlow のリリースの指定がないため、適合する最新のものを使います。</translation>
    </message>
    <message>
        <source>What this configuration is called.</source>
        <translation>この構成の名前です。</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>The release to build.</source>
        <translation>ビルドするリリースです。</translation>
    </message>
    <message>
        <source>Branch or commit</source>
        <translation>ブランチ／コミット</translation>
    </message>
    <message>
        <source>Builds this tag, branch or full commit id instead of a release.</source>
        <translation>リリースの代わりに、このタグ、ブランチ、または完全なコミット ID をビルドします。</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>リポジトリ</translation>
    </message>
    <message>
        <source>The git address of a fork.</source>
        <translation>フォークの git アドレスです。</translation>
    </message>
    <message>
        <source>Local checkout</source>
        <translation>ローカルのソース</translation>
    </message>
    <message>
        <source>Builds a copy of this folder with its uncommitted edits. The folder is never changed.</source>
        <translation>未コミットの変更を含むこのフォルダーのコピーをビルドします。フォルダー自体は変更しません。</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>パッチ</translation>
    </message>
    <message>
        <source>Patch files, applied in order to the copy of the source.</source>
        <translation>ソースのコピーに順に適用するパッチファイルです。</translation>
    </message>
    <message>
        <source>Target machines</source>
        <translation>ターゲットマシン</translation>
    </message>
    <message>
        <source>The saved machines that must run the wheel.</source>
        <translation>ホイールを実行する、保存済みのマシンです。</translation>
    </message>
    <message>
        <source>Build in</source>
        <translation>ビルド場所</translation>
    </message>
    <message>
        <source>Whether to compile on this system or in a Docker container.</source>
        <translation>このシステムと Docker コンテナーのどちらでコンパイルするかです。</translation>
    </message>
    <message>
        <source>The version of Python that the wheel is for.</source>
        <translation>ホイールの対象となる Python のバージョンです。</translation>
    </message>
    <message>
        <source>Python interpreter</source>
        <translation>Python インタープリター</translation>
    </message>
    <message>
        <source>The interpreter to make the private build environment from.</source>
        <translation>ビルド専用環境の元にするインタープリターです。</translation>
    </message>
    <message>
        <source>The version of the CUDA toolkit to compile with.</source>
        <translation>コンパイルに使う CUDA ツールキットのバージョンです。</translation>
    </message>
    <message>
        <source>CUDA folder</source>
        <translation>CUDA フォルダー</translation>
    </message>
    <message>
        <source>The root of an installed toolkit.</source>
        <translation>インストール済みツールキットのルートです。</translation>
    </message>
    <message>
        <source>The version of NVIDIA’s neural network library.</source>
        <translation>NVIDIA のニューラルネットワークライブラリのバージョンです。</translation>
    </message>
    <message>
        <source>cuDNN folder</source>
        <translation>cuDNN フォルダー</translation>
    </message>
    <message>
        <source>The folder that holds cuDNN’s include and lib folders.</source>
        <translation>cuDNN の include と lib があるフォルダーです。</translation>
    </message>
    <message>
        <source>GPU capabilities</source>
        <translation>GPU の Capability</translation>
    </message>
    <message>
        <source>The GPUs to make code for. Each one adds to the time that kernels take to compile.</source>
        <translation>コードを生成する GPU です。一つ増えるごとにカーネルのコンパイル時間が延びます。</translation>
    </message>
    <message>
        <source>Adds NVIDIA’s inference optimiser, which must be installed or among the files.</source>
        <translation>NVIDIA の推論最適化を追加します。インストール済みか、ファイルに含まれている必要があります。</translation>
    </message>
    <message>
        <source>Lets several GPUs train together. A version takes an installed NCCL instead of compiling one.</source>
        <translation>複数の GPU で学習できるようにします。バージョンを指定すると、コンパイルせずにインストール済みの NCCL を使います。</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>コンパイラー</translation>
    </message>
    <message>
        <source>The compiler of the code that runs on the CPU.</source>
        <translation>CPU で動くコードのコンパイラーです。</translation>
    </message>
    <message>
        <source>Compiler program</source>
        <translation>コンパイラーのパス</translation>
    </message>
    <message>
        <source>A particular gcc or clang.</source>
        <translation>特定の gcc または clang です。</translation>
    </message>
    <message>
        <source>GPU compiler</source>
        <translation>GPU コンパイラー</translation>
    </message>
    <message>
        <source>The compiler of the code that runs on the GPU.</source>
        <translation>GPU で動くコードのコンパイラーです。</translation>
    </message>
    <message>
        <source>The instruction sets that the wheel may use, and that its machine must then have.</source>
        <translation>ホイールが使ってよい命令セットです。実行するマシンにも必要になります。</translation>
    </message>
    <message>
        <source>C++11 ABI</source>
        <translation>C++11 ABI</translation>
    </message>
    <message>
        <source>Turn it off to load custom operations that were built for official wheels before 2.9.</source>
        <translation>2.9 より前の公式ホイール向けにビルドしたカスタムオペレーションを読み込むにはオフにします。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>機能</translation>
    </message>
    <message>
        <source>Optional parts of this release.</source>
        <translation>このリリースの任意の部分です。</translation>
    </message>
    <message>
        <source>The version of TensorFlow’s build tool.</source>
        <translation>TensorFlow のビルドツールのバージョンです。</translation>
    </message>
    <message>
        <source>Bazel program</source>
        <translation>Bazel のパス</translation>
    </message>
    <message>
        <source>A particular Bazel.</source>
        <translation>特定の Bazel です。</translation>
    </message>
    <message>
        <source>Bazel arguments</source>
        <translation>Bazel の引数</translation>
    </message>
    <message>
        <source>Added last to the build command, so they overrule the others.</source>
        <translation>ビルドコマンドの最後に付くため、ほかの指定より優先されます。</translation>
    </message>
    <message>
        <source>Remote cache</source>
        <translation>リモートキャッシュ</translation>
    </message>
    <message>
        <source>The address of a Bazel cache to take compiled files from.</source>
        <translation>コンパイル済みファイルを取得する Bazel キャッシュのアドレスです。</translation>
    </message>
    <message>
        <source>Upload to the cache</source>
        <translation>キャッシュへ送信</translation>
    </message>
    <message>
        <source>Also sends what is compiled here to the remote cache.</source>
        <translation>ここでコンパイルしたものをリモートキャッシュにも送ります。</translation>
    </message>
    <message>
        <source>Remote executor</source>
        <translation>リモート実行</translation>
    </message>
    <message>
        <source>The address of a Bazel remote execution service.</source>
        <translation>Bazel のリモート実行サービスのアドレスです。</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>並列ジョブ数</translation>
    </message>
    <message>
        <source>How many files are compiled at once.</source>
        <translation>同時にコンパイルするファイルの数です。</translation>
    </message>
    <message>
        <source>Memory in MiB</source>
        <translation>メモリ（MiB）</translation>
    </message>
    <message>
        <source>How much memory the build may use.</source>
        <translation>ビルドが使ってよいメモリの量です。</translation>
    </message>
    <message>
        <source>Ready image</source>
        <translation>既製のイメージ</translation>
    </message>
    <message>
        <source>An image of your own to compile in, as it is.</source>
        <translation>そのままコンパイルに使う、お手持ちのイメージです。</translation>
    </message>
    <message>
        <source>Base image</source>
        <translation>ベースイメージ</translation>
    </message>
    <message>
        <source>A Debian or Ubuntu image to add the build tools to.</source>
        <translation>ビルドツールを追加する Debian または Ubuntu のイメージです。</translation>
    </message>
    <message>
        <source>Docker engine</source>
        <translation>Docker エンジン</translation>
    </message>
    <message>
        <source>A Docker context, or an address such as ssh://user@machine.</source>
        <translation>Docker のコンテキスト、または ssh://user@machine のようなアドレスです。</translation>
    </message>
    <message>
        <source>Docker network</source>
        <translation>Docker ネットワーク</translation>
    </message>
    <message>
        <source>The network that containers join, such as “host”.</source>
        <translation>コンテナーが参加する「host」などのネットワークです。</translation>
    </message>
    <message>
        <source>apt mirror</source>
        <translation>apt ミラー</translation>
    </message>
    <message>
        <source>Replaces the distribution’s package archive while the image is made.</source>
        <translation>イメージの作成中、ディストリビューションのパッケージアーカイブの代わりに使います。</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共有メモリ</translation>
    </message>
    <message>
        <source>The size of the container’s /dev/shm, such as 2g.</source>
        <translation>コンテナーの /dev/shm のサイズです（2g など）。</translation>
    </message>
    <message>
        <source>Downloaded files</source>
        <translation>入手済みのファイル</translation>
    </message>
    <message>
        <source>Archives or .deb packages of cuDNN, TensorRT or NCCL.</source>
        <translation>cuDNN、TensorRT、NCCL のアーカイブまたは .deb パッケージです。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>Extra variables for configure and Bazel, as NAME=value.</source>
        <translation>configure と Bazel に渡す追加の変数です（NAME=value）。</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>The Python wheel, the C++ library and the C library.</source>
        <translation>Python のホイール、C++ ライブラリ、C ライブラリです。</translation>
    </message>
    <message>
        <source>Wheel name</source>
        <translation>ホイール名</translation>
    </message>
    <message>
        <source>Packages that require “tensorflow” will not accept another name.</source>
        <translation>「tensorflow」を必要とするパッケージは別の名前を受け付けません。</translation>
    </message>
    <message>
        <source>There is no saved machine named “%1”.</source>
        <translation>「%1」というマシンは保存されていません。</translation>
    </message>
    <message>
        <source>A saved machine needs a name.</source>
        <translation>保存するマシンには名前が必要です。</translation>
    </message>
    <message>
        <source>“%1” holds a login, which would be copied into logs and exports. Keep it under Logins instead.</source>
        <translation>「%1」にログイン情報があり、ログやエクスポートに残ってしまいます。[ログイン情報] に保存してください。</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>one line of text</source>
        <translation>1 行のテキスト</translation>
    </message>
    <message>
        <source>“%1” is not a possible value of “%2”.</source>
        <translation>「%1」は「%2」の値にできません。</translation>
    </message>
    <message>
        <source>“%1” must be in quotes, because the number 2.10 cannot be told from 2.1.</source>
        <translation>数値の 2.10 は 2.1 と区別できないため、「%1」は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”; the choices are %3.</source>
        <translation>「%1」を「%2」にはできません。選択肢は %3 です。</translation>
    </message>
    <message>
        <source>“%1” is not a compute capability such as &quot;8.6&quot; or &quot;compute_86&quot;.</source>
        <translation>「%1」は &quot;8.6&quot; や &quot;compute_86&quot; のような Compute Capability ではありません。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of an environment variable.</source>
        <translation>「%1」は環境変数の名前にできません。</translation>
    </message>
    <message>
        <source>a whole number above 0, without quotes</source>
        <translation>引用符なしの 1 以上の整数</translation>
    </message>
    <message>
        <source>The engine is out of reach. Waiting to attach again.</source>
        <translation>エンジンに届きません。再接続を待っています。</translation>
    </message>
    <message>
        <source>No terminal program was found. Run this in one: %1</source>
        <translation>端末プログラムが見つかりません。端末で次を実行してください: %1</translation>
    </message>
    <message>
        <source>These settings can run code on your machine. Do you trust their author?</source>
        <translation>これらの設定はマシン上でコードを実行できます。作成者を信頼しますか？</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信頼する</translation>
    </message>
    <message>
        <source>TF Builder’s Manual</source>
        <translation>TF Builder のマニュアル（英語）</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later.</source>
        <translation>GNU 一般公衆ライセンス バージョン 3 以降によるフリーソフトウェアです。</translation>
    </message>
    <message>
        <source>The Japanese and Russian texts are model-translated.</source>
        <translation>日本語とロシア語の文はモデルによる翻訳です。</translation>
    </message>
    <message>
        <source>About TF Builder</source>
        <translation>TF Builder について</translation>
    </message>
    <message>
        <source>No text editor was found to open %1.</source>
        <translation>%1 を開くテキストエディターが見つかりません。</translation>
    </message>
    <message>
        <source>A log, wheel or configuration to open.</source>
        <translation>開くログ、ホイール、または構成。</translation>
    </message>
    <message>
        <source>%1 from the remote cache</source>
        <translation>リモートキャッシュから %1</translation>
    </message>
    <message>
        <source>%1 from the disk cache</source>
        <translation>ディスクキャッシュから %1</translation>
    </message>
    <message>
        <source>%1 run remotely</source>
        <translation>リモートで実行 %1</translation>
    </message>
    <message>
        <source>%1 run here</source>
        <translation>ここで実行 %1</translation>
    </message>
    <message>
        <source>Actions: %1</source>
        <translation>アクション: %1</translation>
    </message>
    <message>
        <source>More than 64 MiB is selected. Save the log as a file instead.</source>
        <translation>64 MiB を超える範囲が選択されています。ログをファイルに保存してください。</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 は通常のファイルではありません。</translation>
    </message>
    <message>
        <source>%1 starts with the byte-order mark of UTF-16 or UTF-32. Save it as UTF-8.</source>
        <translation>%1 は UTF-16 または UTF-32 の BOM で始まっています。UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>The pattern cannot be used: %1</source>
        <translation>このパターンは使えません: %1</translation>
    </message>
    <message>
        <source>The wheel would crash on a CPU that lacks %1.</source>
        <translation>%1 のない CPU ではホイールがクラッシュします。</translation>
    </message>
    <message>
        <source>The rehearsal</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>Predicted. The build examines the source and the tools, and plans again.</source>
        <translation>予測です。ビルド時にソースとツールを調べ、計画し直します。</translation>
    </message>
    <message>
        <source>Mend: %1</source>
        <translation>修正: %1</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1（%2 内）</translation>
    </message>
    <message>
        <source>CUDA %1 is not installed, and conda-forge does not have it.</source>
        <translation>CUDA %1 はインストールされておらず、conda-forge にもありません。</translation>
    </message>
    <message>
        <source>cuDNN %1 is not installed, and conda-forge does not have it.</source>
        <translation>cuDNN %1 はインストールされておらず、conda-forge にもありません。</translation>
    </message>
    <message>
        <source>The configuration names an image or an engine.</source>
        <translation>構成でイメージかエンジンが指定されています。</translation>
    </message>
    <message>
        <source>The configuration names programs or folders of this machine.</source>
        <translation>構成でこのマシンのプログラムかフォルダーが指定されています。</translation>
    </message>
    <message>
        <source>Everything is installed or can be had privately, so no container is needed.</source>
        <translation>すべてインストール済みか専用に用意できるため、コンテナーは不要です。</translation>
    </message>
    <message>
        <source>Found at %1.</source>
        <translation>%1 で見つかりました。</translation>
    </message>
    <message>
        <source>None that fits is installed, so a private copy comes from conda-forge.</source>
        <translation>合うものがないため、専用のコピーを conda-forge から取得します。</translation>
    </message>
    <message>
        <source>None that fits is installed, so a private copy is downloaded from its makers.</source>
        <translation>合うものがないため、専用のコピーを開発元からダウンロードします。</translation>
    </message>
    <message>
        <source>Unpacked from the downloaded files.</source>
        <translation>入手済みのファイルから展開します。</translation>
    </message>
    <message>
        <source>Bazel downloads it, so nothing has to be installed.</source>
        <translation>Bazel がダウンロードするため、インストールは不要です。</translation>
    </message>
    <message>
        <source>It was not found.</source>
        <translation>見つかりませんでした。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Few programs use it, and it has to be downloaded by hand.</source>
        <translation>使うプログラムは少なく、手動でのダウンロードが必要です。</translation>
    </message>
    <message>
        <source>NVIDIA’s own compiler knows every GPU of its toolkit.</source>
        <translation>NVIDIA 製のコンパイラーは、そのツールキットのすべての GPU に対応します。</translation>
    </message>
    <message>
        <source>What every target’s CPU has.</source>
        <translation>すべてのターゲットの CPU が備える命令です。</translation>
    </message>
    <message>
        <source>A target’s CPU is unknown, so nothing is assumed of it.</source>
        <translation>CPU が不明なターゲットがあるため、何も仮定しません。</translation>
    </message>
    <message>
        <source>The compiler’s own default.</source>
        <translation>コンパイラーの既定値です。</translation>
    </message>
    <message>
        <source>Only the GPUs that must run the wheel, since each capability adds compile time.</source>
        <translation>Capability ごとにコンパイル時間が延びるため、ホイールを実行する GPU だけにします。</translation>
    </message>
    <message>
        <source>CUDA %1 is older than the GPU, so its newest capability is built, with PTX.</source>
        <translation>CUDA %1 は GPU より古いため、対応する最新の Capability を PTX 付きでビルドします。</translation>
    </message>
    <message>
        <source>No GPU is known, so every generation is covered. Choosing one builds much faster.</source>
        <translation>GPU が不明なため、すべての世代を対象にします。一つ選ぶとずっと速くビルドできます。</translation>
    </message>
    <message>
        <source>It suits this CUDA, and its C library is not newer than it need be.</source>
        <translation>この CUDA に合い、C ライブラリも必要以上に新しくありません。</translation>
    </message>
    <message>
        <source>XLA needs compute capability 3.5.</source>
        <translation>XLA には Compute Capability 3.5 が必要です。</translation>
    </message>
    <message>
        <source>The release’s usual choices.</source>
        <translation>リリースの通常の選択です。</translation>
    </message>
    <message>
        <source>The name that other packages ask for.</source>
        <translation>ほかのパッケージが求める名前です。</translation>
    </message>
    <message>
        <source>Leaves some memory for the desktop.</source>
        <translation>デスクトップ用にメモリを残します。</translation>
    </message>
    <message>
        <source>One for each core; there is memory for all of them.</source>
        <translation>コアごとに一つです。メモリは足りています。</translation>
    </message>
    <message>
        <source>As many as fit in memory, at 2 GiB each.</source>
        <translation>1 ジョブ 2 GiB として、メモリに収まる数です。</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>Nothing leaves this machine unless you say so.</source>
        <translation>指定しない限り、このマシンからは何も送信しません。</translation>
    </message>
    <message>
        <source>The newest release that suits the GPUs, their driver and your other choices.</source>
        <translation>GPU、ドライバー、ほかの選択に合う最新のリリースです。</translation>
    </message>
    <message>
        <source>As the source says.</source>
        <translation>ソースの指定どおりです。</translation>
    </message>
    <message>
        <source>A guess, until the source has been fetched.</source>
        <translation>ソースを取得するまでの推測です。</translation>
    </message>
    <message>
        <source>The newest that this release supports.</source>
        <translation>このリリースが対応する最新のものです。</translation>
    </message>
    <message>
        <source>That of the interpreter that you chose.</source>
        <translation>選んだインタープリターのバージョンです。</translation>
    </message>
    <message>
        <source>That of %1, which this release supports.</source>
        <translation>このリリースが対応する、%1 のバージョンです。</translation>
    </message>
    <message>
        <source>%1 is not a virtual environment or a conda environment with Python. TF Builder never installs into the system’s Python.</source>
        <translation>%1 は Python を含む仮想環境でも conda 環境でもありません。TF Builder はシステムの Python にはインストールしません。</translation>
    </message>
    <message>
        <source>No Python %1 that can make virtual environments is installed. Install its venv package, or make a conda environment.</source>
        <translation>仮想環境を作れる Python %1 がありません。venv パッケージをインストールするか、conda 環境を作ってください。</translation>
    </message>
    <message>
        <source>%1 already exists, and is not an empty folder.</source>
        <translation>%1 はすでに存在し、空のフォルダーではありません。</translation>
    </message>
    <message>
        <source>%1 could not make the environment: %2.</source>
        <translation>%1 は環境を作成できませんでした: %2。</translation>
    </message>
    <message>
        <source>For the %1 (compute capability %2) the wheel holds only PTX, which is slow to start and does not always work.</source>
        <translation>%1（Compute Capability %2）向けには PTX しか入っていません。起動が遅く、動かないこともあります。</translation>
    </message>
    <message>
        <source>The wheel holds no code for the %1 (compute capability %2).</source>
        <translation>%1（Compute Capability %2）向けのコードがホイールにありません。</translation>
    </message>
    <message>
        <source>The wheel is for Python %1, and the environment has %2.</source>
        <translation>ホイールは Python %1 用ですが、環境は %2 です。</translation>
    </message>
    <message>
        <source>Make a new environment with Python %1.</source>
        <translation>Python %1 の新しい環境を作ってください。</translation>
    </message>
    <message>
        <source>The wheel needs glibc %1, and the machine has %2.</source>
        <translation>ホイールには glibc %1 が必要ですが、マシンは %2 です。</translation>
    </message>
    <message>
        <source>The wheel’s CUDA %1 does not run on driver %2.</source>
        <translation>ホイールの CUDA %1 はドライバー %2 では動きません。</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>The installer reported success, but installed no %1.</source>
        <translation>インストーラーは成功と報告しましたが、%1 はインストールされていません。</translation>
    </message>
    <message>
        <source>The installer failed: %1.</source>
        <translation>インストーラーが失敗しました: %1。</translation>
    </message>
    <message>
        <source>%1 is not a wheel.</source>
        <translation>%1 はホイールではありません。</translation>
    </message>
    <message>
        <source>uv is not to be had, so the slower pip is used.</source>
        <translation>uv を入手できないため、低速な pip を使います。</translation>
    </message>
    <message>
        <source>uv did not say what it would install.</source>
        <translation>uv がインストール内容を示しませんでした。</translation>
    </message>
    <message>
        <source>Install it into the environment.</source>
        <translation>環境にインストールしてください。</translation>
    </message>
    <message>
        <source>The wheel needs the libraries of CUDA %1 to use the GPU, and none were found.</source>
        <translation>GPU を使うには CUDA %1 のライブラリが必要ですが、見つかりません。</translation>
    </message>
    <message>
        <source>XLA needs libdevice from the compiler of CUDA %1, and it was not found.</source>
        <translation>XLA には CUDA %1 のコンパイラーの libdevice が必要ですが、見つかりません。</translation>
    </message>
    <message>
        <source>The wheel needs cuDNN %1, or a later %2.x, and none was found.</source>
        <translation>ホイールには cuDNN %1 かそれ以降の %2.x が必要ですが、見つかりません。</translation>
    </message>
    <message>
        <source>The wheel needs GLIBCXX_%1, and %2 stops at 3.4.%3.</source>
        <translation>ホイールには GLIBCXX_%1 が必要ですが、%2 は 3.4.%3 までです。</translation>
    </message>
    <message>
        <source>Cannot move %1: %2.</source>
        <translation>%1 を移動できません: %2。</translation>
    </message>
    <message>
        <source>TF Builder is already at work in %1.</source>
        <translation>TF Builder はすでに %1 で作業中です。</translation>
    </message>
    <message>
        <source>Packages were installed or removed in %1 since then, so it cannot be undone.</source>
        <translation>その後 %1 でパッケージが追加または削除されたため、取り消せません。</translation>
    </message>
    <message>
        <source>%1 was changed since then, and undoing would lose that.</source>
        <translation>その後 %1 が変更されており、取り消すと失われます。</translation>
    </message>
    <message>
        <source>There is no install to undo in %1.</source>
        <translation>%1 に取り消せるインストールはありません。</translation>
    </message>
    <message>
        <source>%1 does not work in this environment.</source>
        <translation>%1 はこの環境では動きません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 gave the right numbers on %n GPU(s).</source>
        <translation>
            <numerusform>%1 は %n 基の GPU で正しい値を返しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 imports, but it found no GPU, so no kernel has run on one.</source>
        <translation>%1 はインポートできますが、GPU が見つからないため、GPU でカーネルは実行されていません。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>%1 (rehearsal)</source>
        <translation>%1（リハーサル）</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Compiled files</source>
        <translation>コンパイル済みファイル</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Sources and downloads</source>
        <translation>ソースとダウンロード</translation>
    </message>
    <message>
        <source>Logs and records</source>
        <translation>ログと記録</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>A build is queued or running. Try again when it has finished.</source>
        <translation>待機中または実行中のビルドがあります。終わってから再試行してください。</translation>
    </message>
    <message>
        <source>%1: images</source>
        <translation>%1: イメージ</translation>
    </message>
    <message>
        <source>%1: workspaces and caches</source>
        <translation>%1: ワークスペースとキャッシュ</translation>
    </message>
    <message>
        <source>The caches cannot move into their own folder.</source>
        <translation>キャッシュを自身のフォルダーの中には移せません。</translation>
    </message>
    <message>
        <source>The limit must be a whole number of GiB, at least 1.</source>
        <translation>上限は 1 以上の整数（GiB）にしてください。</translation>
    </message>
    <message>
        <source>A build is running.</source>
        <translation>ビルドを実行中です。</translation>
    </message>
    <message>
        <source>up to %1 min left</source>
        <translation>残り最大 %1 分</translation>
    </message>
    <message>
        <source>%1–%2 h left</source>
        <translation>残り %1～%2 時間</translation>
    </message>
    <message>
        <source>%1–%2 min left</source>
        <translation>残り %1～%2 分</translation>
    </message>
    <message numerus="yes">
        <source>A download failed. Trying again in %n second(s).</source>
        <translation>
            <numerusform>ダウンロードに失敗しました。%n 秒後に再試行します。</numerusform>
        </translation>
    </message>
    <message>
        <source>A program crashed, perhaps by chance. Trying again.</source>
        <translation>プログラムがクラッシュしました。偶発的かもしれないため再試行します。</translation>
    </message>
    <message numerus="yes">
        <source>Memory ran short. Going on with %n job(s) for a while.</source>
        <translation>
            <numerusform>メモリが不足しました。しばらく %n ジョブで続けます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Going back to %n job(s).</source>
        <translation>
            <numerusform>%n ジョブに戻します。</numerusform>
        </translation>
    </message>
    <message>
        <source>No output for %1; waiting for the network or the disk</source>
        <translation>%1 の間出力なし。ネットワークかディスクを待っています</translation>
    </message>
    <message>
        <source>No output for %1; %2 is at work</source>
        <translation>%1 の間出力なし。%2 が処理中です</translation>
    </message>
    <message>
        <source>The tools work; this was a rehearsal, not TensorFlow.</source>
        <translation>ツールは動作します。これはリハーサルで、TensorFlow ではありません。</translation>
    </message>
    <message>
        <source>Docker registry</source>
        <translation>Docker レジストリ</translation>
    </message>
    <message>
        <source>Git server</source>
        <translation>Git サーバー</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>プロキシ</translation>
    </message>
    <message>
        <source>Bazel cache or executor</source>
        <translation>Bazel のキャッシュまたは実行サービス</translation>
    </message>
    <message>
        <source>it is not a complete zip archive</source>
        <translation>完全な zip アーカイブではありません</translation>
    </message>
    <message>
        <source>its member %1 would be written outside the environment</source>
        <translation>中の %1 が環境の外に書き込まれてしまいます</translation>
    </message>
    <message>
        <source>it unpacks to more than 200,000 files, 16 GiB or 200 times its size</source>
        <translation>展開すると 200,000 ファイル、16 GiB、または元の 200 倍を超えます</translation>
    </message>
    <message>
        <source>its member %1 is damaged</source>
        <translation>中の %1 が壊れています</translation>
    </message>
    <message>
        <source>its member %1 is larger than 8 MiB</source>
        <translation>中の %1 が 8 MiB を超えています</translation>
    </message>
    <message>
        <source>it does not give a proper name, version and tags</source>
        <translation>名前、バージョン、タグが正しく書かれていません</translation>
    </message>
    <message>
        <source>%1 has changed since it was added.</source>
        <translation>%1 は追加された後に変更されています。</translation>
    </message>
    <message>
        <source>GPU support</source>
        <translation>GPU 対応</translation>
    </message>
    <message>
        <source>Turn it off to build for the CPU alone, which needs no CUDA, driver or GPU.</source>
        <translation>オフにすると CPU 専用にビルドします。CUDA、ドライバー、GPU は不要です。</translation>
    </message>
    <message>
        <source>No compiler here or on conda-forge is old enough for %1.</source>
        <translation>%1 に使えるほど古いコンパイラは、このマシンにも conda-forge にもありません。</translation>
    </message>
    <message>
        <source>The wheel runs on NVIDIA GPUs, and on the CPU too.</source>
        <translation>ホイールは NVIDIA の GPU でも CPU でも動きます。</translation>
    </message>
    <message>
        <source>%1 works. It was built for the CPU alone.</source>
        <translation>%1 は動作します。CPU 専用にビルドされています。</translation>
    </message>
    <message>
        <source>The record was exported without these settings: %1.</source>
        <translation>記録は次の設定を除いてエクスポートされました: %1。</translation>
    </message>
    <message>
        <source>Its source was not a git checkout, so nothing tells what it held then.</source>
        <translation>ソースが git のチェックアウトではなかったため、当時の内容は分かりません。</translation>
    </message>
    <message>
        <source>The record holds neither uncommitted edits nor patches, which may have changed since.</source>
        <translation>記録には未コミットの編集もパッチも含まれておらず、それらはその後変わっている可能性があります。</translation>
    </message>
    <message>
        <source>It was built with files or changes that the record does not hold: %1.</source>
        <translation>記録に含まれないファイルや変更を使ってビルドされています: %1。</translation>
    </message>
    <message>
        <source>%1 already exists. --force replaces it.</source>
        <translation>%1 はすでに存在します。--force を付けると置き換えます。</translation>
    </message>
    <message>
        <source>Replace the file if it exists.</source>
        <translation>ファイルが存在すれば置き換えます。</translation>
    </message>
    <message>
        <source>The record is not enough to make this wheel again. --force builds what it can.</source>
        <translation>この記録では同じホイールを作り直せません。--force を付けると、可能な範囲でビルドします。</translation>
    </message>
    <message>
        <source>Start even if the record is incomplete or the checks find an error.</source>
        <translation>記録が不完全でも、チェックでエラーが見つかっても開始します。</translation>
    </message>
    <message>
        <source>Pinned commit</source>
        <translation>固定するコミット</translation>
    </message>
    <message>
        <source>Builds exactly this commit, wherever the release, branch or checkout has moved since.</source>
        <translation>リリース、ブランチ、チェックアウトがその後どこへ進んでいても、このコミットをそのままビルドします。</translation>
    </message>
    <message>
        <source>Unchecked Bazel</source>
        <translation>未検証の Bazel</translation>
    </message>
    <message>
        <source>Lets a downloaded Bazel run even if no checksum is published for it.</source>
        <translation>チェックサムが公開されていなくても、ダウンロードした Bazel の実行を許可します。</translation>
    </message>
    <message>
        <source>TF Builder knows no wheel for %1, and cannot build one.</source>
        <translation>TF Builder は %1 用のホイールを把握しておらず、ビルドもできません。</translation>
    </message>
    <message>
        <source>It can describe this machine, read its logs, and keep and install wheels that were made for it.</source>
        <translation>このマシンの記述、ログの読み取り、このマシン用のホイールの保管とインストールはできます。</translation>
    </message>
    <message>
        <source>This can run code on your machine. Build it only if you trust it.</source>
        <translation>これはマシン上でコードを実行できます。信頼できる場合にのみビルドしてください。</translation>
    </message>
    <message>
        <source>The wheel is for %1, not for Linux on %2.</source>
        <translation>このホイールは %1 用で、%2 の Linux 用ではありません。</translation>
    </message>
    <message>
        <source>A program was killed. Trying again with a fresh start.</source>
        <translation>プログラムが強制終了されました。最初からやり直します。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 向け %1</translation>
    </message>
    <message>
        <source>Build %1 has not finished yet.</source>
        <translation>ビルド %1 はまだ終わっていません。</translation>
    </message>
    <message>
        <source>This wheel has no build record.</source>
        <translation>このホイールにはビルド記録がありません。</translation>
    </message>
    <message>
        <source>the official one</source>
        <translation>公式のもの</translation>
    </message>
    <message>
        <source>It has machine code for every GPU.</source>
        <translation>すべての GPU 向けの機械語コードがあります。</translation>
    </message>
    <message>
        <source>It has machine code for its large kernels, and the driver compiles the rest at their first use.</source>
        <translation>大きなカーネルには機械語コードがあり、残りは初回使用時にドライバーがコンパイルします。</translation>
    </message>
    <message>
        <source>No official wheel for GPUs meets %1.</source>
        <translation>%1 を満たす GPU 用の公式ホイールはありません。</translation>
    </message>
    <message>
        <source>TensorFlow %1 has wheels for Python %2, and the environment has %3.</source>
        <translation>TensorFlow %1 のホイールは Python %2 用ですが、環境の Python は %3 です。</translation>
    </message>
    <message>
        <source>A build from source would not help: %1</source>
        <translation>ソースからビルドしても解決しません: %1</translation>
    </message>
    <message>
        <source>Build TensorFlow %1 from source.</source>
        <translation>TensorFlow %1 をソースからビルドします。</translation>
    </message>
    <message>
        <source>The official TensorFlow %1 can be adapted for this machine, so there is no need to build.</source>
        <translation>公式の TensorFlow %1 はこのマシンに適合できるので、ビルドは不要です。</translation>
    </message>
    <message>
        <source>No official wheel can be used.</source>
        <translation>使える公式ホイールがありません。</translation>
    </message>
    <message>
        <source>Only a build from source can be rehearsed or exported.</source>
        <translation>リハーサルやエクスポートができるのは、ソースからのビルドだけです。</translation>
    </message>
    <message>
        <source>GPU code of NCCL</source>
        <translation>NCCL の GPU コード</translation>
    </message>
    <message>
        <source>Fetched wheels</source>
        <translation>取得したホイール</translation>
    </message>
    <message>
        <source>Machine code for adapting</source>
        <translation>適合用の機械語コード</translation>
    </message>
    <message>
        <source>Nothing is built unasked. Save this configuration, and build it.</source>
        <translation>指示なしにビルドは始めません。この構成を保存してビルドしてください。</translation>
    </message>
    <message>
        <source>%1 does not ask for TensorFlow.</source>
        <translation>%1 は TensorFlow を要求していません。</translation>
    </message>
    <message>
        <source>Install the official TensorFlow %1.</source>
        <translation>公式の TensorFlow %1 をインストールします。</translation>
    </message>
    <message>
        <source>Adapt the official TensorFlow %1 for compute capability %2.</source>
        <translation>公式の TensorFlow %1 を Compute Capability %2 に適合させます。</translation>
    </message>
    <message>
        <source>The wheel needs CUDA %1, which this machine lacks and no package index has.</source>
        <translation>このホイールには CUDA %1 が必要ですが、このマシンにもパッケージインデックスにもありません。</translation>
    </message>
    <message>
        <source>%1–%2 minutes</source>
        <translation>%1～%2 分</translation>
    </message>
    <message>
        <source>%1–%2 hours</source>
        <translation>%1～%2 時間</translation>
    </message>
    <message>
        <source>About %1, %2 GiB to download, %3 GiB of disk. Evidence: %4.</source>
        <translation>約 %1、ダウンロード %2 GiB、ディスク %3 GiB。根拠: %4。</translation>
    </message>
    <message>
        <source>Driver %1 may be too old to compile the wheel’s PTX.</source>
        <translation>ドライバー %1 は、ホイールの PTX をコンパイルするには古すぎる可能性があります。</translation>
    </message>
    <message>
        <source>Try a wheel on the GPU, and install it if it works.</source>
        <translation>ホイールを GPU で試し、動作すればインストールします。</translation>
    </message>
    <message>
        <source>“envs create” makes a new environment for it.</source>
        <translation>「envs create」で専用の新しい環境を作れます。</translation>
    </message>
    <message>
        <source>--upgrade-neighbours upgrades what stands in its way too.</source>
        <translation>--upgrade-neighbours を付けると、妨げになるパッケージも更新します。</translation>
    </message>
    <message>
        <source>--no-cuda leaves CUDA out.</source>
        <translation>--no-cuda を付けると CUDA を含めません。</translation>
    </message>
    <message>
        <source>--force installs it anyway.</source>
        <translation>--force を付けると、それでもインストールします。</translation>
    </message>
    <message>
        <source>Do not try it first.</source>
        <translation>事前の動作確認をしません。</translation>
    </message>
    <message>
        <source>Install it even if it fails its checks.</source>
        <translation>検査に失敗してもインストールします。</translation>
    </message>
    <message>
        <source>Upgrade the packages whose pins stand in its way.</source>
        <translation>バージョン指定が妨げになるパッケージを更新します。</translation>
    </message>
    <message>
        <source>Ask the repository and the package index for newer ones.</source>
        <translation>リポジトリとパッケージインデックスに新しいものを問い合わせます。</translation>
    </message>
    <message>
        <source>“get ENV” follows the first, with Python %1.</source>
        <translation>「get ENV」は Python %1 で最初の方法を実行します。</translation>
    </message>
    <message>
        <source>Choose the release and Python by this requirements.txt or pyproject.toml.</source>
        <translation>この requirements.txt または pyproject.toml に従ってリリースと Python を選びます。</translation>
    </message>
    <message>
        <source>Get a verified TensorFlow by the quickest route, into a new or existing environment.</source>
        <translation>最短の方法で、検証済みの TensorFlow を新規または既存の環境に入れます。</translation>
    </message>
    <message>
        <source>Weigh the routes to a TensorFlow that works on this machine.</source>
        <translation>このマシンで動く TensorFlow を得る方法を比較します。</translation>
    </message>
    <message>
        <source>Give a wheel machine code for a newer GPU, in minutes.</source>
        <translation>数分で、ホイールに新しい GPU 向けの機械語コードを加えます。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Whether to build from source, to adapt a ready wheel for newer GPUs, or to fetch the official one.</source>
        <translation>ソースからビルドするか、既製のホイールを新しい GPU に適合させるか、公式のものを取得するか。</translation>
    </message>
    <message>
        <source>Wheel to adapt</source>
        <translation>適合させるホイール</translation>
    </message>
    <message>
        <source>A file, or the start of a hash in the library, in place of the official wheel.</source>
        <translation>公式ホイールの代わりに使うファイル、またはライブラリ内のハッシュの先頭。</translation>
    </message>
    <message>
        <source>On the %1 (compute capability %2) the driver compiles some kernels at their first use.</source>
        <translation>%1（Compute Capability %2）では、一部のカーネルを初回使用時にドライバーがコンパイルします。</translation>
    </message>
    <message>
        <source>Trying the dependencies that are known to work with %1</source>
        <translation>%1 で動作が確認されている依存パッケージを試します</translation>
    </message>
    <message>
        <source>Trying the dependencies that there were on %1</source>
        <translation>%1 時点の依存パッケージを試します</translation>
    </message>
    <message>
        <source>Verifying, before anything changes</source>
        <translation>変更する前に検証しています</translation>
    </message>
    <message>
        <source>Installed. %1</source>
        <translation>インストールしました。%1</translation>
    </message>
    <message>
        <source>The environment is as it was. %1</source>
        <translation>環境は元のままです。%1</translation>
    </message>
    <message>
        <source>%1 %2 needs %3</source>
        <translation>%1 %2 は %3 を必要とします</translation>
    </message>
    <message>
        <source>%1 would overwrite files of %2 %3.</source>
        <translation>%1 は %2 %3 のファイルを上書きしてしまいます。</translation>
    </message>
    <message>
        <source>%1 %2 would break what is installed: %3.</source>
        <translation>%1 %2 はインストール済みのパッケージを壊します: %3。</translation>
    </message>
    <message>
        <source>%1 would overwrite files of %2 %3, which is needed by %4.</source>
        <translation>%1 は、%4 が必要とする %2 %3 のファイルを上書きしてしまいます。</translation>
    </message>
    <message>
        <source>TensorFlow found no GPU: %1</source>
        <translation>TensorFlow は GPU を見つけられませんでした: %1</translation>
    </message>
    <message>
        <source>The check “%1” failed on %2: %3</source>
        <translation>検査「%1」が %2 で失敗しました: %3</translation>
    </message>
    <message>
        <source>%1 is busy, so it was not checked: %2</source>
        <translation>%1 は使用中のため確認していません: %2</translation>
    </message>
    <message>
        <source>%1 works on the CPU. No GPU was free to be checked.</source>
        <translation>%1 は CPU で動作します。確認に使える空き GPU がありませんでした。</translation>
    </message>
    <message>
        <source>ran on such a GPU</source>
        <translation>同種の GPU で実行済み</translation>
    </message>
    <message>
        <source>ran on the CPU</source>
        <translation>CPU で実行済み</translation>
    </message>
    <message>
        <source>was built</source>
        <translation>ビルド済み</translation>
    </message>
    <message>
        <source>passed Bazel’s analysis</source>
        <translation>Bazel の解析に合格</translation>
    </message>
    <message>
        <source>samples were compiled</source>
        <translation>サンプルをコンパイル済み</translation>
    </message>
    <message>
        <source>users report that it works</source>
        <translation>動作するとの利用者報告あり</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>The package index could not be asked for %1: %2</source>
        <translation>パッケージインデックスに %1 を問い合わせできませんでした: %2</translation>
    </message>
    <message>
        <source>The package index has no wheel of %1 for Python %2.</source>
        <translation>パッケージインデックスに Python %2 用の %1 のホイールがありません。</translation>
    </message>
    <message>
        <source>uv does not work with this Python, so only pip’s settings hold, and not uv’s.</source>
        <translation>この Python では uv を使えないため、uv の設定は使われず、pip の設定だけが有効です。</translation>
    </message>
    <message>
        <source>uv cannot follow pip’s setting “%1”, and pip cannot follow uv’s settings. Turn one of the two off for this install.</source>
        <translation>uv は pip の設定「%1」に従えず、pip は uv の設定に従えません。このインストールでは、どちらかを無効にしてください。</translation>
    </message>
    <message>
        <source>uv cannot follow pip’s setting “%1”, so the slower pip is used.</source>
        <translation>uv は pip の設定「%1」に従えないため、より遅い pip を使います。</translation>
    </message>
    <message>
        <source>Asking the package index needs Python 3.8 or later with pip. Install its venv package.</source>
        <translation>パッケージインデックスへの問い合わせには、pip のある Python 3.8 以降が必要です。その venv パッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>uv cannot read its settings: %1</source>
        <translation>uv が自身の設定を読み込めません: %1</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>おそらくの原因: %1</translation>
    </message>
    <message>
        <source>Possible cause: %1</source>
        <translation>考えられる原因: %1</translation>
    </message>
    <message>
        <source>The patch %1 is not beside the recipe. Put it there.</source>
        <translation>パッチ %1 がレシピの隣にありません。そこに置いてください。</translation>
    </message>
    <message>
        <source>%1 is neither a configuration nor a recipe that builds TensorFlow.</source>
        <translation>%1 は構成でも、TensorFlow をビルドするレシピでもありません。</translation>
    </message>
    <message>
        <source>“%1” has no effect without --config=opt, and was left out.</source>
        <translation>「%1」は --config=opt がないと効果がないため、除外しました。</translation>
    </message>
    <message>
        <source>The recipe does not mention CUDA. GPU support stays on.</source>
        <translation>レシピは CUDA に触れていません。GPU サポートはオンのままです。</translation>
    </message>
    <message>
        <source>This is not a shell script, and too long to be read line by line.</source>
        <translation>シェルスクリプトではなく、1 行ずつ読むには長すぎます。</translation>
    </message>
    <message>
        <source>Importing a recipe needs the program shfmt, which is not installed.</source>
        <translation>レシピのインポートには shfmt が必要ですが、インストールされていません。</translation>
    </message>
    <message>
        <source>Whether “%1” holds is unknown, so all of its branches were read.</source>
        <translation>「%1」が成り立つか不明なため、すべての分岐を読みました。</translation>
    </message>
    <message>
        <source>With no variables given, “%1” leaves a branch out.</source>
        <translation>変数を与えない場合、「%1」により分岐がひとつ除外されます。</translation>
    </message>
    <message>
        <source>Compiler version</source>
        <translation>コンパイラーのバージョン</translation>
    </message>
    <message>
        <source>One that is not installed comes from conda-forge.</source>
        <translation>インストールされていないものは conda-forge から入手します。</translation>
    </message>
    <message>
        <source>Evidence for this release with these tools: %1.</source>
        <translation>このリリースとツールでの根拠: %1。</translation>
    </message>
    <message>
        <source>Clang does both jobs, as for the official wheel.</source>
        <translation>公式ホイールと同じく、Clang が両方を担当します。</translation>
    </message>
    <message>
        <source>As its makers build it.</source>
        <translation>開発元のビルドと同じです。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than 4 GiB. Unpack it yourself.</source>
        <translation>%1 は展開すると 4 GiB を超えます。ご自身で展開してください。</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver. That opens this route: %1</source>
        <translation>NVIDIA ドライバーを更新してください。そうすれば次の方法が使えます: %1</translation>
    </message>
    <message>
        <source>The next release that needs no build here is %1.</source>
        <translation>このマシンでビルドが不要な次のリリースは %1 です。</translation>
    </message>
    <message>
        <source>The function %1 was left out, since no call of it was found.</source>
        <translation>関数 %1 は呼び出しが見つからないため、取り込みませんでした。</translation>
    </message>
</context>
<context>
    <name>tfb::gui::BuildsPage</name>
    <message>
        <source>Builds</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>一時停止(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Cancel Build</source>
        <translation>ビルドを中止(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>再開(&amp;R)</translation>
    </message>
    <message>
        <source>Start a new build that keeps what this one compiled.</source>
        <translation>このビルドのコンパイル結果を引き継いで新しいビルドを始めます。</translation>
    </message>
    <message>
        <source>&amp;Show Wheel</source>
        <translation>ホイールを表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>その他(&amp;M)</translation>
    </message>
    <message>
        <source>Soo&amp;ner</source>
        <translation>前へ(&amp;N)</translation>
    </message>
    <message>
        <source>Move this build forward in the queue.</source>
        <translation>このビルドをキューの前に移します。</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後へ(&amp;L)</translation>
    </message>
    <message>
        <source>Move this build back in the queue.</source>
        <translation>このビルドをキューの後ろに移します。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>CPU and memory</source>
        <translation>CPU とメモリ</translation>
    </message>
    <message>
        <source>The build’s share of the CPU, and of the memory that it may use.</source>
        <translation>CPU と使用可能なメモリのうち、ビルドが使っている割合です。</translation>
    </message>
    <message>
        <source>No builds yet</source>
        <translation>ビルドはまだありません</translation>
    </message>
    <message>
        <source>Builds run in the background, and go on when this window is closed.</source>
        <translation>ビルドはバックグラウンドで動き、このウィンドウを閉じても続きます。</translation>
    </message>
    <message>
        <source>Choose a Configuration</source>
        <translation>構成を選ぶ</translation>
    </message>
    <message>
        <source>Apply and Resume…</source>
        <translation>適用して再開…</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>&amp;Settings and Commands…</source>
        <translation>設定とコマンド(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy a &amp;Bug Report</source>
        <translation>不具合報告をコピー(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Open a Shell</source>
        <translation>シェルを開く(&amp;O)</translation>
    </message>
    <message>
        <source>There is no build yet.</source>
        <translation>ビルドはまだありません。</translation>
    </message>
    <message>
        <source>This build has finished.</source>
        <translation>このビルドは終了しています。</translation>
    </message>
    <message>
        <source>This build has not finished.</source>
        <translation>このビルドは終了していません。</translation>
    </message>
    <message>
        <source>This build has made no wheel.</source>
        <translation>このビルドはホイールを作っていません。</translation>
    </message>
    <message>
        <source>This build is not running.</source>
        <translation>このビルドは実行中ではありません。</translation>
    </message>
    <message>
        <source>Contin&amp;ue</source>
        <translation>続行(&amp;U)</translation>
    </message>
    <message>
        <source>This build has no workspace yet.</source>
        <translation>このビルドにはまだワークスペースがありません。</translation>
    </message>
    <message>
        <source>This build is the next.</source>
        <translation>このビルドが次に実行されます。</translation>
    </message>
    <message>
        <source>This build is the last.</source>
        <translation>このビルドは最後です。</translation>
    </message>
    <message>
        <source>Build &amp;Again</source>
        <translation>もう一度ビルド(&amp;A)</translation>
    </message>
    <message>
        <source>%L1 of %L2 actions</source>
        <translation>%L1 / %L2 アクション</translation>
    </message>
    <message>
        <source>%L1 of %L2 steps</source>
        <translation>%L1 / %L2 ステップ</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>報告をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Change the configuration like this, and resume?</source>
        <translation>構成を次のように変更して再開しますか？</translation>
    </message>
    <message>
        <source>Apply and Resume</source>
        <translation>適用して再開</translation>
    </message>
</context>
<context>
    <name>tfb::gui::ChoiceRow</name>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>tfb::gui::CleanUpDialog</name>
    <message>
        <source>Disk Space</source>
        <translation>ディスク容量</translation>
    </message>
    <message>
        <source>What takes the space</source>
        <translation>容量の内訳</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Caches are in:</source>
        <translation>キャッシュの場所:</translation>
    </message>
    <message>
        <source>Move &amp;Back</source>
        <translation>元に戻す(&amp;B)</translation>
    </message>
    <message>
        <source>Keep the caches in the usual place.</source>
        <translation>キャッシュを通常の場所に置きます。</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>移動(&amp;M)…</translation>
    </message>
    <message>
        <source>Keep the caches on another disk.</source>
        <translation>キャッシュを別のディスクに置きます。</translation>
    </message>
    <message>
        <source>&amp;Limit:</source>
        <translation>上限(&amp;L):</translation>
    </message>
    <message>
        <source> GiB</source>
        <translation> GiB</translation>
    </message>
    <message>
        <source>Each build starts by removing the workspaces and compiled files that were used longest ago, until the rest fits.</source>
        <translation>各ビルドの最初に、上限に収まるまで、長く使われていないワークスペースとコンパイル済みファイルを削除します。</translation>
    </message>
    <message>
        <source>Remove &amp;Workspaces</source>
        <translation>ワークスペースを削除(&amp;W)</translation>
    </message>
    <message>
        <source>The next build still reuses what was compiled.</source>
        <translation>次のビルドでもコンパイル結果は再利用されます。</translation>
    </message>
    <message>
        <source>Remove &amp;All…</source>
        <translation>すべて削除(&amp;A)…</translation>
    </message>
    <message>
        <source>Everything but logs and wheels.</source>
        <translation>ログとホイール以外のすべてです。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Always kept</source>
        <translation>常に保持</translation>
    </message>
    <message>
        <source>Saves time</source>
        <translation>時間の節約</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Remove all caches, tools and sources?</source>
        <translation>すべてのキャッシュ、ツール、ソースを削除しますか？</translation>
    </message>
    <message>
        <source>TF Builder’s Docker volume and images go too. The next build starts from nothing.</source>
        <translation>TF Builder の Docker ボリュームとイメージも削除されます。次のビルドは最初からになります。</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>すべて削除</translation>
    </message>
    <message>
        <source>Keep the Caches Below</source>
        <translation>キャッシュを置くフォルダー</translation>
    </message>
    <message>
        <source>Move the caches?</source>
        <translation>キャッシュを移動しますか？</translation>
    </message>
    <message>
        <source>Sources and downloads move along. Tools and compiled files work only where they were made, so the next build makes them again.</source>
        <translation>ソースとダウンロードは一緒に移ります。ツールとコンパイル済みファイルは作られた場所でしか使えないため、次のビルドで作り直します。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Wait until the work in hand is done.</source>
        <translation>現在の処理が終わるまでお待ちください。</translation>
    </message>
</context>
<context>
    <name>tfb::gui::ConfigEditor</name>
    <message>
        <source>Choices</source>
        <translation>選択項目</translation>
    </message>
    <message>
        <source>Ch&amp;oices</source>
        <translation>選択項目(&amp;O)</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>その他の項目</translation>
    </message>
    <message>
        <source>Co&amp;mmands</source>
        <translation>コマンド(&amp;M)</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>&amp;Test Connection</source>
        <translation>接続をテスト(&amp;T)</translation>
    </message>
    <message>
        <source>Try the other engine, the remote cache and the executor.</source>
        <translation>別のエンジン、リモートキャッシュ、リモート実行への接続を試します。</translation>
    </message>
    <message>
        <source>Build &amp;Anyway</source>
        <translation>強制的にビルド(&amp;A)</translation>
    </message>
    <message>
        <source>Start in spite of the errors.</source>
        <translation>エラーがあっても開始します。</translation>
    </message>
    <message>
        <source>&amp;Rehearse</source>
        <translation>リハーサル(&amp;R)</translation>
    </message>
    <message>
        <source>Try these tools on a tiny CUDA project, in about a minute.</source>
        <translation>小さな CUDA プロジェクトで、これらのツールを 1 分ほどで試します。</translation>
    </message>
    <message>
        <source>Se&amp;veral Pythons…</source>
        <translation>複数の Python(&amp;V)…</translation>
    </message>
    <message>
        <source>Queue a build for each of several versions of Python.</source>
        <translation>複数のバージョンの Python それぞれのビルドをキューに入れます。</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>ビルド(&amp;B)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Examining this machine…</source>
        <translation>このマシンを調べています…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認しています…</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>すべてのステップ</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>ファイル: %1</translation>
    </message>
    <message>
        <source>Ready to build.</source>
        <translation>ビルドできます。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続しています…</translation>
    </message>
</context>
<context>
    <name>tfb::gui::ConfigsPage</name>
    <message>
        <source>Configurations</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>From &amp;Preset</source>
        <translation>プリセット(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>No configurations yet</source>
        <translation>構成はまだありません</translation>
    </message>
    <message>
        <source>A configuration says what to build. A new one is filled in for this machine’s GPUs.</source>
        <translation>構成は何をビルドするかを決めます。新しい構成はこのマシンの GPU に合わせて入力されます。</translation>
    </message>
    <message>
        <source>New Configuration</source>
        <translation>新しい構成</translation>
    </message>
    <message>
        <source>&amp;Configuration…</source>
        <translation>構成(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Shell Script…</source>
        <translation>シェルスクリプト(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Dockerfile…</source>
        <translation>Dockerfile(&amp;D)…</translation>
    </message>
    <message>
        <source>Com&amp;pose File…</source>
        <translation>Compose ファイル(&amp;P)…</translation>
    </message>
    <message>
        <source>Import a Configuration, Script or Dockerfile</source>
        <translation>構成、スクリプト、Dockerfile のインポート</translation>
    </message>
    <message>
        <source>There is no configuration yet.</source>
        <translation>構成はまだありません。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>新しい名前:</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Its builds and wheels are kept.</source>
        <translation>そのビルドとホイールは残ります。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
</context>
<context>
    <name>tfb::gui::DetailsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Compare &amp;with:</source>
        <translation>比較対象(&amp;W):</translation>
    </message>
    <message>
        <source>The settings are the same.</source>
        <translation>設定は同じです。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>ビルド %1</translation>
    </message>
    <message>
        <source>Peak memory: %1</source>
        <translation>最大メモリ: %1</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>This Build</source>
        <translation>このビルド</translation>
    </message>
    <message>
        <source>The Other</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>No other build</source>
        <translation>比較しない</translation>
    </message>
</context>
<context>
    <name>tfb::gui::EnvironmentsPage</name>
    <message>
        <source>Environments</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新規(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>フォルダーを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>検証(&amp;V)</translation>
    </message>
    <message>
        <source>Import TensorFlow there, and compute on each GPU.</source>
        <translation>そこで TensorFlow をインポートし、各 GPU で計算します。</translation>
    </message>
    <message>
        <source>&amp;Undo Install…</source>
        <translation>インストールを取り消す(&amp;U)…</translation>
    </message>
    <message>
        <source>Put back what the last install replaced.</source>
        <translation>最後のインストールで置き換えたものを戻します。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>No environments found</source>
        <translation>環境が見つかりません</translation>
    </message>
    <message>
        <source>A wheel is installed into a virtual or conda environment, never into the system’s Python.</source>
        <translation>ホイールは仮想環境か conda 環境にインストールします。システムの Python には入れません。</translation>
    </message>
    <message>
        <source>New Environment…</source>
        <translation>新しい環境…</translation>
    </message>
    <message>
        <source>only the rehearsal</source>
        <translation>リハーサルのみ</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>Add an Environment</source>
        <translation>環境の追加</translation>
    </message>
    <message>
        <source>Wait for the work below to finish.</source>
        <translation>下の処理が終わるまでお待ちください。</translation>
    </message>
    <message>
        <source>There is no install to undo.</source>
        <translation>取り消せるインストールはありません。</translation>
    </message>
    <message>
        <source>There is no TensorFlow to verify.</source>
        <translation>検証する TensorFlow がありません。</translation>
    </message>
    <message>
        <source>It failed.</source>
        <translation>失敗しました。</translation>
    </message>
    <message>
        <source>Installing %1 into %2…</source>
        <translation>%1 を %2 にインストールしています…</translation>
    </message>
    <message>
        <source>Verifying %1…</source>
        <translation>%1 を検証しています…</translation>
    </message>
    <message>
        <source>Undo the last install in %1?</source>
        <translation>%1 の最後のインストールを取り消しますか？</translation>
    </message>
    <message>
        <source>What it replaced comes back.</source>
        <translation>置き換えられたものが元に戻ります。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>取り消しています…</translation>
    </message>
    <message>
        <source>Create and Install</source>
        <translation>作成してインストール</translation>
    </message>
    <message>
        <source>Making %1…</source>
        <translation>%1 を作成しています…</translation>
    </message>
    <message>
        <source>The environment is ready.</source>
        <translation>環境の準備ができました。</translation>
    </message>
    <message>
        <source>Use a New Environment…</source>
        <translation>新しい環境を使う…</translation>
    </message>
    <message>
        <source>Upgrade Those Too</source>
        <translation>それらも更新</translation>
    </message>
    <message>
        <source>Leave CUDA Out</source>
        <translation>CUDA を含めない</translation>
    </message>
    <message>
        <source>Install Anyway</source>
        <translation>それでもインストール</translation>
    </message>
</context>
<context>
    <name>tfb::gui::FindingRow</name>
    <message>
        <source>Show in Log</source>
        <translation>ログで表示</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>tfb::gui::FindingsView</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
</context>
<context>
    <name>tfb::gui::LoadChart</name>
    <message>
        <source>CPU %1%</source>
        <translation>CPU %1%</translation>
    </message>
</context>
<context>
    <name>tfb::gui::LogPane</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>ログを検索</translation>
    </message>
    <message>
        <source>Previous match (Shift+F3)</source>
        <translation>前の一致（Shift+F3）</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match (F3)</source>
        <translation>次の一致（F3）</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>大小区別</translation>
    </message>
    <message>
        <source>Which lines to show</source>
        <translation>表示する行</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>すべての行</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致した行</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>エラーのみ</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>Lines of context around each</source>
        <translation>前後に表示する行数</translation>
    </message>
    <message>
        <source>Lines of context</source>
        <translation>前後の行数</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next Match</source>
        <translation>次の一致(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Match</source>
        <translation>前の一致(&amp;P)</translation>
    </message>
    <message>
        <source>Next &amp;Error</source>
        <translation>次のエラー(&amp;E)</translation>
    </message>
    <message>
        <source>Previous E&amp;rror</source>
        <translation>前のエラー(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Back to the Log</source>
        <translation>ログに戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>長い行を折り返す(&amp;W)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Usual Size</source>
        <translation>標準のサイズ(&amp;U)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Log</source>
        <translation>ログの保存</translation>
    </message>
</context>
<context>
    <name>tfb::gui::LoginsDialog</name>
    <message>
        <source>Logins</source>
        <translation>ログイン情報</translation>
    </message>
    <message>
        <source>Secrets are kept in the desktop’s keychain. Each goes only to its own host.</source>
        <translation>シークレットはデスクトップのキーチェーンに保存され、それぞれのホストにだけ送られます。</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>対象(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Host:</source>
        <translation>ホスト(&amp;H):</translation>
    </message>
    <message>
        <source>example.org:8443</source>
        <translation>example.org:8443</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>ユーザー(&amp;U):</translation>
    </message>
    <message>
        <source>&amp;Secret:</source>
        <translation>シークレット(&amp;S):</translation>
    </message>
    <message>
        <source>A password or token; for a cache without a user, a whole header</source>
        <translation>パスワードかトークン。ユーザーのないキャッシュではヘッダー全体</translation>
    </message>
    <message>
        <source>Fo&amp;rget</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;ave Login</source>
        <translation>保存(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>There is no login yet.</source>
        <translation>ログイン情報はまだありません。</translation>
    </message>
    <message>
        <source>The secret is not in a keychain, so it is kept only until TF Builder is closed.</source>
        <translation>シークレットはキーチェーンにないため、TF Builder を閉じるまでしか保持されません。</translation>
    </message>
</context>
<context>
    <name>tfb::gui::MachinePage</name>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>&amp;Detect Again</source>
        <translation>再検出(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Save a description of this machine, to build for it elsewhere.</source>
        <translation>別の場所でこのマシン向けにビルドできるよう、情報を保存します。</translation>
    </message>
    <message>
        <source>&amp;Import Another…</source>
        <translation>別のマシンをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Load another machine’s description, so that configurations can target it.</source>
        <translation>構成のターゲットにできるよう、別のマシンの情報を読み込みます。</translation>
    </message>
    <message>
        <source>What should I build?</source>
        <translation>何をビルドすべきか</translation>
    </message>
    <message>
        <source>&amp;Release:</source>
        <translation>リリース(&amp;R):</translation>
    </message>
    <message>
        <source>Install Official</source>
        <translation>公式版をインストール</translation>
    </message>
    <message>
        <source>&amp;Build for This Machine</source>
        <translation>このマシン向けにビルド(&amp;B)</translation>
    </message>
    <message>
        <source>What was detected</source>
        <translation>検出結果</translation>
    </message>
    <message>
        <source>Forge&amp;t</source>
        <translation>削除(&amp;T)</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>This machine is still being examined.</source>
        <translation>このマシンをまだ調べています。</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Examining this machine…</source>
        <translation>このマシンを調べています…</translation>
    </message>
    <message>
        <source>Other machines that configurations can target: %1</source>
        <translation>構成のターゲットにできる別のマシン: %1</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Configurations that target it will need another.</source>
        <translation>これをターゲットにしている構成には別のマシンが必要になります。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Export This Machine</source>
        <translation>このマシンのエクスポート</translation>
    </message>
    <message>
        <source>Import Another Machine</source>
        <translation>別のマシンのインポート</translation>
    </message>
    <message>
        <source>Machines (*.json)</source>
        <translation>マシン（*.json）</translation>
    </message>
    <message>
        <source>Get Te&amp;nsorFlow %1…</source>
        <translation>TensorFlow %1 を入手(&amp;N)…</translation>
    </message>
</context>
<context>
    <name>tfb::gui::MainWindow</name>
    <message>
        <source>TF Builder</source>
        <translation>TF Builder</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Configurations</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>No keychain has the secret for %1. Enter it:</source>
        <translation>%1 のシークレットがキーチェーンにありません。入力してください:</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Configuration</source>
        <translation>新しい構成(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Log, Wheel or Configuration</source>
        <translation>ログ、ホイール、構成を開く</translation>
    </message>
    <message>
        <source>&amp;Logins…</source>
        <translation>ログイン情報(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Disk Space…</source>
        <translation>ディスク容量(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>環境設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>更新(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>このアプリについて(&amp;A)</translation>
    </message>
    <message>
        <source>The build may fail, or give another wheel. Start it all the same?</source>
        <translation>ビルドが失敗するか、別のホイールになる可能性があります。それでも開始しますか?</translation>
    </message>
    <message>
        <source>Build Anyway</source>
        <translation>それでもビルド</translation>
    </message>
</context>
<context>
    <name>tfb::gui::MatrixDialog</name>
    <message>
        <source>Build for Several Pythons</source>
        <translation>複数の Python 向けにビルド</translation>
    </message>
    <message>
        <source>One build is queued for each version of Python. They share what does not depend on it.</source>
        <translation>Python のバージョンごとにビルドをキューに入れます。バージョンによらない部分は共有されます。</translation>
    </message>
</context>
<context>
    <name>tfb::gui::NewEnvironmentDialog</name>
    <message>
        <source>New Environment</source>
        <translation>新しい環境</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>フォルダー(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Python:</source>
        <translation>Python(&amp;P):</translation>
    </message>
    <message>
        <source>Any version</source>
        <translation>任意のバージョン</translation>
    </message>
    <message>
        <source>Make a &amp;conda environment</source>
        <translation>conda 環境を作る(&amp;C)</translation>
    </message>
</context>
<context>
    <name>tfb::gui::OverviewStrip</name>
    <message>
        <source>Steps in grey, matches in yellow and errors in red</source>
        <translation>灰色はステップ、黄色は一致、赤はエラーです</translation>
    </message>
</context>
<context>
    <name>tfb::gui::PickEditor</name>
    <message>
        <source>The newest that fits</source>
        <translation>適合する最新のもの</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
</context>
<context>
    <name>tfb::gui::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>言語(&amp;L):</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>デスクトップに合わせる</translation>
    </message>
    <message>
        <source>C&amp;olours:</source>
        <translation>配色(&amp;O):</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Both take effect at the next start.</source>
        <translation>どちらも次回の起動時に反映されます。</translation>
    </message>
    <message>
        <source>&amp;Wheels to keep:</source>
        <translation>残すホイールの数(&amp;W):</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>After a build, older wheels of its configuration go to the trash, unless they have a note.</source>
        <translation>ビルドの後、同じ構成の古いホイールは、メモがなければゴミ箱に移ります。</translation>
    </message>
    <message>
        <source>&amp;Keep the machine awake during a build</source>
        <translation>ビルド中はスリープさせない(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Notify me when a build ends</source>
        <translation>ビルドの終了を通知する(&amp;N)</translation>
    </message>
</context>
<context>
    <name>tfb::gui::SetEditor</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Keep PTX for Newer GPUs</source>
        <translation>新しい GPU 用に PTX を残す</translation>
    </message>
    <message>
        <source>Portable: Any x86-64 Processor</source>
        <translation>ポータブル: すべての x86-64 プロセッサー</translation>
    </message>
    <message>
        <source>Native: All That the Builder Has</source>
        <translation>ネイティブ: ビルド環境の全命令</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>tfb::gui::ValueEditor</name>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自動: %1</translation>
    </message>
</context>
<context>
    <name>tfb::gui::WheelActions</name>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export as an &amp;Index…</source>
        <translation>インデックスとしてエクスポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Note…</source>
        <translation>メモ(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Verify the File</source>
        <translation>ファイルを検証(&amp;V)</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>ゴミ箱へ移動(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Rebuild</source>
        <translation>再ビルド(&amp;R)</translation>
    </message>
    <message>
        <source>Rebuild &amp;and Install</source>
        <translation>再ビルドしてインストール(&amp;A)</translation>
    </message>
    <message>
        <source>Make the &amp;List Again</source>
        <translation>一覧を作り直す(&amp;L)</translation>
    </message>
    <message>
        <source>Reading the stored files…</source>
        <translation>保存したファイルを読んでいます…</translation>
    </message>
    <message>
        <source>The list was made again.</source>
        <translation>一覧を作り直しました。</translation>
    </message>
    <message>
        <source>No wheel is selected.</source>
        <translation>ホイールが選択されていません。</translation>
    </message>
    <message>
        <source>This wheel has no build record.</source>
        <translation>このホイールにはビルド記録がありません。</translation>
    </message>
    <message>
        <source>No environment has the right Python. Make a new one.</source>
        <translation>合う Python の環境がありません。新しく作ってください。</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポートしています…</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1 にエクスポートしました。</translation>
    </message>
    <message>
        <source>Give pip or uv this as --extra-index-url, or serve the folder: %1</source>
        <translation>これを --extra-index-url として pip か uv に渡すか、フォルダーを配信してください: %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>A wheel with a note is never removed to make room:</source>
        <translation>メモのあるホイールは自動では削除されません:</translation>
    </message>
    <message>
        <source>Moving to the trash…</source>
        <translation>ゴミ箱に移しています…</translation>
    </message>
    <message numerus="yes">
        <source>%n wheel(s) went to the desktop’s trash, and can be restored from there.</source>
        <translation>
            <numerusform>%n 個のホイールをゴミ箱に移しました。そこから復元できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>A&amp;dapt for This Machine</source>
        <translation>このマシンに適合(&amp;D)</translation>
    </message>
    <message>
        <source>The wheel holds no code for GPUs.</source>
        <translation>このホイールには GPU 用のコードがありません。</translation>
    </message>
</context>
<context>
    <name>tfb::gui::WheelsPage</name>
    <message>
        <source>Wheels</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Filter the wheels</source>
        <translation>ホイールを絞り込む</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>ゴミ箱へ移動(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>その他(&amp;M)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>動作する場所</translation>
    </message>
    <message>
        <source>Where It Runs</source>
        <translation>動作する場所</translation>
    </message>
    <message>
        <source>How it was made</source>
        <translation>作られ方</translation>
    </message>
    <message>
        <source>How It Was Made</source>
        <translation>作られ方</translation>
    </message>
    <message>
        <source>Install i&amp;nto:</source>
        <translation>インストール先(&amp;N):</translation>
    </message>
    <message>
        <source>No environment fits this wheel</source>
        <translation>このホイールに合う環境はありません</translation>
    </message>
    <message>
        <source>With C&amp;UDA</source>
        <translation>CUDA も入れる(&amp;U)</translation>
    </message>
    <message>
        <source>Also install the CUDA libraries that the wheel was built against, about 3 GB, so that it needs only the driver.</source>
        <translation>ドライバーだけで動くよう、ビルドに使われた CUDA のライブラリ（約 3 GB）もインストールします。</translation>
    </message>
    <message>
        <source>New En&amp;vironment…</source>
        <translation>新しい環境(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>インストール(&amp;I)</translation>
    </message>
    <message>
        <source>No wheels yet</source>
        <translation>ホイールはまだありません</translation>
    </message>
    <message>
        <source>Each finished build puts its wheel here, with a record of how it was made.</source>
        <translation>完了したビルドのホイールは、作られ方の記録とともにここに入ります。</translation>
    </message>
    <message>
        <source>Choose a Configuration</source>
        <translation>構成を選ぶ</translation>
    </message>
    <message>
        <source>Add a Wheel</source>
        <translation>ホイールの追加</translation>
    </message>
    <message>
        <source>Wheels (*.whl)</source>
        <translation>ホイール（*.whl）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>GPU code</source>
        <translation>GPU コード</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加日時</translation>
    </message>
    <message>
        <source>Machine or Environment</source>
        <translation>マシンまたは環境</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>No wheel is selected.</source>
        <translation>ホイールが選択されていません。</translation>
    </message>
    <message>
        <source>%1 (%2, Python %3)</source>
        <translation>%1（%2、Python %3）</translation>
    </message>
    <message>
        <source>This is a C or C++ library. Export it and unpack it.</source>
        <translation>これは C または C++ のライブラリです。エクスポートして展開してください。</translation>
    </message>
    <message>
        <source>No environment has the right Python. Make a new one.</source>
        <translation>合う Python の環境がありません。新しく作ってください。</translation>
    </message>
</context>
</TS>

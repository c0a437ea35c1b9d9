#include "support/Test.h"

#include "config/Import.h"

#include <QRandomGenerator>

class ImportTest : public QObject
{
    Q_OBJECT

    static QJsonObject settingsOf(const Import &imported)
    {
        return imported.config.with(key::name, QJsonValue::Null).json();
    }

private slots:
    void importsWhatConfigureWrote()
    {
        const Sandbox sandbox;
        const Import imported = importFile(
            sandbox.write(".tf_configure.bazelrc", R"(build --action_env PYTHON_BIN_PATH="/usr/bin/python3"
build --action_env PYTHON_LIB_PATH="/usr/lib/python3/dist-packages"
build --python_path="/usr/bin/python3"
build --config=xla
build --action_env CUDA_TOOLKIT_PATH="/usr/local/cuda-10.2"
build --action_env TF_CUDA_COMPUTE_CAPABILITIES="6.1,7.5"
build --config=cuda
build:opt --copt=-mavx2
build:opt --copt=-O9
test --flaky_test_attempts=3
)"));
        QCOMPARE(imported.config,
                 configOf("{'name': '.tf_configure.bazelrc', 'tensorflow': {'version': 'latest'}, 'python': "
                          "{'path': '/usr/bin/python3'}, 'features': {'xla': true},"
                          "'cuda': {'path': '/usr/local/cuda-10.2', 'capabilities': ['6.1', '7.5']}, "
                          "'compiler': {'cpu': ['avx2']}}"));
        QCOMPARE(mapped(imported.notes, &Finding::line), (QList<std::optional<qint64>>{9, std::nullopt}));
    }

    void importsAScriptWithoutRunningIt()
    {
        const Sandbox sandbox;
        const Import imported = importFile(sandbox.write(
            "build.sh",
            "#!/bin/sh\r\nV=${1:-10.0}\r\ngit checkout r1.13\r\n# export TF_ENABLE_XLA=1\r\n"
            "export TF_CUDA_VERSION=$V \\\r\n  TF_NEED_MPI=0 TF_NEED_TENSORRT=1\r\n"
            "export TF_CUDNN_VERSION=$(touch "
                + sandbox.path("ran")
                + ")\r\n"
                  "bazel build -c opt --config=cuda --cxxopt=\"-D_GLIBCXX_USE_CXX11_ABI=0\" //x\r\n"));
        QCOMPARE(imported.config,
                 configOf("{'name': 'build.sh', 'tensorflow': {'ref': 'r1.13'}, 'cuda': {'version': '10.0', "
                          "'tensorrt': true}, 'compiler': {'cxx11Abi': false}}"));
        QCOMPARE(mapped(imported.notes, &Finding::line), (QList<std::optional<qint64>>{7, 8}));
        QVERIFY(!QFile::exists(sandbox.path("ran")));

        sandbox.write("build.sh", readText(sandbox.path("build.sh")).replace("\r\n", "\r"));
        QCOMPARE(importFile(sandbox.path("build.sh")).config, imported.config);
    }

    void importsADockerfile()
    {
        const Sandbox sandbox;
        const Import imported = importFile(sandbox.write(
            "Dockerfile", "FROM nvidia/cuda:10.2-cudnn7-devel-ubuntu18.04\nARG TF_VERSION=v2.3.1\nENV "
                          "TF_CUDA_COMPUTE_CAPABILITIES 7.5\n"
                          "ENV PYTHON_BIN_PATH=/usr/bin/python3\nRUN git clone -b ${TF_VERSION} "
                          "https://github.com/tensorflow/tensorflow\n"));
        QCOMPARE(imported.config,
                 configOf("{'name': 'Dockerfile', 'backend': 'docker', 'tensorflow': {'version': '2.3.1'}, "
                          "'cuda': {'version': '10.2', 'cudnn': '7', 'capabilities': ['7.5']}}"));
        VERIFY_CONTAINS(errorOf([&] { importFile(sandbox.write("notes.txt", "hello")); }), "nor a recipe");
    }

    void understands_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &recipe, const QString &expected) {
            QTest::newRow(name) << recipe << expected;
        };
        const QString clone = "git clone -b v2.15.1 https://github.com/tensorflow/tensorflow.git src; cd "
                              "src; export TF_NEED_CUDA=1\n";
        const QString commit(40, u'c');
        row("a fork", "git clone git@host.invalid:me/tensorflow-rocm --branch=mine",
            "'tensorflow': {'version': null, 'ref': 'mine', 'repository': "
            "'git@host.invalid:me/tensorflow-rocm'}");
        row("a fetched commit",
            clone + "C=" + commit + "\ngit fetch --depth 1 origin \"$C\" && git checkout --detach FETCH_HEAD",
            "'tensorflow': {'version': null, 'ref': '" + commit + "'}");
        row("Bazel's own clone",
            clone + "git clone -b 3.1.0 https://github.com/bazelbuild/bazel\ncd bazel\ngit checkout 3.7.2",
            "'bazel': {'version': '3.1.0'}");
        row("an archive",
            "V=${V:-2.15.1}\nwget https://github.com/tensorflow/tensorflow/archive/refs/tags/v$V.tar.gz", "");
        row("patches", clone + "git apply /tmp/a.patch\npatch -p1 <../b.diff",
            "'tensorflow': {'patches': ['a.patch', 'b.diff']}");
        row("options",
            clone
                + "FLAGS='--config nogcp --copt -march=haswell'\nbazel --batch build $FLAGS "
                  "--define=no_nccl_support=true //tensorflow:libtensorflow.so",
            "'features': {'gcp': false}, 'compiler': {'cpu': ['sse4.1', 'sse4.2', 'avx', 'avx2', 'fma']}, "
            "'cuda': {'nccl': false}, 'outputs': 'c'");
        row("a comment inside RUN",
            "FROM nvidia/cuda:12.2.2-devel\nARG V=2.15.1\nRUN --mount=type=cache,target=/c \\\n git clone -b "
            "v$V https://github.com/tensorflow/tensorflow && bazel build \\\n  # why\n\n  --config=nonccl",
            "'backend': 'docker', 'cuda': {'version': '12.2', 'nccl': false}");
        row("a dialogue",
            "me@box:~$ git clone -b v2.15.1 https://github.com/tensorflow/tensorflow\nCloning into "
            "'tensorflow'...\nme@box:~$ ./configure\n"
            "Do you wish to build TensorFlow with CUDA support? [y/N]: y\nDo you wish to build TensorFlow "
            "with XLA JIT support? [Y/n]: \n"
            "Please specify the CUDA SDK version you want to use. [Leave empty to default to CUDA 10.0]: \n"
            "Please specify the hermetic cuDNN version you want to use or leave empty to use the default "
            "version. 9.4.0\n"
            "Please note that each additional compute capability increases your build time [Default is: "
            "3.5,7.0]: 8.6\nDo you want to use clang as CUDA compiler? [Y/n]: n\n",
            "'features': {'xla': true}, 'cuda': {'version': '10.0', 'cudnn': '9.4.0', 'capabilities': "
            "'8.6'}, 'compiler': {'device': 'nvcc'}");
        row("an indented guide",
            "  $ git clone -b v2.15.1 https://github.com/tensorflow/tensorflow\n  $ yes '' | ./configure\n"
            "  Do you wish to build TensorFlow with XLA JIT support? [y/N]: <y>\n",
            "'features': {'xla': true}");
        row("TensorFlow's wrapper", clone + "tools/ci_build/builds/configured CPU bazel build --config=nogcp",
            "'features': {'gcp': false}, 'cuda': {'enabled': false}");
        row("a function", "a() { TF_ENABLE_XLA=$X; }\nX=1\n" + clone + "a", "'features': {'xla': true}");
        row("what configure found",
            clone + "Found CUDA 11.8 in:\nFound cuDNN 8 in:", "'cuda': {'version': '11.8', 'cudnn': '8'}");
        row("indented Markdown", "```\n" + clone + "```\nThen:\n\n    bazel build \\\n      --config=nogcp\n",
            "'features': {'gcp': false}");
        row("Markdown",
            "Don't (ever) panic.\n```sh\n" + clone
                + "```\nThen:\n```\ncat >>.bazelrc <<END\nbuild --config=monolithic\nEND\n```\n",
            "'features': {'monolithic': true}");
    }

    void understands()
    {
        QFETCH(const QString, recipe);
        QFETCH(const QString, expected);
        const Sandbox sandbox;
        sandbox.write("a.patch");
        sandbox.write("b.diff");
        const Import imported = importFile(sandbox.write("recipe", recipe));
        QCOMPARE(textsOf(imported.notes), QStringList());
        const QJsonObject json =
            mergePatched(objectOf("{'tensorflow': {'version': '2.15.1'}}"), objectOf(u'{' + expected + u'}'));
        QCOMPARE(settingsOf(imported), Config::parse(json, sandbox.path()).json());
    }

    void everyCommandIsUnderstoodPlainlyIrrelevantOrListed()
    {
        const QStringList irrelevant{"mkdir -p out", "sudo apt-get install -y git", "echo 'git apply x'",
                                     "pip install numpy", "rm -rf /tmp/x"};
        const QStringList listed{"sed -i s/a/b/ WORKSPACE",
                                 "./mine.sh",
                                 "git cherry-pick abc",
                                 "git apply -R a.patch",
                                 "cp my.bzl third_party/",
                                 "bazel build --config=mkl",
                                 "bazel build //tensorflow/lite:all",
                                 "git checkout $UNKNOWN",
                                 "export TF_NEED_MPI=1",
                                 "patch -p0 -i a.patch",
                                 "git clone https://host.invalid/other",
                                 "eval $X"};
        const Variables understood{{"export TF_CUDA_VERSION=11.8", "cuda.version"},
                                   {"bazel build --config=nonccl", "cuda.nccl"},
                                   {"git apply a.patch", "tensorflow.patches"},
                                   {"bazel build //tensorflow:libtensorflow_cc.so", "outputs"},
                                   {"bazel build --copt -mavx", "compiler.cpu"}};
        const QStringList pool = irrelevant + listed + understood.keys();
        const QStringList dresses{"%1",
                                  "true && %1",
                                  "( %1 )",
                                  "f() { %1; }; f",
                                  "for i in 1; do %1; done",
                                  "%1 2>&1 | tail",
                                  "%1 # why",
                                  "bash -c \"%1\""};
        const Sandbox sandbox;
        sandbox.write("a.patch");
        QRandomGenerator random(21);
        const auto anyOf = [&](const QStringList &choices) {
            return choices.at(random.bounded(choices.size()));
        };
        for (int round = 0; round < 40; ++round) {
            const bool isDockerfile = round % 2 == 1;
            QStringList lines{isDockerfile ? "FROM nvidia/cuda:11.8.0-devel" : "",
                              isDockerfile ? "ENV TF_VERSION=2.15.1 TF_NEED_CUDA=1"
                                           : "TF_VERSION=2.15.1 TF_NEED_CUDA=1"};
            QList<std::optional<qint64>> expectedLines;
            QStringList expectedKeys;
            while (lines.size() < 10) {
                const QString command = anyOf(pool);
                lines << (isDockerfile ? "RUN " : "") + anyOf(dresses).arg(command);
                if (listed.contains(command))
                    expectedLines << lines.size();
                expectedKeys << understood.value(command, "name");
            }
            const Import imported = importFile(sandbox.write("recipe", lines.join(u'\n')));
            QVERIFY2(mapped(imported.notes, &Finding::line) == expectedLines,
                     qPrintable((lines + textsOf(imported.notes)).join(u'\n')));
            const QStringList keys = mapped(imported.config.changesFrom({}).keys(), &Key::name);
            for (const QString &key : std::as_const(expectedKeys))
                QVERIFY2(keys.contains(key), qPrintable(lines.join(u'\n')));
        }
    }

    void whatIsNotFollowedIsListed_data()
    {
        QTest::addColumn<QString>("rest");
        QTest::newRow("a contradiction") << "ARG CUDA_VERSION=3.0";
        QTest::newRow("answers by position") << "RUN printf 'y 3.0' | ./configure";
        QTest::newRow("a later stage") << "FROM nvidia/cuda:12.2.0-runtime";
        QTest::newRow("an unused function") << "RUN old() { TF_VERSION=2.4.0; }";
        QTest::newRow("another compiler") << "RUN sudo ln -sf gcc-9 /usr/bin/gcc";
        QTest::newRow("another Bazel") << "RUN rm .bazelversion";
        QTest::newRow("a withdrawn answer") << "RUN unset TF_NEED_CUDA";
    }

    void whatIsNotFollowedIsListed()
    {
        QFETCH(const QString, rest);
        const Sandbox sandbox;
        const QString start = "FROM nvidia/cuda:10.1-devel\nARG TF_VERSION=1.15.5\nRUN bazel build\n";
        const Config without = importFile(sandbox.write("Dockerfile", start)).config;
        const Import imported = importFile(sandbox.write("Dockerfile", start + rest));
        QCOMPARE(imported.config, without);
        QCOMPARE(mapped(imported.notes, &Finding::line), QList<std::optional<qint64>>{4});
    }

    void aCommandInASentenceIsListed()
    {
        const Sandbox sandbox;
        const Import imported = importFile(
            sandbox.write("a.md", "```\nTF_VERSION=2.15.1\n```\nDo not run `git checkout r2.10`."));
        QCOMPARE(imported.config.text(key::tensorflowVersion), "2.15.1");
        QCOMPARE(mapped(imported.notes, &Finding::line), QList<std::optional<qint64>>{4});
    }

    void aBranchThatIsLeftOutAndAPatchThatIsMissingAreListed()
    {
        const Sandbox sandbox;
        const Import imported =
            importFile(sandbox.write("recipe", "TF_VERSION=2.15.1\nif [ -n \"$GPU\" ]; then TF_NEED_CUDA=1; "
                                               "else TF_NEED_CUDA=0; fi\ngit apply gone.patch\n"));
        QVERIFY(!imported.config.wantsCuda());
        QCOMPARE(mapped(imported.notes, &Finding::line), (QList<std::optional<qint64>>{2, 3}));
        QCOMPARE(imported.config.texts(key::tensorflowPatches), QStringList{sandbox.path("gone.patch")});
    }
};

TFB_TEST(ImportTest);
#include "ImportTest.moc"

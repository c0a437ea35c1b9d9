// What an environment holds keeps working, with real uv and pip on small wheels.

#include "support/MockIndex.h"
#include "support/Parts.h"

class NeighboursTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    MockIndex m_index{m_sandbox, "index"};
    QString m_environment;

    void add(const QString &name, const QString &version, const QStringList &requirements = {}) const
    {
        m_index.add({.name = name,
                     .package = QString(name).replace(u'-', u'_'),
                     .version = version,
                     .requirements = requirements});
    }

    /// With the file that every one of them has, and a library whose path leaves out the version of CUDA.
    void addNvidias(const QString &part, const QString &suffix, const QString &version) const
    {
        const QString folder = "nvidia/" + QString(part).replace(u'-', u'_');
        m_index.add(
            {.name = "nvidia-" + part + suffix,
             .package = "nvidia",
             .version = version,
             .prepare =
                 QString("mkdir -p %1/lib; echo %2 >%1/lib/lib%3.so.9").arg(folder, suffix + version, part)});
    }

    QString tensorflow(const QString &version, const QString &cuda, const QStringList &requirements) const
    {
        return makeWheel(m_sandbox, {.version = version,
                                     .requirements = requirements,
                                     .prepare = "echo \"cuda_version = '" + cuda
                                                + "'; cudnn_version = '9'\" >tensorflow/build_info.py"});
    }

    QString inside(const QString &command) const
    {
        return m_sandbox
            .shell("export PIP_FIND_LINKS= PIP_INDEX_URL=" + m_index.address() + "; " + m_environment
                   + "/bin/python -B " + command)
            .text();
    }

    QString frozen() const
    {
        return inside("-m pip list --format=freeze --exclude pip --exclude setuptools")
            .simplified()
            .replace(u'_', u'-');
    }

    Answer install(const QString &wheel, const QStringList &options = {}) const
    {
        Variables settings = m_index.settings();
        if (QByteArrayView(QTest::currentDataTag()) == "pip")
            settings.insert("PATH", "/usr/bin:/bin");
        return m_sandbox.cli(QStringList{"install", wheel, m_environment, "--no-verify", "--json"} + options,
                             settings);
    }

    void verifyRefusal(const QString &wheel, const QString &reason, const QString &ways) const
    {
        const QString before = frozen();
        const Answer refused = install(wheel);
        QCOMPARE(refused.code, 1);
        VERIFY_CONTAINS(refused.findings().value(0).message.text(), reason);
        QCOMPARE(fromJson<QStringList>(refused.json().value("waysOn")).join(u' '), ways);
        QCOMPARE(frozen(), before);
    }

    static void withBothInstallers()
    {
        QTest::addColumn<int>("unused");
        QTest::newRow("uv");
        QTest::newRow("pip");
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PARTS();
        for (const char *version : {"1.26", "2.0", "2.2"})
            add("numpy", version);
        add("jax", "1", {"numpy<2.1; sys_platform == 'linux'", "numpy<1; extra == 'unused'"});
        add("jax", "2", {"numpy"});
        add("tensorflow-text", "2.19", {"tensorflow<2.20"});
        add("tensorboard", "2.19", {"numpy<2"});
        add("tensorboard", "2.20", {"numpy"});
        const Variables parts{{"cublas", "12.9.1"},     {"cuda-cupti", "12.9.1"},   {"cuda-nvcc", "12.9.1"},
                              {"cuda-nvrtc", "12.9.1"}, {"cuda-runtime", "12.9.1"}, {"cufft", "11.4.1"},
                              {"curand", "10.3.10"},    {"cusolver", "11.7.5"},     {"cusparse", "12.5.10"},
                              {"nvjitlink", "12.9.1"},  {"nccl", "2.30"},           {"cudnn", "9.20"}};
        for (auto part = parts.cbegin(); part != parts.cend(); ++part)
            addNvidias(part.key(), "-cu12", part.value());
        addNvidias("cudnn", "-cu12", "9.1");
        addNvidias("cudnn", "-cu13", "9.20");
        add("torch", "2.5", {"nvidia-cudnn-cu12==9.1"});
        add("torch", "2.11", {"nvidia-cudnn-cu13"});
    }

    void init()
    {
        m_environment = QString(QTest::currentTestFunction()) + QTest::currentDataTag();
        QVERIFY(m_sandbox.shell("python3 -m venv " + m_environment).succeeded());
    }

    void pinsHoldOrAreNamed_data() { withBothInstallers(); }
    void pinsHoldOrAreNamed() const
    {
        inside("-m pip install jax==1 numpy==1.26");
        VERIFY_FINE(install(tensorflow("2.19.1", {}, {"numpy>=2"})));
        QCOMPARE(frozen(), "jax==1 numpy==2.0 tensorflow==2.19.1");

        const QString demanding = tensorflow("2.20.0", {}, {"numpy>=2.2"});
        verifyRefusal(demanding, "jax 1 needs numpy<2.1", "newEnvironment upgradeNeighbours");
        VERIFY_FINE(install(demanding, {"--upgrade-neighbours"}));
        QCOMPARE(frozen(), "jax==2 numpy==2.2 tensorflow==2.20.0");
    }

    void aPinOnTensorFlowHoldsAndItsOwnCompanionsFollowIt() const
    {
        VERIFY_FINE(install(tensorflow("2.19.1", {}, {"tensorboard<2.20"})));
        inside("-m pip install tensorflow-text");
        const QString newer = tensorflow("2.21.0", {}, {"numpy>=2.2"});
        verifyRefusal(newer, "tensorflow-text 2.19 needs tensorflow<2.20",
                      "newEnvironment upgradeNeighbours");
        inside("-m pip uninstall -y tensorflow-text");
        VERIFY_FINE(install(newer));
        QCOMPARE(frozen(), "numpy==2.2 tensorboard==2.20 tensorflow==2.21.0");
    }

    void anEditableProjectsPinsHold() const
    {
        inside("-m pip install numpy==1.26");
        m_sandbox.write("project/mine.egg-info/PKG-INFO", "Name: mine\nVersion: 0.1\n");
        m_sandbox.write("project/mine.egg-info/requires.txt",
                        "[:python_version >= '3']\nnumpy<2.2\n\n[test]\nnumpy<2\n");
        writeFile(requireEnvironment(m_sandbox.path(m_environment)).packages() + "/easy-install.pth",
                  m_sandbox.path("project").toUtf8());
        VERIFY_FINE(install(tensorflow("2.19.1", {}, {"numpy>=2"})));
        VERIFY_CONTAINS(frozen(), "numpy==2.0");
    }

    void inheritedPackagesCount() const
    {
        const Outcome made = run(
            {.argv = {"micromamba", "create", "--yes", "--quiet", "--override-channels",
                      "--channel=conda-forge", "--prefix", m_sandbox.path("system"), "python=3.11", "pip"},
             .env = {{"MAMBA_ROOT_PREFIX", m_sandbox.path("mamba")}}});
        QVERIFY2(made.succeeded(), qPrintable(made.text()));
        QVERIFY(
            m_sandbox
                .shell("system/bin/python -m pip install -i " + m_index.address()
                       + " jax==1 numpy==1.26 && system/bin/python -m venv --clear --system-site-packages "
                       + m_environment)
                .succeeded());
        const Answer content = install(tensorflow("2.19.1", {}, {"numpy"}));
        QCOMPARE(content.json().value("changes").toArray().size(), 1);
        verifyRefusal(tensorflow("2.20.0", {}, {"numpy>=2.2"}), "jax 1 needs numpy<2.1",
                      "newEnvironment upgradeNeighbours");
    }

    void nvidiasPackagesAreSharedAndGoWhenNobodyNeedsThem_data() { withBothInstallers(); }
    void nvidiasPackagesAreSharedAndGoWhenNobodyNeedsThem() const
    {
        inside("-m pip install torch==2.5");
        verifyRefusal(tensorflow("2.20.0", "12.5", {"nvidia-cudnn-cu12>=9.3; extra == 'and-cuda'"}),
                      "torch 2.5 needs nvidia-cudnn-cu12==9.1",
                      "newEnvironment upgradeNeighbours withoutCuda");
        VERIFY_CONTAINS(install(tensorflow("2.20.0", "12.5", {"nvidia-cudnn-cu12>=9.3; extra == 'and-cuda'"}),
                                {"--upgrade-neighbours"})
                            .output,
                        "would overwrite files of nvidia-cudnn-cu13");
        VERIFY_FINE(install(tensorflow("2.19.1", "12.5", {})));
        VERIFY_CONTAINS(frozen(), "nvidia-cudnn-cu12==9.1 nvidia-cufft-cu12==11.4.1");
        QVERIFY(!frozen().contains("tfbuilder"));
        VERIFY_FINE(install(tensorflow("2.19.1", {}, {})));
        QCOMPARE(frozen(), "nvidia-cudnn-cu12==9.1 tensorflow==2.19.1 torch==2.5");
        QCOMPARE(inside("-c 'import nvidia; print(nvidia.__file__ is not None)'"), "True");
    }

    void anotherDistributionsFileIsNeverOverwritten() const
    {
        inside("-m pip install torch==2.11");
        const QString wheel = tensorflow("2.19.1", "12.5", {});
        verifyRefusal(
            wheel,
            "nvidia-cudnn-cu12 would overwrite files of nvidia-cudnn-cu13 9.20, which is needed by torch",
            "newEnvironment withoutCuda");
        VERIFY_FINE(install(wheel, {"--no-cuda"}));

        m_index.add({.name = "torch-fork", .package = "torch", .code = "other"});
        verifyRefusal(tensorflow("2.19.1", {}, {"torch-fork"}),
                      "torch-fork would overwrite files of torch 2.11", "newEnvironment");
    }

    void aPythonThatUsesLib64_data()
    {
        QTest::addColumn<bool>("isLink");
        QTest::newRow("uv") << true;
        QTest::newRow("pip") << true;
        QTest::newRow("apart") << false;
    }

    void aPythonThatUsesLib64() const
    {
        QFETCH(const bool, isLink);
        // Fedora's Python has this built in.
        const QString packages = requireEnvironment(m_sandbox.path(m_environment)).packages();
        writeFile(packages + "/fedora.pth",
                  "import sys, sysconfig; [scheme.update(platlib=scheme['platlib'].replace('{platlibdir}', "
                  "'lib64')) for scheme in "
                  "sysconfig._INSTALL_SCHEMES.values()]; sys.path.append(sys.prefix + "
                  "'/lib64/python%d.%d/site-packages' % sys.version_info[:2])\n");
        if (!isLink)
            QVERIFY(m_sandbox.shell("cd " + m_environment + "; rm lib64; mkdir lib64").succeeded());
        for (const QString &version : QStringList{"2.19.1", "2.20.0"}) {
            VERIFY_FINE(install(makeWheel(m_sandbox, {.version = version,
                                                      .code = "print('" + version + "')",
                                                      .requirements = {"numpy"},
                                                      .prepare = "sed -i s/true/false/ */WHEEL"})));
            QCOMPARE(inside("-c 'import numpy, tensorflow'"), version);
        }
        QCOMPARE(matchingPaths(m_sandbox.path(m_environment), "lib64/*/site-packages/tensorflow-*").size(),
                 1);
        QCOMPARE(QFileInfo(m_sandbox.path(m_environment + "/lib64")).isSymLink(), isLink);
        VERIFY_FINE(m_sandbox.cli({"undo", m_environment}));
        QCOMPARE(inside("-c 'import tensorflow'"), "2.19.1");
    }

    void onAContainersOverlay() const
    {
        VERIFY_FINE(install(makeWheel(m_sandbox, {.code = "print('first')"})));
        VERIFY_FINE(install(makeWheel(m_sandbox, {.code = "print('image')"})));
        const auto onOverlay = [this](const QString &commands) {
            const QString mount = "cd " + m_sandbox.path()
                                  + "; L=$(mktemp -d -p .); mkdir $L/upper $L/work; mount -t overlay none -o "
                                    "userxattr,lowerdir=$E,upperdir=$L/upper,workdir=$L/work $E || exit 77; ";
            Variables variables = m_sandbox.environment();
            variables.insert({{"E", m_environment}, {"CLI", m_sandbox.installation().program}});
            return run(
                {.argv = {"unshare", "--user", "--map-root-user", "--mount", "sh", "-ec", mount + commands},
                 .env = variables});
        };
        if (!onOverlay("true").succeeded())
            QSKIP("An ordinary user cannot mount an overlay here.");
        const QString show = " >&2; $E/bin/python -Bc 'import tensorflow'; ";
        const Outcome installed = onOverlay("$CLI install " + makeWheel(m_sandbox, {.code = "print('new')"})
                                            + " $E --no-verify" + show + "$CLI undo $E" + show);
        QVERIFY2(installed.output == "new\nimage\n", qPrintable(installed.text()));
        QCOMPARE(onOverlay("$CLI undo $E" + show).output, "first\n");
    }
};

TFB_TEST(NeighboursTest);
#include "NeighboursTest.moc"

#include "support/Mocks.h"

#include "python/Fit.h"

class InstallTest : public QObject
{
    Q_OBJECT

private slots:
    void environmentsAreRecognisedByTheirFiles()
    {
        const Sandbox sandbox;
        static const QRegularExpression inside("/(pyvenv|conda-meta|lib)");
        const Variables files{
            {".virtualenvs/a/pyvenv.cfg",
             "home = /usr/bin\nvirtualenv = 20.1\nversion_info = 3.8.10.final.0"},
            {"project/.venv/pyvenv.cfg", "home = /usr/bin\r\nuv = 0.5\r\nversion_info = 3.12.1\r\n"},
            {".cache/pypoetry/virtualenvs/b/pyvenv.cfg", "home = /usr/bin\nversion = 3.10.2"},
            {"miniforge3/envs/c/conda-meta/python-3.9.18-h1_0.json", ""},
            {".pyenv/versions/2.7.18/lib/python2.7/os.py", ""}};
        for (auto file = files.cbegin(); file != files.cend(); ++file) {
            sandbox.write(file.key(), file.value());
            sandbox.write(file.key().section(inside, 0, 0) + "/bin/python");
        }
        const auto found = fromJson<QList<Environment>>(
            sandbox.cli({"envs", "--json"}, {{"HOME", sandbox.path()}}).json().value("environments"));
        const QStringList own = mapped(
            filtered(found, [&](const Environment &one) { return one.path.startsWith(sandbox.path()); }),
            [](const Environment &one) { return nameOf(one.kind) + u' ' + one.python.toString(); });
        QCOMPARE(own, (QStringList{"poetry 3.10.2", "pyenv 2.7", "virtualenv 3.8.10", "conda 3.9.18",
                                   "uv 3.12.1"}));
    }

    void theSystemsPythonIsNoEnvironment()
    {
        const Sandbox sandbox;
        const Answer answer = sandbox.cli({"install", makeWheel(sandbox, {}), "/usr"});
        QCOMPARE(answer.code, 2);
        VERIFY_CONTAINS(answer.errors, "never installs into the system");
    }

    void aWheelReplacesWhateverHoldsTensorFlow()
    {
        const Sandbox sandbox;
        const QString folder = sandbox.path("my 環境");
        VERIFY_FINE(sandbox.cli({"envs", "create", folder}));
        VERIFY_CONTAINS(sandbox.cli({"envs", "create", folder}).errors, "already exists");
        const auto installed = [&](const QString &name, const QString &word) {
            const Answer answer =
                sandbox.cli({"install", makeWheel(sandbox, {.name = name, .code = "print('" + word + "')"}),
                             folder, "--no-verify"});
            return answer.code == 0
                       ? run({.argv = {folder + "/bin/python", "-Bc", "import tensorflow"}}).text()
                       : QString::fromUtf8(answer.tail());
        };
        QCOMPARE(installed("tensorflow_gpu", "first"), "first");
        QCOMPARE(installed("tensorflow", "rival"), "rival");
        QCOMPARE(installed("tensorflow", "same version"), "same version");
        QCOMPARE(requireEnvironment(folder).tensorflowOwners, QStringList{"tensorflow"});

        const Answer misfit = sandbox.cli(
            {"install", makeWheel(sandbox, {.tag = "cp27-cp27mu-linux_x86_64"}), folder, "--json"});
        QCOMPARE(misfit.code, 1);
        QCOMPARE(misfit.findings().value(0).kind, "wheel-platform-mismatch");

        const Answer crash =
            sandbox.cli({"install", makeWheel(sandbox, {.code = "import os; os.kill(os.getpid(), 4)"}),
                         folder, "--json"});
        QCOMPARE(crash.json().value("result"), "failed");
        QCOMPARE(crash.findings().value(0).kind, "cpu-instruction-unsupported");
    }

    void laterChangesAreFlaggedAndNeverUndone()
    {
        const Sandbox sandbox;
        QVERIFY(sandbox.shell("python3 -m venv env").succeeded());
        const auto installOurs = [&] {
            QFile::copy(makeWheel(sandbox, {}), sandbox.path("renamed (1).whl"));
            return sandbox.cli({"install", "renamed (1).whl", "env", "--no-verify"});
        };
        const auto state = [&] { return requireEnvironment(sandbox.path("env")); };
        VERIFY_CONTAINS(sandbox.cli({"undo", "env"}).errors, "no install to undo");

        VERIFY_FINE(installOurs());
        QTest::qWait(20);
        sandbox.write(QDir(sandbox.path()).relativeFilePath(state().packages()) + "/tensorflow/mine.py");
        VERIFY_CONTAINS(sandbox.cli({"undo", "env"}).errors, "mine.py was changed since");

        for (const char *name : {"tensorflow", "tf_nightly"}) {
            VERIFY_FINE(installOurs());
            QVERIFY(state().canUndo && !state().isOverwritten);
            QVERIFY(sandbox
                        .shell("env/bin/pip install --no-index --force-reinstall "
                               + makeWheel(sandbox, {.name = name, .code = "theirs"}))
                        .succeeded());
            QVERIFY(state().isOverwritten);
            VERIFY_CONTAINS(sandbox.cli({"undo", "env"}).errors, "cannot be undone");
        }
    }

    void aWheelIsJudgedAgainstAMachine()
    {
        const auto verdict = [](const QStringList &capabilities) {
            return fitOnMachine({.capabilities = capabilities}, desktop()).value(0).message.text();
        };
        QCOMPARE(verdict({"sm_80"}), QString());
        QCOMPARE(kindsOf(fitOnMachine({.tags = {"cp311-cp311-win_amd64"}}, {})),
                 QStringList{"wheel-platform-mismatch"});
        VERIFY_CONTAINS(verdict({"sm_75", "compute_75"}), "only PTX");
        VERIFY_CONTAINS(verdict({"sm_75", "sm_89", "compute_90"}), "no code");
        QCOMPARE(
            kindsOf(fitOnMachine({.capabilities = {"sm_86"}, .cuda = Version(13, 0), .glibc = Version(2, 38)},
                                 desktop("{'driver': {'version': '535.1'}}"))),
            (QStringList{"glibc-too-old", "nvidia-driver-too-old"}));
    }
};

TFB_TEST(InstallTest);
#include "InstallTest.moc"

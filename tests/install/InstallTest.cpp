#include "support/Mocks.h"

#include "install/Fit.h"
#include "python/Distributions.h"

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
        QCOMPARE(run({.argv = {folder + "/bin/python", "-Bc", "import tensorflow"}}).text(), "same version");
        QCOMPARE(compactJson(crash.json().value("waysOn")), "[\"anyway\"]");

        const Answer forced = sandbox.cli(
            {"install", makeWheel(sandbox, {.code = "print('broken')"}), folder, "--force", "--json"});
        VERIFY_FINE(forced);
        QCOMPARE(forced.json().value("result"), "failed");
        QCOMPARE(run({.argv = {folder + "/bin/python", "-Bc", "import tensorflow"}}).text(), "broken");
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

    void undoLosesNoFileThatWasMovedIn()
    {
        const Sandbox sandbox;
        QVERIFY(sandbox.shell("python3 -m venv env").succeeded());
        const QString wheel =
            makeWheel(sandbox, {.code = "ours",
                                .prepare = "mkdir -p tensorflow-2.14.1.data/data/share/doc; touch "
                                           "tensorflow-2.14.1.data/data/share/doc/a"});
        for (const QString &place : QStringList{"env/share/old", "env/lib/*/site-packages/tensorflow/",
                                                "env/lib/*/site-packages/tensorflow/__init__.py"}) {
            VERIFY_FINE(sandbox.cli({"install", wheel, "env", "--no-verify"}));
            QTest::qWait(20);
            QVERIFY(sandbox.shell("echo mine >old; touch -d 2001-01-01 old; mv old " + place).succeeded());
            VERIFY_CONTAINS(sandbox.cli({"undo", "env"}).errors, "undoing would lose that");
            QVERIFY(sandbox.shell("rm -r env/share env/lib/*/site-packages/tensorflow*").succeeded());
        }
    }

    void anEggGivesUpOnlyItsOwnPartOfASharedFolder()
    {
        const Sandbox sandbox;
        const QString packages = sandbox.path("packages");
        for (const char *file : {"google/protobuf/a.py", "google/auth/b.py", "plain/__init__.py"})
            sandbox.write(QString("packages/") + file);
        sandbox.write("packages/protobuf-3.6.egg-info/top_level.txt", "google\nplain\n");
        sandbox.write("packages/protobuf-3.6.egg-info/SOURCES.txt", "setup.py\nsrc/google/protobuf/a.py\n");
        const auto owned = [&] {
            return filtered(distributionsIn({packages}).constFirst().files(), isThere)
                .join(u' ')
                .remove(packages + u'/');
        };
        QCOMPARE(owned(), "google/protobuf/a.py plain protobuf-3.6.egg-info");
        sandbox.write("packages/protobuf-3.6.egg-info/installed-files.txt",
                      "../google/\n../google/protobuf/a.py\n");
        QCOMPARE(owned(), "google/protobuf/a.py protobuf-3.6.egg-info");
    }

    void pipFreezeNamesAFileThatIsThereAndADamagedListSpoilsNothing()
    {
        const Sandbox sandbox;
        QVERIFY(sandbox.shell("python3 -m venv env; cp " + makeWheel(sandbox, {}) + " .").succeeded());
        writeFile(sandbox.installation().folders.settings + "/environments.json", "{\"folders\": [");
        const Answer installed =
            sandbox.cli({"install", "tensorflow-2.14.1-py3-none-any.whl", "env", "--no-verify", "--json"});
        VERIFY_FINE(installed);
        QCOMPARE(kindsOf(installed.findings()), QStringList{"file-damaged"});
        VERIFY_CONTAINS(sandbox.shell("env/bin/pip freeze").text(),
                        "@ file://" + sandbox.path("tensorflow-2.14.1-py3-none-any.whl"));
        VERIFY_FINE(sandbox.cli({"envs"}));
        QCOMPARE(readText(sandbox.installation().folders.settings + "/environments.json"), "{\"folders\": [");
    }

    void aPythonUnderPyenvRootMakesAVenv()
    {
        const Sandbox sandbox;
        sandbox.write("elsewhere/versions/3.99.0/bin/python",
                      "#!/bin/sh\n[ $1 = -m ] || exec echo python 3.99.0 True True\nexec /usr/bin/python3 "
                      "\"$@\" --without-pip");
        VERIFY_FINE(sandbox.cli({"envs", "create", "env", "--python", "3.99"},
                                {{"PYENV_ROOT", sandbox.path("elsewhere")}}));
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

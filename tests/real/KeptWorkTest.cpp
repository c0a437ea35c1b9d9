// Whole builds, with real Bazel, of a small git repository that passes for TensorFlow.

#include "app/Rebuild.h"
#include "support/Mocks.h"
#include "support/Parts.h"

class KeptWorkTest : public QObject
{
    Q_OBJECT

    static constexpr auto module = "/tensorflow/tools/pip_package/rehearsal.py";

    static QString saveConfig(const Sandbox &sandbox, const QString &source)
    {
        writeStandInCheckout(sandbox, "tf");
        const QString file = sandbox.writeConfig(configWithParts(
            "{'name': 'mine', 'tensorflow': {" + source + "}, 'cuda': {'enabled': false, 'path': null}}"));
        sandbox.cli({"config", "import", file});
        return "mine";
    }

    static void append(const QString &path, const QString &line)
    {
        writeFile(path, (readText(path) + line + u'\n').toUtf8());
    }

    /// The lines that a test has added to the wheel's module.
    static QString marksIn(const Sandbox &sandbox, const Answer &built)
    {
        const QString wheel = built.json().value("artifacts")[0]["path"].toString();
        return built.code == 0
                   ? sandbox.shell("echo $(unzip -p " + wheel + " '*/__init__.py' | sed -n 's/^#mark //p')")
                         .text()
                   : QString::fromUtf8(built.tail());
    }

private slots:
    void initTestCase() { REQUIRE_PARTS(); }

    void editsThroughTheLogAndInTheShellBecomePatches()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        VERIFY_FINE(sandbox.cli({"build", saveConfig(sandbox, "'repository': '" + sandbox.path("tf")
                                                                  + "', 'ref': 'main', 'version': '2.16'")}));
        append(app.builds.load("1").sourceFolders().constFirst() + module, "#mark clicked");
        const Answer resumed = sandbox.cli({"resume", "1", "--json"});
        QCOMPARE(marksIn(sandbox, resumed), "clicked");
        QCOMPARE(kindsOf(resumed.findings()), QStringList{"edits-kept"});
        VERIFY_CONTAINS(resumed.errors, "+#mark clicked");

        VERIFY_FINE(sandbox.cli({"shell", "2"}, {}, "echo '#mark typed' >>." + QString(module)));
        VERIFY_FINE(sandbox.cli({"shell", "2"}, {}, "touch 'an empty.py'; chmod +x BUILD"));
        VERIFY_FINE(sandbox.cli({"clean"}));
        QCOMPARE(app.configs.load("mine").texts(key::tensorflowPatches).size(), 2);
        QCOMPARE(marksIn(sandbox, sandbox.cli({"resume", "2", "--json"})), "clicked typed");
        VERIFY_FINE(sandbox.cli({"shell", "3"}, {}, "test -f 'an empty.py' && test -x BUILD"));
        QCOMPARE(app.configs.load("mine").texts(key::tensorflowPatches).size(), 2);
    }

    void aFileThatGitDoesNotTrackStaysHere()
    {
        const Sandbox sandbox;
        saveConfig(sandbox, "'path': 'tf'");
        append(sandbox.path("tf") + module, "#mark uncommitted");
        sandbox.write("tf/.env", "hunter2\n");
        VERIFY_FINE(sandbox.cli({"build", "mine"}));
        const Library library(sandbox.installation().folders);
        const Provenance kept = library.provenance(library.list().artifacts.value(0)).value_or(Provenance());
        const auto editsIn = [](const Provenance &record) {
            return record.changes.value_or(SourceChanges()).patches.value(0).content;
        };
        VERIFY_CONTAINS(editsIn(kept), "hunter2");
        VERIFY_CONTAINS(editsIn(portable(kept)), "#mark uncommitted");
        QVERIFY(!editsIn(portable(kept)).contains("hunter2"));
        VERIFY_CONTAINS(portable(kept).withheld, "untracked files");
    }

    void aRecordMakesItsWheelAgainHereAndElsewhere()
    {
        const Sandbox sandbox;
        sandbox.write("fix.patch", "--- a/note\n+++ b/note\n@@ -0,0 +1 @@\n+patched\n");
        saveConfig(sandbox, "'path': 'tf', 'patches': 'fix.patch'");
        append(sandbox.path("tf") + module, "#mark uncommitted");
        const Answer built = sandbox.cli({"build", "mine", "--json"});
        QCOMPARE(marksIn(sandbox, built), "uncommitted");
        const auto idsIn = [](const Answer &answer) {
            return mapped(fromJson<QList<StepRecord>>(answer.json().value("steps")), &StepRecord::id);
        };
        QCOMPARE(idsIn(built), idsIn(sandbox.cli({"plan", "mine", "--json"})));
        const QString hash = built.json().value("artifacts")[0]["sha256"].toString();

        append(sandbox.path("tf") + module, "#mark later");
        sandbox.shell("git -C tf commit -qam later; rm fix.patch");
        const Answer rebuilt = sandbox.cli({"wheel", "rebuild", hash, "--json"});
        QCOMPARE(marksIn(sandbox, rebuilt), "uncommitted");
        QCOMPARE(readText(rebuilt.json().value("sourceFolder").toString() + "/note"), "patched\n");

        const Sandbox elsewhere;
        const QString exported = sandbox.cli({"wheel", "export", hash, elsewhere.path()}).output.trimmed();
        const Answer refused = elsewhere.cli({"wheel", "rebuild", exported, "--trust", "--json"});
        QCOMPARE(textsOf(refused.findings()),
                 QStringList{"The record was exported without these settings: tensorflow.path."});
    }

    void aBranchOfAnOldReleaseCanBeRehearsed()
    {
        const Sandbox sandbox;
        // Forced, because until the branch is there it is taken for the newest release, which wants another
        // Bazel.
        const Answer built = sandbox.cli(
            {"build", saveConfig(sandbox, "'repository': '" + sandbox.path("tf") + "', 'ref': 'main'"),
             "--rehearse", "--force", "--json"});
        VERIFY_FINE(built);
        QCOMPARE(built.json().value("release"), "2.16.0");
        QCOMPARE(
            matchingPaths(sandbox.path(), "home/cache/work/toolchains/*/rehearsal/source/configure").size(),
            1);
    }

    void aChangedCompilerIsNamedAndAMissingTrashFailsNothing()
    {
        const Sandbox sandbox;
        saveConfig(sandbox, "'path': 'tf'");
        sandbox.cli(
            {"config", "set", "mine", "compiler.path", sandbox.write("gcc", "#!/bin/sh\nexec gcc \"$@\"\n")});
        sandbox.cli({"wheel", "keep", "1"});
        VERIFY_FINE(sandbox.cli({"build", "mine"}));
        append(sandbox.path("gcc"), "# updated");
        append(sandbox.path("tf") + module, "#mark new");
        sandbox.write("share/Trash", "not a folder");
        const Answer built =
            sandbox.cli({"build", "mine", "--json"}, {{"XDG_DATA_HOME", sandbox.path("share")}});
        VERIFY_FINE(built);
        QCOMPARE(kindsOf(built.findings()), (QStringList{"wheel-not-removed", "toolchain-changed"}));
        QCOMPARE(built.findings().constLast().message.text(),
                 "What build 1 compiled cannot be used, because this has changed: the compiler.");
    }
};

TFB_TEST(KeptWorkTest);
#include "KeptWorkTest.moc"

// What is built is what was asked for, and its record is enough to have it again.

#include "support/Steps.h"

#include "source/Check.h"

#include <QRandomGenerator>

class SourceStepsTest : public QObject
{
    Q_OBJECT

    static constexpr auto local = "{'tensorflow': {'path': 'tf'}}";

    static void makeCheckout(const Sandbox &sandbox)
    {
        writeCheckout(sandbox, "tf", {2, 14, 1});
        sandbox.shell("cd tf; echo old >f; git init -q -b main; git add .; git commit -qm 1");
    }

    static QString fork(const Sandbox &sandbox, const QString &more)
    {
        return "{'tensorflow': {'repository': '" + sandbox.path("tf") + "', " + more + "}}";
    }

    /// Writes, deletes and replaces files, of every kind that a patch can hold.
    static void editAtRandom(const Sandbox &sandbox, const QString &folder, QRandomGenerator &random)
    {
        const QStringList names{"f", "a b", "sub/deep/ü.cc", "sub/-x", "it's", "sub/[1]*"};
        const QByteArrayList pieces{"line\n", "other\r\n", "no end", "\xe9\n", "--- a/f\n"};
        for (int edit = 0; edit < 5; ++edit) {
            const QString path = sandbox.path(folder + u'/' + names.at(random.bounded(6)));
            if (random.bounded(4) == 0)
                QFile::remove(path);
            else
                writeFile(path, pieces.at(random.bounded(5)) + pieces.at(random.bounded(5)));
        }
    }

    static QString differences(const Sandbox &sandbox, const QString &one, const QString &other)
    {
        return sandbox.shell("diff -rN --exclude=.git " + shellLine({one, other})).text();
    }

private slots:
    void onlyACommitIsTakenToStayAsItIs()
    {
        const Sandbox sandbox;
        makeCheckout(sandbox);
        const QString first = sandbox.shell("git -C tf rev-parse HEAD").text();
        sandbox.shell("cd tf; git checkout -qb v2.16.1-fixes; git tag v2.16.1");
        const auto fetched = [&](const QString &more) {
            const Run run = runSteps(sandbox, fork(sandbox, more), {"source"});
            return run.succeeded ? readText(run.plan.sourceFolder + "/f").trimmed() : "failed";
        };
        const QStringList refs{"'ref': 'v2.16.1-fixes'", "'version': '2.16.1'",
                               "'version': '2.16.1', 'commit': '" + first + u'\''};
        QCOMPARE(mapped(refs, fetched), (QStringList{"old", "old", "old"}));
        sandbox.shell("cd tf; echo new >f; git commit -qam 2; git tag -f v2.16.1");
        QCOMPARE(mapped(refs, fetched), (QStringList{"new", "new", "old"}));
        sandbox.shell("rm -rf tf");
        QCOMPARE(mapped(refs, fetched), (QStringList{"failed", "new", "old"}));
    }

    void submodulesAreFetchedToAnyDepthAndGoWhenTheyAreRemoved()
    {
        const Sandbox sandbox;
        makeCheckout(sandbox);
        QVERIFY(sandbox
                    .shell("add() { git -C $1 -c protocol.file.allow=always submodule -q add ../$2 \"$3\"; "
                           "git -C $1 commit -qm $2; };"
                           "for name in outer inner; do git init -q $name; echo $name >$name/f; git -C $name "
                           "add f; git -C $name commit -qm 1; done;"
                           "add outer inner inner; add tf outer 'third party'; git clone -q --bare tf bare; "
                           "echo later >outer/f; git -C outer commit -qam 2")
                    .succeeded());
        const QString json = "{'tensorflow': {'repository': '" + sandbox.path("bare") + "', 'ref': 'main'}}";
        const Run run = runSteps(sandbox, json, {"source"});
        QVERIFY2(run.succeeded, qPrintable(run.output));
        QCOMPARE(readText(run.plan.sourceFolder + "/third party/f"), "outer\n");
        QCOMPARE(readText(run.plan.sourceFolder + "/third party/inner/f"), "inner\n");

        sandbox.shell("cd tf; git rm -qf 'third party'; git commit -qm gone; git push -q ../bare main");
        QVERIFY(runSteps(sandbox, json, {"source"}).succeeded);
        QVERIFY(!QFile::exists(run.plan.sourceFolder + "/third party"));
    }

    void anEditThatKeepsSizeAndTimeIsBuiltAndRecorded()
    {
        const Sandbox sandbox;
        makeCheckout(sandbox);
        const QStringList steps{"source", "record-source", "workspace", "sync"};
        runSteps(sandbox, local, steps);
        sandbox.shell("cp -p tf/f time; echo new >tf/f; touch -r time tf/f");
        const Run run = runSteps(sandbox, local, steps);
        QCOMPARE(readText(run.source() + "/f"), "new\n");
        VERIFY_CONTAINS(readText(run.plan.sourceFolder + ".diff"), "+new");
    }

    void neitherLinksToDataNorOurOwnCachesAreCopied()
    {
        const Sandbox sandbox;
        makeCheckout(sandbox);
        sandbox.write("elsewhere/big");
        sandbox.shell(
            "cd tf; printf 'data*\\n.bazelrc.user\\n' >.gitignore; ln -s ../elsewhere 'data [1]'; ln -s "
            "/nowhere dangling;"
            "ln -s .. up; ln -s f inside; ln -s ../elsewhere/big outside; echo mine >.bazelrc.user");
        VERIFY_FINE(sandbox.cli({"cache", "move", "tf"}));
        runSteps(sandbox, local, {"source"});
        const Run run = runSteps(sandbox, local, {"source", "record-source"});
        QVERIFY2(run.succeeded, qPrintable(run.output));
        QCOMPARE(sandbox.shell("cd " + run.plan.sourceFolder + "; set -f; echo $(ls -AF)").text(),
                 ".bazelrc.user .gitignore configure* f inside@ outside tensorflow/");
        QCOMPARE(readText(run.plan.sourceFolder + ".unrecorded"), ".bazelrc.user\n");
    }

    void aPatchThatChangesNothingIsAnError()
    {
        const Sandbox sandbox;
        makeCheckout(sandbox);
        const QString json = "{'tensorflow': {'path': '" + sandbox.path("tf") + "', 'patches': '"
                             + sandbox.path("fix") + "'}}";
        for (const char *text : {"\n", "diff --git a/f b/f\nindex 1..2\n", ""}) {
            sandbox.write("fix", text);
            QVERIFY2(!runSteps(sandbox, json, {"source", "patch"}).succeeded, text);
        }
        const Situation situation = situationOf(configOf(json));
        QCOMPARE(kindsOf(check(situation, resolve(situation))), QStringList{"file-empty"});
    }

    void theCommitAndTheRecordedEditsGiveTheCheckoutAgain()
    {
        for (quint32 seed = 0; seed < 6; ++seed) {
            QRandomGenerator random(seed);
            const Sandbox sandbox;
            makeCheckout(sandbox);
            editAtRandom(sandbox, "tf", random);
            sandbox.shell("cd tf; git add -A; git commit -qm 2");
            editAtRandom(sandbox, "tf", random);
            writeFile(sandbox.path("tf/new"), seed % 2 == 0 ? QByteArray("\0\1\2", 3) : "text");
            const QString folder = runSteps(sandbox, local, {"source", "record-source"}).plan.sourceFolder;
            copyFile(folder + ".diff", sandbox.path("edits"));
            const QString commit = readText(folder + ".commit").trimmed();
            sandbox.shell("cp -R tf then; cd tf; git add -A; git commit -qm later");

            const Run again = runSteps(
                sandbox, "{'tensorflow': {'path': 'tf', 'patches': 'edits', 'commit': '" + commit + "'}}",
                {"source", "patch"});
            QVERIFY2(again.succeeded, qPrintable(again.output));
            QCOMPARE(differences(sandbox, "then", again.plan.sourceFolder), QString());
        }
    }

    void aCheckoutThatLacksAnObjectIsStillBuilt()
    {
        const Sandbox sandbox;
        makeCheckout(sandbox);
        sandbox.shell("cd tf; rm -f f .git/objects/$(git rev-parse HEAD:f | sed 's#..#&/#')");
        const Run run = runSteps(sandbox, local, {"source", "record-source"});
        QVERIFY2(run.succeeded, qPrintable(run.output));
        QVERIFY(!readText(run.plan.sourceFolder + ".unrecorded").isEmpty());
    }

    void whatAPersonChangesInOurCopyComesOutAsAPatch()
    {
        const Sandbox sandbox;
        makeFolder(sandbox.path("copy"));
        const auto edits = [&](const QString &action) {
            return run({.argv = {"sh", "-c", readText(":/scripts/edits.sh"), "edits", action,
                                 sandbox.path("copy"), "made/by.configure"}})
                .output;
        };
        QRandomGenerator random(1);
        for (int round = 0; round < 12; ++round) {
            editAtRandom(sandbox, "copy", random);
            edits("remember");
            QCOMPARE(edits("show"), QByteArray());
            sandbox.shell("rm -rf patched; cp -R copy patched; sleep 0.02");
            editAtRandom(sandbox, "copy", random);
            writeFile(sandbox.path("patch"), edits("show"));
            QVERIFY(sandbox.shell("patch -d patched -p1 --batch --binary <patch").succeeded());
            QCOMPARE(differences(sandbox, "copy", "patched"), QString());
        }
        edits("remember");
        for (const char *name : {"made/by.configure", "bazel-out/a", "f~", "x/__pycache__/a.py"})
            sandbox.write(QString("copy/") + name, "not a person's");
        QCOMPARE(edits("show"), QByteArray());
    }
};

TFB_TEST(SourceStepsTest);
#include "SourceStepsTest.moc"

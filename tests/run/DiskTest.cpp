#include "support/Builds.h"
#include "support/Mocks.h"
#include "support/SmallDisk.h"

#include "run/Housekeeping.h"

class DiskTest : public QObject
{
    Q_OBJECT

private slots:
    void whatWasUsedLongestAgoGoesFirstAndNoLinkIsFollowed()
    {
        const Sandbox sandbox;
        QVERIFY(
            sandbox
                .shell("mkdir -p work/toolchains theirs; echo x >theirs/file; cd work/toolchains; days=20;"
                       "for f in old/bazel-cache/a old/tensorflow-1/a new/tensorflow-2/a new/bazel-cache/a "
                       "new/bazel-cache/b new/tensorflow-3/a; do mkdir -p $(dirname $f); head -c 2M "
                       "/dev/zero >$f;"
                       "ln -s ../../../../theirs $f.link; days=$((days - 1)); touch -d \"$days days ago\" $f "
                       "$(dirname $f); done;"
                       "chmod a-w old/tensorflow-1")
                .succeeded());
        const auto leftWithin = [&](const QString &mebibytes) {
            run({.argv = {"sh", "-c", readText(":/scripts/trim-caches.sh"), "trim", sandbox.path("work"),
                          mebibytes, sandbox.path("work/toolchains/new/tensorflow-3")}});
            return sandbox.shell("cd work/toolchains; echo $(find * -type f | sort)").text();
        };
        QCOMPARE(leftWithin("13").count(u' '), 5);
        QCOMPARE(leftWithin("9"), "new/bazel-cache/a new/bazel-cache/b new/tensorflow-3/a old/bazel-cache/a");
        QCOMPARE(leftWithin("5"), "new/bazel-cache/b new/tensorflow-3/a");
        QCOMPARE(leftWithin("1"), "new/tensorflow-3/a");
        QCOMPARE(readText(sandbox.path("theirs/file")), "x\n");
    }

    void aNewLimitReachesTheNextBuild()
    {
        const Sandbox sandbox;
        const Situation situation =
            examine(sandbox.installation(), configOf("{'tensorflow': {'version': '2.16'}}"), desktop(), true);
        const auto next = [&] {
            Plan plan = planOf(situation);
            addTrimming(plan, situation, resolve(situation));
            return stepOf(plan, "trim-caches").argv;
        };
        VERIFY_CONTAINS(next(), "102400");
        VERIFY_FINE(sandbox.cli({"cache", "limit", "2"}));
        VERIFY_CONTAINS(next(), "2048");
        QCOMPARE(sandbox.cli({"cache", "limit", "lots"}).code, 2);
    }

    void theCachesMoveAndComeBackWithoutTouchingOtherFiles()
    {
        const Sandbox sandbox;
        for (const char *file :
             {"cache/sources/a", "cache/work/bazel-downloads/b", "cache/work/tools/c", "cache/not-ours"})
            sandbox.write(QString("home/") + file);
        {
            const auto block = blockBuilds(sandbox);
            const QString id = queueDoomedBuild(sandbox);
            VERIFY_CONTAINS(sandbox.cli({"cache", "move", "other"}).errors, "is queued or running");
            sandbox.cli({"cancel", id});
        }
        QCOMPARE(sandbox.cli({"cache", "move", sandbox.write("a file")}).code, 1);

        const QString moved =
            sandbox.cli({"cache", "move", "other", "--json"}).json().value("folder").toString();
        const auto filesIn = [&](const QString &folder) {
            return sandbox
                .shell("echo $(find " + folder + " -type f ! -name '*.lock' -printf '%f\\n' | sort)")
                .text();
        };
        QCOMPARE(filesIn(moved), "a b");
        QCOMPARE(filesIn("home/cache"), "not-ours");
        VERIFY_CONTAINS(sandbox.cli({"plan", "preset:rehearsal"}).output, moved + "/work/toolchains");

        VERIFY_FINE(sandbox.cli({"cache", "move"}));
        QCOMPARE(filesIn("home/cache"), "a b not-ours");
        QCOMPARE(filesIn(moved), QString());
    }

    void aFullDiskFailsEachSaveAndLosesNothing()
    {
        const Sandbox sandbox;
        const SmallDisk disk(sandbox, "1m");
        REQUIRE_DISK(disk);
        const QString wheel = makeWheel(sandbox, {.name = "small", .package = "small"});
        VERIFY_FINE(disk.cli({"config", "copy", "preset:latest", "mine"}));
        const QString before = disk.cli({"config", "show", "mine"}).output;

        disk.fill(0);
        for (const QStringList &save : QList<QStringList>{{"config", "set", "mine", "python.version", "3.11"},
                                                          {"config", "rename", "mine", "other"},
                                                          {"wheel", "add", wheel},
                                                          {"cache", "limit", "5"},
                                                          {"build", "mine", "--force", "--detach"}}) {
            const Answer answer = disk.cli(save);
            QCOMPARE(answer.code, 1);
            VERIFY_CONTAINS(answer.errors, "No space left on device");
        }
        QCOMPARE(disk.cli({"config", "show", "mine"}).output, before);
        for (const QStringList &listing : QList<QStringList>{{"wheel", "list"}, {"builds"}})
            QCOMPARE(disk.cli(listing).output, QString());

        disk.empty();
        VERIFY_FINE(disk.cli({"wheel", "add", wheel}));
    }
};

TFB_TEST(DiskTest);
#include "DiskTest.moc"

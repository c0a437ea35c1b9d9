#include "support/Builds.h"
#include "support/Mocks.h"
#include "support/SmallDisk.h"

#include "base/CachePart.h"

class DiskTest : public QObject
{
    Q_OBJECT

private slots:
    void whatWasUsedLongestAgoGoesFirstAndNoLinkIsFollowed()
    {
        const Sandbox sandbox;
        // Each toolchain's name is one digit, sixteen times.
        QVERIFY(
            sandbox
                .shell(R"(mkdir -p work/toolchains theirs; echo x >theirs/file; cd work/toolchains; days=20
            for f in mine/bazel-cache/a 1/bazel-cache/a 1/tensorflow-1/a 2/tensorflow-2/a 2/bazel-cache/a 2/bazel-cache/b 2/tensorflow-3/a \
                     3/bazel-cache/a 3/tensorflow-4/a; do
                f=$(echo $f | sed 's/^[0-9]/&&&&&&&&&&&&&&&&/'); mkdir -p $(dirname $f); head -c 2M /dev/zero >$f
                ln -s ../../../../theirs $f.link; days=$((days - 1)); touch -d "$days days ago" $f $(dirname $f)
            done; touch 3*/tensorflow-4/a; chmod a-w 1*/tensorflow-1)")
                .succeeded());
        const auto leftWithin = [&](const QString &mebibytes) {
            run({.argv = {"sh", "-c", readText(":/scripts/trim-caches.sh"), "trim", sandbox.path("work"),
                          mebibytes,
                          sandbox.path("work/toolchains/" + QString(16, u'2') + "/tensorflow-3")}});
            return sandbox.shell("cd work/toolchains; echo $(find [12]* -name '[ab]' | sort | cut -c16-)")
                .text();
        };
        QCOMPARE(leftWithin("17").count(u' '), 5);
        QCOMPARE(leftWithin("13"), "1/bazel-cache/a 2/bazel-cache/a 2/bazel-cache/b 2/tensorflow-3/a");
        QCOMPARE(leftWithin("9"), "2/bazel-cache/b 2/tensorflow-3/a");
        QCOMPARE(leftWithin("1"), "2/tensorflow-3/a");
        QCOMPARE(matchingPaths(sandbox.path(), "work/toolchains/{3*,mine}/*/a").size(), 3);
        QCOMPARE(readText(sandbox.path("theirs/file")), "x\n");
    }

    void onlyWhatIsOursGoesWhenTheCacheLeadsToSomebodysFolder_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("clean") << QStringList{"clean", "--all"};
        QTest::newRow("move") << QStringList{"cache", "move", "other"};
    }

    void onlyWhatIsOursGoesWhenTheCacheLeadsToSomebodysFolder()
    {
        QFETCH(const QStringList, command);
        const Sandbox sandbox;
        const QStringList theirs{"artifacts/a",
                                 "downloads/film",
                                 "installer/uv",
                                 "plan/a",
                                 "scratch/a",
                                 "sources/git/a",
                                 "sources/tensorflow-0123456789ab/a",
                                 "work/bazel/BUILD",
                                 "work/toolchains/arm/tensorflow-1/a",
                                 "work/tools/hammer/a"};
        // As 0.2.0 left them, without a mark.
        const QStringList ours{
            "downloads/0123456789ab/bazel-6.1.0-linux-x86_64", "sources/tensorflow-aaaaaaaaaaaa/configure",
            "sources/tensorflow-aaaaaaaaaaaa.commit",          "work/bazel-downloads/content_addressable/a",
            "work/toolchains/0123456789abcdef/bazel-cache/a",  "work/tools/gcc-0123456789ab/.get-gcc.done"};
        for (const QString &file : theirs + ours)
            sandbox.write("data/" + file);
        sandbox.link("home/cache", sandbox.path("data"));
        sandbox.cli({"log", queueDoomedBuild(sandbox), "--follow"});
        VERIFY_FINE(sandbox.cli(command));
        QCOMPARE(sandbox
                     .shell("cd data; find * -type f ! -name '*.lock' ! -name .made-by-tfbuilder ! -path "
                            "'tfbuilder-plan/*' | sort")
                     .text()
                     .split(u'\n'),
                 theirs);
    }

    void aNewLimitReachesTheNextBuild()
    {
        const Sandbox sandbox;

        const auto next = [&] {
            const Plan plan = planOf(examine(
                sandbox.installation(), configOf("{'tensorflow': {'version': '2.16'}}"), desktop(), true));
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
        const CacheParts parts(sandbox.installation().folders);
        for (const CachePart &part : {parts.sources, parts.bazelDownloads, parts.tools})
            claim(part);
        const Library library(sandbox.installation().folders);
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
                .shell("echo $(find " + folder
                       + " -type f ! -name '*.lock' ! -name .made-by-tfbuilder -printf '%f\\n' | sort)")
                .text();
        };
        QCOMPARE(filesIn(moved), "a b");
        library.describe(makeWheel(sandbox, {.prepare = "cp /bin/true tensorflow/a.so"}));
        QVERIFY(!QFile::exists(parts.scratch.path));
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
        // These fit in part, which at first is no error to the system.
        for (const QString &large : QStringList{"data", "a.so"}) {
            const QString path =
                makeWheel(sandbox, {.prepare = "head -c 1000000 /dev/urandom >tensorflow/" + large
                                               + "; head -c 40000 /dev/urandom >>tensorflow/" + large});
            VERIFY_CONTAINS(disk.cli({"wheel", "add", path}).errors, "No space left on device");
        }
        VERIFY_FINE(disk.cli({"wheel", "add", wheel}));
    }
};

TFB_TEST(DiskTest);
#include "DiskTest.moc"

#include "support/Test.h"

#include "base/FileLock.h"

#include <QRandomGenerator>

#include <csignal>
#include <sys/resource.h>

using namespace std::chrono_literals;

class BaseTest : public QObject
{
    Q_OBJECT

private slots:
    void rangesIncludeThePatchLevelsOfTheirEnds()
    {
        QVERIFY(within(Version(1, 13, 2), "1.4..1.13"));
        QVERIFY(within(Version(12), "12.0.."));
        QVERIFY(!within(Version(1, 14), "1.4..1.13"));
        QVERIFY(!within(Version(2, 1), "2.10"));
        QVERIFY(!within(Version(2, 10, 1), "2.9..2.10.0"));
        QVERIFY(!within(Version(), "..3"));
    }

    void anyTextSurvivesTheShell()
    {
        const QString letters = "ab '\"$`\\\n*;&|<>(){}!#~=-山";
        QRandomGenerator random(1);
        QStringList words;
        for (int i = 0; i < 300; ++i) {
            QString word;
            for (int length = random.bounded(9); length > 0; --length)
                word += letters[random.bounded(letters.size())];
            words << word;
        }
        const Outcome echoed = run({.argv = {"sh", "-c", "printf '%s\\0' " + shellLine(words)}});
        QCOMPARE(QString::fromUtf8(echoed.output.constData(), echoed.output.size() - 1).split(QChar::Null),
                 words);
    }

    void aProcessEndsInOneOfFiveWays()
    {
        QCOMPARE(run({.argv = {"sh", "-c", "read answer; exit 3"}}).exitCode, 3);
        QCOMPARE(run({.argv = {"/no/such/program"}}).ending, Outcome::NotStarted);
        QCOMPARE(run({.argv = {"sh", "-c", "kill -ILL $$"}}).ending, Outcome::Crashed);
        QCOMPARE(run({.argv = {"sleep", "60"}}, {.timeLimit = 50ms}).ending, Outcome::TimedOut);
        QCOMPARE(run({.argv = {"sleep", "60"}}, {.stopRequested = [] { return true; }}).ending,
                 Outcome::Stopped);
    }

    void aCleanEnvironmentHoldsOnlyWhatWasGiven()
    {
        QCOMPARE(run({.argv = {"env"}, .env = {{"A", "b c"}}, .inheritsEnvironment = false}).text(), "A=b c");
    }

    void aFailedWriteKeepsTheOldContent()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("file", "old");
        rlimit usual{};
        ::getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{10, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        ::setrlimit(RLIMIT_FSIZE, &tiny);
        const QString error = errorOf([&] { writeFile(path, QByteArray(100, 'x')); });
        ::setrlimit(RLIMIT_FSIZE, &usual);

        VERIFY_CONTAINS(error, "Cannot write " + path);
        QCOMPARE(readText(path), "old");
        QCOMPARE(matchingPaths(sandbox.path(), "*"), QStringList{path});
    }

    void aFolderWithPatternLettersIsTakenLiterally()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("a[1]*{b,c}/x.json");
        QCOMPARE(matchingPaths(folderOf(path), "*.json"), QStringList{path});
    }

    void badJsonIsExplained()
    {
        const Sandbox sandbox;
        VERIFY_CONTAINS(errorOf([&] { readJsonFile(sandbox.write("a", "{\n\"a\": 1,\n}")); }), "line 3");
        VERIFY_CONTAINS(errorOf([&] { readJsonFile(sandbox.write("a", "{\"format\": 2}")); }),
                        "newer version");
        VERIFY_CONTAINS(errorOf([&] { readJsonFile("/dev/zero"); }), "8 MiB");
    }

    void aLockIsHeldOnlyWhileItLives()
    {
        const Sandbox sandbox;
        {
            const FileLock lock(sandbox.path("lock"));
            QVERIFY(FileLock::isHeld(sandbox.path("lock")));
        }
        QVERIFY(!FileLock::isHeld(sandbox.path("lock")));
    }
};

TFB_TEST(BaseTest);
#include "BaseTest.moc"

#include "support/Test.h"

#include "run/Retries.h"

class RetriesTest : public QObject
{
    Q_OBJECT

    static QList<int> jobsAfterKills(Retries &retries)
    {
        QList<int> jobs;
        while (const auto next = retries.after("compiler-out-of-memory"))
            jobs << next->jobs;
        return jobs;
    }

private slots:
    void jobsAreHalvedUntilOneIsKilledThreeTimes()
    {
        Retries retries(16);
        QCOMPARE(jobsAfterKills(retries), (QList{8, 4, 2, 1, 1, 1, 1}));
        QCOMPARE(retries.afterQuietStretch().jobs, 2);
    }

    void aBuildSettlesAtTheJobsThatFit()
    {
        for (int fitting = 1; fitting < 16; ++fitting) {
            Retries retries(16);
            Retries::Try next;
            int kills = 0;
            for (std::chrono::minutes spent{0}; spent < std::chrono::hours(24);) {
                if (next.jobs == 0 || next.jobs > fitting) {
                    const auto retry = retries.after("compiler-out-of-memory");
                    QVERIFY(retry && ++kills <= 10);
                    next = retry.value_or(next);
                } else {
                    spent += next.stretch;
                    next = retries.afterQuietStretch();
                }
            }
        }
    }

    void onlyWhatMayPassByItselfIsTriedAgain()
    {
        Retries retries(0);
        QVERIFY(!retries.after("cudnn-not-found") && !retries.after("unknown"));
        const auto wait = [&] {
            return retries.after("download-network-failure").value_or(Retries::Try()).wait.count();
        };
        QCOMPARE(wait(), 5);
        QCOMPARE(wait(), 30);
        QVERIFY(!retries.after("download-network-failure"));
    }

    void aCrashIsTriedAgainThreeTimesWithTheSameJobs()
    {
        Retries retries(1);
        for (const char *kind : {"compiler-crashed", "bazel-server-died", "compiler-crashed"})
            QCOMPARE(retries.after(kind).value_or(Retries::Try{.jobs = -1}).jobs, 0);
        QVERIFY(!retries.after("compiler-crashed"));
    }
};

TFB_TEST(RetriesTest);
#include "RetriesTest.moc"

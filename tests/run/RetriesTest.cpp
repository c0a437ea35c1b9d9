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
    void jobsAreHalvedAndComeBackABoundedNumberOfTimes()
    {
        Retries retries(16);
        for (int round = 0; round < 3; ++round) {
            QCOMPARE(jobsAfterKills(retries), (round == 0 ? QList{8, 4, 2, 1, 1, 1, 1} : QList{8, 4, 2, 1}));
            QCOMPARE(retries.backToFullSpeed().jobs, 0);
        }
        QCOMPARE(jobsAfterKills(retries), QList<int>());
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

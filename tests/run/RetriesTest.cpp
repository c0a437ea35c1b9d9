#include "support/Test.h"

#include "run/Retries.h"

class RetriesTest : public QObject
{
    Q_OBJECT

    static QList<int> jobsAfterKills(Retries &retries)
    {
        QList<int> jobs;
        while (const auto next = retries.after(Retry::WithFewerJobs))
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
                    const auto retry = retries.after(Retry::WithFewerJobs);
                    QVERIFY(retry && ++kills <= 10);
                    next = retry.value_or(next);
                } else {
                    spent += next.stretch;
                    next = retries.afterQuietStretch();
                }
            }
        }
    }

    void aDownloadIsTriedTwiceMoreAfterLongerWaits()
    {
        Retries retries(0);

        const auto wait = [&] {
            return retries.after(Retry::AfterWaiting).value_or(Retries::Try()).wait.count();
        };
        QCOMPARE(wait(), 5);
        QCOMPARE(wait(), 30);
        QVERIFY(!retries.after(Retry::AfterWaiting));
    }

    void aCrashIsTriedAgainThreeTimesWithTheSameJobs()
    {
        Retries retries(1);
        for (const Retry kind : {Retry::AtOnce, Retry::AfreshWithFewerJobs, Retry::AtOnce})
            QCOMPARE(retries.after(kind).value_or(Retries::Try{.jobs = -1}).jobs, 0);
        QVERIFY(!retries.after(Retry::AtOnce));
    }
};

TFB_TEST(RetriesTest);
#include "RetriesTest.moc"

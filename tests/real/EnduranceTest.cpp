// Real kernels through a memory limit, a pause and a clean-up.

#include "support/Parts.h"

class EnduranceTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    QString slice(const QString &patch = "{}") const
    {
        const QJsonObject base = configWithParts("{'tensorflow': {'path': '" + partPath("slice")
                                                 + "'}, 'cuda': {'capabilities': '8.6'}}");
        return m_sandbox.writeConfig(mergePatched(base, objectOf(patch)));
    }

    QString cpuTimes() const
    {
        return m_sandbox
            .shell("for p in $(grep -l " + shellQuoted(m_sandbox.path("home/cache/work"))
                   + " /proc/[0-9]*/environ 2>/dev/null); do cut -d' ' -f1,14 ${p%environ}stat; done")
            .text();
    }

private slots:
    void initTestCase() { REQUIRE_PARTS(); }

    void aCompilerOverTheLimitDiesAndTheBuildEndsWellAfterAPause()
    {
        // Bazel alone takes more than this.
        const QString config = slice("{'resources': {'jobs': 2, 'memoryMiB': 200}}");
        const QString id =
            m_sandbox.cli({"build", config, "--force", "--detach", "--json"}).json().value("id").toString();
        QVERIFY(waitForLog(m_sandbox, id, "Going on with 1 job"));
        QTRY_VERIFY_WITH_TIMEOUT(!processesMentioning(m_sandbox.path()).filter("cicc").isEmpty(), 120'000);

        QCOMPARE(m_sandbox.cli({"pause", id, "--json"}).json().value("state"), "paused");
        QTest::qWait(200);
        const QString before = cpuTimes();
        QVERIFY(before.count(u'\n') >= 2);
        QTest::qWait(1000);
        QCOMPARE(cpuTimes(), before);
        VERIFY_CONTAINS(m_sandbox.cli({"clean"}).errors, "is queued or running");

        QCOMPARE(m_sandbox.cli({"continue", id, "--json"}).json().value("state"), "running");
        m_sandbox.cli({"log", id, "--follow"});
        const BuildRecord build = BuildStore(m_sandbox.installation().folders).load(id);
        QCOMPARE(nameOf(build.state), "succeeded");
        QVERIFY(build.peakMemoryMiB > 200);
    }

    void aCleanUpKeepsWhatWasCompiledAndAThoroughOneOnlyTheResults()
    {
        const QString workspaces = "home/cache/work/toolchains/*/tensorflow-*";
        QCOMPARE(matchingPaths(m_sandbox.path(), workspaces).size(), 1);
        VERIFY_FINE(m_sandbox.cli({"clean"}));
        QCOMPARE(matchingPaths(m_sandbox.path(), workspaces), QStringList());
        const Answer again = m_sandbox.cli({"build", slice(), "--json"});
        VERIFY_FINE(again);
        QCOMPARE(fromJson<CacheHits>(again.json().value("cacheHits")).ranHere, 0);

        m_sandbox.write("home/cache/not-ours");
        VERIFY_FINE(m_sandbox.cli({"clean", "--all"}));
        QVERIFY(m_sandbox.shell("du -sm home/cache").text().section(u'\t', 0, 0).toInt() < 5);
        QVERIFY(QFile::exists(m_sandbox.path("home/cache/not-ours")));
        QVERIFY(QFile::exists(again.json().value("artifacts")[0]["path"].toString()));
    }
};

TFB_TEST(EnduranceTest);
#include "EnduranceTest.moc"

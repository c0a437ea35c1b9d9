// Kills the window and the supervisor at seeded moments of real builds.
// TFBUILDER_KILLS sets how often, and TFBUILDER_SEED the moments.

#include "support/Builds.h"
#include "support/Mocks.h"
#include "support/Parts.h"

#include <QProcess>
#include <QRandomGenerator>

#include <csignal>

class KillTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    App m_app{m_sandbox.installation()};
    QRandomGenerator m_random{static_cast<quint32>(qEnvironmentVariableIntValue("TFBUILDER_SEED"))};
    QSet<QString> m_promised; ///< configurations and wheels that were once seen stored
    QMap<QString, int> m_hits;

    QString startBuild(int round) const
    {
        // Another capability leaves work for every step.
        const QString config = m_sandbox.writeConfig(
            configWithParts("{'tensorflow': {'version': 'rehearsal'}, 'cuda': {'capabilities': '"
                            + QStringList{"7.0", "7.5", "8.0", "8.6"}.at(round % 4) + "'}}"));
        return m_sandbox.cli({"build", config, "--detach", "--json"}).json().value("id").toString();
    }

    /// At a random step, since most are over in a moment, and then after a random while.
    void awaitRandomMoment(const QString &id)
    {
        const qsizetype step = m_random.bounded(12);
        const auto hasComeSoFar = [&] {
            const BuildRecord record = m_app.builds.load(id);
            return isFinished(record.state)
                   || std::ranges::count(record.steps, State::Succeeded, &StepRecord::state) >= step;
        };
        while (!hasComeSoFar())
            QThread::msleep(2);
        QThread::msleep(m_random.bounded(m_random.bounded(2) == 0 ? 60 : 2500));
    }

    void killAWindow(int round)
    {
        const QString name = "w" + QString::number(round);
        QProcess window;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TFBUILDER_HOME", m_sandbox.path("home"));
        window.setProcessEnvironment(environment);
        window.start(
            QCoreApplication::applicationDirPath() + "/tfbuilder",
            {m_sandbox.write(name + ".json", compactJson(objectOf("{'tensorflow': {'version': '2.16'}}"))),
             makeWheel(m_sandbox, {.name = name, .package = name})});
        QVERIFY(window.waitForStarted());
        QVERIFY2(!window.waitForFinished(m_random.bounded(400)), window.readAllStandardError());
        window.kill();
        window.waitForFinished();
    }

    void checkStores()
    {
        const auto configs = m_app.configs.list();
        const auto library = m_app.library.list();
        const auto builds = m_app.builds.list();
        QCOMPARE(textsOf(configs.problems + library.problems + builds.problems), QStringList());
        for (const Artifact &artifact : library.artifacts)
            QCOMPARE(sha256OfFile(artifact.path), artifact.sha256);

        const QStringList stored =
            mapped(configs.configs, &Config::name) + mapped(library.artifacts, &Artifact::sha256);
        for (const BuildRecord &build : builds.builds) {
            QVERIFY2(build.state != State::Failed,
                     qPrintable(readText(m_app.builds.logPath(build.id)).right(1500)));
            for (const ArtifactRecord &artifact : build.artifacts)
                m_promised << artifact.sha256;
        }
        const QSet<QString> now(stored.begin(), stored.end());
        QVERIFY(now.contains(m_promised));
        m_promised = now;
    }

private slots:
    void initTestCase() { REQUIRE_PARTS(); }

    void nothingIsLostCorruptOrLeftRunningAndTheBuildResumes()
    {
        const int kills = qEnvironmentVariableIsSet("TFBUILDER_KILLS")
                              ? qEnvironmentVariableIntValue("TFBUILDER_KILLS")
                              : 12;
        QString id;
        for (int round = 0, killed = 0; killed < kills; ++round) {
            id = startBuild(round);
            killAWindow(round);
            ++m_hits["the window"];
            ++killed;
            QVERIFY(m_app.builds.load(id).state != State::Interrupted);

            awaitRandomMoment(id);
            const BuildProcesses processes = processesOf(m_sandbox, id);
            // Without its keeper too, as in a crash of the machine; the next build then clears up.
            const bool withKeeper =
                processes.keeper > 0 && m_random.bounded(5) == 0 && ::kill(processes.keeper, SIGKILL) == 0;
            if (processes.supervisor > 0 && ::kill(processes.supervisor, SIGKILL) == 0) {
                ++m_hits[m_app.builds.load(id).runningStep().value_or(StepRecord{"no step"}).id];
                ++killed;
            }
            QTRY_VERIFY_WITH_TIMEOUT(isFinished(m_app.builds.load(id).state), 40'000);
            if (!withKeeper)
                QTRY_COMPARE(processesMentioning(m_sandbox.path()), QStringList());
            checkStores();
            if (QTest::currentTestFailed())
                return;

            // So that the steps which are done only once are hit too.
            if (m_random.bounded(4) == 0)
                VERIFY_FINE(m_sandbox.cli({"clean", "--all"}));
        }
        qInfo() << "Killed:" << m_hits;

        const Answer resumed = m_sandbox.cli({"resume", id, "--json"});
        VERIFY_FINE(resumed);
        QCOMPARE(m_app.library.find(resumed.json().value("artifacts")[0]["sha256"].toString())
                     .info.capabilities.size(),
                 1);
        QTRY_COMPARE(processesMentioning(m_sandbox.path()), QStringList());
    }
};

TFB_TEST(KillTest);
#include "KillTest.moc"

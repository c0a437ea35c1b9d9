// Builds in a real engine, started as root and used by an ordinary user.

#include "run/ContainerStep.h"
#include "support/Engine.h"
#include "support/Mocks.h"
#include "support/Parts.h"

class DockerTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<TestEngine> m_engine;
    Sandbox m_sandbox{"my home 日本語"};

    Answer asUser(const QStringList &arguments, const QByteArray &input = {}) const
    {
        Variables env = m_sandbox.environment();
        env.insert({{"DOCKER_HOST", m_engine->host()},
                    {"HOME", m_sandbox.path()},
                    {"PATH", partPath("micromamba/prefix/bin:") + qEnvironmentVariable("PATH")}});
        const Outcome outcome = run({.argv = QStringList{"setpriv", "--reuid=nobody", "--regid=nogroup",
                                                         "--clear-groups", m_sandbox.path("tfbuilder-cli")}
                                             + arguments,
                                     .env = env,
                                     .cwd = m_sandbox.path(),
                                     .input = input});
        return {outcome.exitCode, QString::fromUtf8(outcome.output), QString::fromUtf8(outcome.errors)};
    }

    QString config(const QString &patch) const
    {
        const QJsonObject base =
            objectOf("{'tensorflow': {'version': 'rehearsal'}, 'cuda': {'version': '12.2', 'capabilities': "
                     "'8.6'}, 'docker': {'baseImage': 'plain-debian', 'network': 'host'}}");
        return m_sandbox.writeConfig(mergePatched(base, objectOf(patch)));
    }

    QString containers() const { return m_engine->docker({"ps", "--all", "--format={{.Names}}"}).text(); }

private slots:
    void initTestCase()
    {
        REQUIRE_PARTS();
        // Logs that turn over quickly, as many an engine is set up.
        m_engine = std::make_unique<TestEngine>(QStringList{"--log-opt=max-size=4k", "--log-opt=max-file=2"});
        REQUIRE_ENGINE(m_engine);
        QVERIFY(m_engine->docker({"import", partPath("rootfs/image.tar"), "plain-debian"}).succeeded());
        QVERIFY(m_engine->docker({"create", "--name=somebody-elses", "plain-debian", "true"}).succeeded());
        QVERIFY(m_sandbox
                    .shell("cp " + shellQuoted(m_sandbox.installation().program)
                           + " .; chown -R nobody:nogroup .")
                    .succeeded());
    }

    void cleanupTestCase() { m_engine.reset(); }

    void theRehearsalBuildsInOurImageAndTheWheelIsTheUsers()
    {
        const Answer built = asUser({"build", config("{}"), "--json"});
        VERIFY_FINE(built);
        QCOMPARE(containers(), "somebody-elses");
        QCOMPARE(m_sandbox.shell("find my* ! -user nobody").text(), QString());
        // Nothing was compiled outside the container.
        const QString work = shellQuoted(m_sandbox.installation().folders.work);
        QCOMPARE(m_sandbox.shell("find " + work + " -type f ! -name .made-by-tfbuilder").text(), QString());

        const QString wheel = built.json().value("artifacts")[0]["path"].toString();
        QCOMPARE(inspectWheel(wheel, m_sandbox.path("scratch")).capabilities, QStringList{"sm_86"});
        VERIFY_FINE(asUser({"envs", "create", "venv"}));
        VERIFY_FINE(asUser({"envs", "create", "conda", "--conda"}));
        for (const char *folder : {"venv", "conda"})
            VERIFY_CONTAINS(asUser({"install", wheel, folder}).output, "CPU: import: passed");
    }

    void aBuildForTheCpuAloneRunsThereToo()
    {
        const Answer built = asUser({"build", config("{'cuda': {'enabled': false}}"), "--json"});
        VERIFY_FINE(built);
        QVERIFY(!built.errors.contains("nvcc"));
        const QString wheel = built.json().value("artifacts")[0]["path"].toString();
        VERIFY_FINE(asUser({"envs", "create", "for-cpu"}));
        VERIFY_CONTAINS(asUser({"install", wheel, "for-cpu"}).output, "built for the CPU alone");
    }

    void editsInTheShellOfAContainerBecomeAPatch()
    {
        writeStandInCheckout(m_sandbox, "tf");
        m_sandbox.shell("chown -R nobody:nogroup tf");
        const Answer built =
            asUser({"build", config("{'tensorflow': {'path': 'tf'}, 'cuda': {'enabled': false}}"), "--json"});
        VERIFY_FINE(built);
        const QString id = built.json().value("id").toString();
        VERIFY_FINE(asUser({"shell", id}, "echo '# typed' >>BUILD"));
        const Answer resumed = asUser({"resume", id, "--json"});
        VERIFY_FINE(resumed);
        VERIFY_CONTAINS(readText(resumed.json().value("sourceFolder").toString() + "/BUILD"), "# typed");
    }

    void aStepHasAnInitAndLosesNoOutputToTheEnginesLogRotation()
    {
        const Sandbox sandbox;
        Plan plan = planOf(situationOf(configOf("{'tensorflow': {'version': '2.16'}, 'docker': {'image': "
                                                "'plain-debian', 'network': 'none'}}"),
                                       desktop("{'docker': {'cores': 1}}")));
        plan.filesFolder = folderOf(sandbox.write("files/none"));
        const Docker docker(m_engine->host(), "rotation");
        const auto removeVolume = qScopeGuard([&] { docker.removeEverything(); });
        QByteArray output;
        // It has ended before we attach, so all of it is read back from the engine's log.
        const Outcome outcome = runInContainer(
            docker, plan, {.argv = {"sh", "-c", "seq 20000; cat /proc/1/comm"}, .usersEnvironment = true}, {},
            {.onOutput = [&](const QByteArray &bytes) { output += bytes; }});
        QVERIFY(outcome.succeeded());
        QCOMPARE(output.count('\n'), 20'001);
        VERIFY_CONTAINS(output.right(20), "init");
    }

    void cancelLeavesNoContainer()
    {
        // The second use of the image is examined before the build, and it has no compiler of that name.
        QCOMPARE(asUser({"check", config("{'compiler': {'path': '/usr/bin/clang'}}"), "--json"})
                     .findings()
                     .value(0)
                     .kind,
                 "configure-answer-rejected");

        const QString id = asUser({"build", config("{'cuda': {'capabilities': '5.0 6.0 7.0 7.5 8.0 9.0'}}"),
                                   "--detach", "--json"})
                               .json()
                               .value("id")
                               .toString();
        QVERIFY(waitForLog(m_sandbox, id, "Starting local Bazel server"));
        QVERIFY(containers().contains(u'\n'));
        QTRY_VERIFY_WITH_TIMEOUT(
            asUser({"builds", id, "--json"}).json().value("progress")["memoryMiB"].toInt() > 50, 30'000);
        QCOMPARE(asUser({"pause", id, "--json"}).json().value("state"), "paused");
        VERIFY_CONTAINS(m_engine->docker({"ps"}).text(), "(Paused)");
        QCOMPARE(asUser({"cancel", id, "--json"}).json().value("state"), "cancelled");
        QCOMPARE(containers(), "somebody-elses");
        VERIFY_FINE(asUser({"resume", id}));
    }

    void aThoroughCleanUpRemovesOnlyWhatIsOurs()
    {
        QVERIFY(m_engine->docker({"volume", "create", "tfbuilder-of-another"}).succeeded());
        const QJsonArray parts = asUser({"clean", "--dry-run", "--json"}).json().value("diskUse").toArray();
        for (const qsizetype fromEnd : {1, 2})
            QVERIFY(parts.at(parts.size() - fromEnd)["bytes"].toInteger() > 100 * mebibyte);
        VERIFY_FINE(asUser({"clean", "--all"}));
        QCOMPARE(m_engine->docker({"volume", "ls", "--quiet"}).text(), "tfbuilder-of-another");
        QCOMPARE(m_engine->docker({"images", "--format={{.Repository}}"}).text(), "plain-debian");
        QCOMPARE(containers(), "somebody-elses");
    }

    void anAbsentEngineGetsOneClearSentence()
    {
        const Answer answer = m_sandbox.cli({"build", config("{}"), "--json"});
        QCOMPARE(answer.code, 1);
        QCOMPARE(kindsOf(answer.findings()), QStringList{"docker-daemon-not-running"});
    }
};

TFB_TEST(DockerTest);
#include "DockerTest.moc"

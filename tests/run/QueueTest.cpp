// Real supervisors, on builds that end at once.

#include "support/Builds.h"
#include "support/Mocks.h"

#include "app/Comparison.h"
#include "base/Parallel.h"

#include <csignal>
#include <numeric>

class QueueTest : public QObject
{
    Q_OBJECT

private slots:
    void buildsTakeTheirTurnsInTheOrderGiven()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        auto block = blockBuilds(sandbox);
        for (int i = 0; i < 4; ++i)
            queueDoomedBuild(sandbox);
        VERIFY_FINE(sandbox.cli({"queue", "move", "3", "1"}));
        VERIFY_FINE(sandbox.cli({"queue", "move", "1", "99"}));
        VERIFY_FINE(sandbox.cli({"cancel", "4"}));
        QCOMPARE(app.queue.waiting(), (QStringList{"3", "2", "1"}));
        QCOMPARE(sandbox.cli({"queue", "move", "4", "1"}).code, 2);

        block.reset();
        QTRY_COMPARE_WITH_TIMEOUT(app.builds.load("1").state, State::Failed, 30'000);
        QVERIFY(app.builds.load("3").finished <= app.builds.load("2").started);
        QVERIFY(app.builds.load("2").finished <= app.builds.load("1").started);
    }

    void errorsThatWereOverruledAreOnlySuspects()
    {
        const Sandbox sandbox;
        const QString id = queueDoomedBuild(sandbox, "{'compiler': {'path': '/none'}}");
        sandbox.cli({"log", id, "--follow"});
        BuildRecord record = BuildStore(sandbox.installation().folders).load(id);
        QCOMPARE(std::ranges::count(record.findings, Severity::Error, &Finding::severity), 1);
        const auto offersToResume = [&] {
            return std::ranges::any_of(record.findingsToShow(), [](const Finding &finding) {
                return finding.fix && finding.fix->patch;
            });
        };
        QVERIFY(offersToResume());
        record.state = State::Running;
        QVERIFY(!offersToResume());
    }

    void aBuildKeepsItsSettingsAndTwoCanBeCompared()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        app.configs.add(
            configOf("{'name': 'a', 'tensorflow': {'path': '/none'}, 'cuda': {'capabilities': '7.5'}}"));
        auto block = blockBuilds(sandbox);
        VERIFY_FINE(sandbox.cli({"build", "a", "--force", "--detach"}));
        VERIFY_FINE(sandbox.cli({"config", "set", "a", "cuda.capabilities", "8.6"}));
        block.reset();
        sandbox.cli({"build", "a", "--force"});

        QCOMPARE(sandbox.cli({"compare", "1", "2"}).output, "cuda.capabilities  7.5  8.6\n");
        QVERIFY2(settingsOf(app.builds, "1").contains("resources.jobs"), "What was automatic is kept too.");
    }

    void aLostOrTerminatedSupervisorIsInterruptedAndHoldsNobodyUp()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        auto block = blockBuilds(sandbox);
        for (const auto &[id, signal] : {std::pair("1", SIGKILL), {"2", SIGTERM}}) {
            queueDoomedBuild(sandbox);
            QTRY_VERIFY(QFile::exists(app.builds.pathOf(id, "reserve")));
            const pid_t supervisor = processesOf(sandbox, id).supervisor;
            QVERIFY(supervisor > 0);
            ::kill(supervisor, signal);
            QTRY_COMPARE(app.builds.load(id).state, State::Interrupted);
        }
        sandbox.write("home/data/builds/queue.json", "{damaged");
        block.reset();
        const QString next = queueDoomedBuild(sandbox);
        QTRY_COMPARE_WITH_TIMEOUT(app.builds.load(next).state, State::Failed, 30'000);
    }

    void twentyCommandLinesAtOnceLeaveTheStoresConsistent()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        app.configs.add(configOf("{'name': 'shared', 'tensorflow': {'version': '2.16'}}"));
        const QString wheel = makeWheel(sandbox, {.name = "same", .package = "same"});
        const auto block = blockBuilds(sandbox);
        QList<int> numbers(20);
        std::iota(numbers.begin(), numbers.end(), 0);

        const QStringList ids = mappedInParallel(numbers, [&](int number) {
            const QString name = "V" + QString::number(number);
            sandbox.write(name + "/pyvenv.cfg", "home = /usr/bin\nversion = 3.11.2\n");
            sandbox.link(name + "/bin/python", "/usr/bin/python3");
            sandbox.cli({"config", "set", "shared", "environment." + name, "x"});
            sandbox.cli({"config", "copy", "preset:latest"});
            sandbox.cli({"wheel", "add", wheel});
            sandbox.cli({"envs", "add", name});
            const QString id = queueDoomedBuild(sandbox);
            sandbox.cli({"queue", "move", id, "1"});
            return id;
        });
        QCOMPARE(app.configs.load("shared").environment().size(), 20);
        QCOMPARE(app.configs.list().configs.size(), 21);
        QCOMPARE(app.library.list().artifacts.size(), 1);
        QCOMPARE(app.environments.list().size(), 20);
        QCOMPARE(sortedUnique(ids).size(), 20);
        QCOMPARE(sortedUnique(app.queue.waiting()), sortedUnique(ids));
        for (const QString &id : ids)
            app.builds.requestCancel(id);
    }

    void aDamagedOrNewerRecordHidesNoOtherAndStaysAsItIs()
    {
        const Sandbox sandbox;
        const QString newer = sandbox.write("home/data/builds/1/record.json", "{\"format\": 99}");
        sandbox.write("home/data/builds/2/record.json", "{\"id\": 2}");
        QCOMPARE(queueDoomedBuild(sandbox), "3");
        const Answer listed = sandbox.cli({"builds", "--json"});
        QCOMPARE(listed.json().value("builds").toArray().size(), 1);
        QCOMPARE(kindsOf(listed.findings()), QStringList(2, "file-damaged"));
        VERIFY_CONTAINS(listed.findings().value(1).message.text(), "2/record.json");
        QCOMPARE(readText(newer), "{\"format\": 99}");
    }
};

TFB_TEST(QueueTest);
#include "QueueTest.moc"

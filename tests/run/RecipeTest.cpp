// The runner, on a recipe that has nothing to do with TensorFlow.

#include "support/Test.h"

#include "run/Sample.h"
#include "run/Supervisor.h"

namespace {

/// Reads a shopping list, and then buys what is on it. The shop is closed at the first try.
class Shopping : public Recipe
{
public:
    Shopping(const Sandbox &sandbox, RunningBuild &build)
        : m_sandbox(sandbox)
        , m_build(build)
    {
    }

    Findings check() const override
    {
        return m_items.contains("unicorn") ? Findings{{.kind = "not-for-sale"}} : Findings();
    }

    Plan plan() const override
    {
        Plan plan{.filesFolder = m_sandbox.path("files")};
        plan.steps << Step{.id = "read",
                           .stage = "home",
                           .argv = {"cat", m_sandbox.path("list")},
                           .result = m_sandbox.path("read")};
        const QString buy =
            R"sh(mkdir "$0.tried" 2>/dev/null && kill -9 $$; echo "got 1 of 2: $0"; sleep 1.6; cp home/data/builds/1/samples seen; echo "$0 $*" >>basket)sh";
        for (const QString &item : m_items.isEmpty() ? QStringList{"something"} : m_items) {
            plan.steps << Step{.id = item,
                               .stage = "shop",
                               .argv = {"sh", "-c", buy, item},
                               .cwd = m_sandbox.path(),
                               .jobs = {.count = 4, .option = "hands="},
                               .progressPattern = R"(got (\d+) of (\d+): (.*))",
                               .retries = {{"compiler-out-of-memory", Retry::WithFewerJobs}}};
        }
        return plan;
    }

    void learn(const QString &stage, const Plan &plan) override
    {
        if (stage == "home")
            m_items = readText(plan.steps.first().result).split(u' ');
        else
            m_build.record.artifacts << ArtifactRecord{.path = m_sandbox.path("basket")};
    }

private:
    const Sandbox &m_sandbox;
    RunningBuild &m_build;
    QStringList m_items;
};

} // namespace

class RecipeTest : public QObject
{
    Q_OBJECT

    static BuildRecord shop(const Sandbox &sandbox, const QString &list)
    {
        sandbox.write("list", list);
        const BuildStore builds(sandbox.installation().folders);
        const FileLock alive(builds.pathOf("1", "lock"));
        builds.save({.id = "1"});
        Supervisor(sandbox.installation(), "1").supervise([&](const Installation &, RunningBuild &build) {
            return std::make_unique<Shopping>(sandbox, build);
        });
        return builds.load("1");
    }

private slots:
    void itLearnsPlansAgainRetriesAndCounts()
    {
        const Sandbox sandbox;
        const BuildRecord record = shop(sandbox, "tea rice");
        QCOMPARE(record.state, State::Succeeded);
        QCOMPARE(mapped(record.steps, &StepRecord::id), (QStringList{"read", "tea", "rice"}));
        QCOMPARE(readText(record.artifacts.value(0).path), "tea hands=2\nrice hands=2\n");
        VERIFY_CONTAINS(readText(sandbox.path("seen")), R"({"activity":"tea","done":1,"total":2})");
    }

    void whatAStageTeachesIsCheckedBeforeTheNext()
    {
        const Sandbox sandbox;
        const BuildRecord record = shop(sandbox, "tea unicorn");
        QCOMPARE(record.state, State::Failed);
        QCOMPARE(kindsOf(record.findings), QStringList{"not-for-sale"});
        QVERIFY(!QFile::exists(sandbox.path("basket")));
    }
};

TFB_TEST(RecipeTest);
#include "RecipeTest.moc"

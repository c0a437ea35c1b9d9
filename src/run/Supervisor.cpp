#include "run/Supervisor.h"

#include "base/Files.h"
#include "base/Interruption.h"
#include "base/JsonFile.h"

#include "run/Descendants.h"
#include "run/Executor.h"
#include "run/Queue.h"
#include "secrets/LoginStore.h"

#include <QThread>

#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace tfb {
namespace {

/// Unwinds a build that ends early; the record already says why.
struct Ended : std::exception
{
    explicit Ended(State state)
        : state(state)
    {
    }
    State state;
};

// Every child inherits all three.
void giveWayToTheDesktop()
{
    constexpr int lowestBestEffort = (2 << 13) | 7;
    ::setpriority(PRIO_PROCESS, 0, 10);
    ::syscall(SYS_ioprio_set, 1, 0, lowestBestEffort);
    // If the system itself runs out of memory, it then picks the largest of ours.
    if (QFile score("/proc/self/oom_score_adj"); score.open(QIODevice::WriteOnly))
        score.write("800");
}

} // namespace

Supervisor::Supervisor(Installation installation, const QString &id)
    : m_installation(std::move(installation))
    , m_store(m_installation.folders)
    , m_record(m_store.load(id))
    , m_credentials(Credentials::takeFromEnvironment(LoginStore(m_installation.folders).list()))
    , m_log(m_store.logPath(id), m_credentials.spellings())
    , m_build{.record = m_record, .log = m_log}
    , m_runner(m_installation.folders, m_record, m_log, m_credentials)
{
    if (m_record.state != State::Queued)
        throw InputError(
            Sentence("build-already-supervised", "Build %1 is not waiting for a supervisor.").arg(id));
}

void Supervisor::supervise(const RecipeMaker &makeRecipe)
{
    catchInterruptions();
    adoptOrphans();
    giveWayToTheDesktop();
    try {
        // Deleted at the end, so that even on a full disk there is room to say what happened.
        writeFile(m_store.pathOf(m_record.id, "reserve"), QByteArray(256LL * 1024, '\0'));
        waitForTurn();
        if (!m_record.isBrief)
            endLeftovers(m_installation.folders.work);
        follow(*makeRecipe(m_installation, m_build));
        finish(State::Succeeded);
    } catch (const Ended &ended) {
        finish(ended.state);
    } catch (const Error &error) {
        const bool diskIsFull = error.message().text().contains(qt_error_string(ENOSPC));
        m_record.findings.prepend(
            {.kind = diskIsFull ? "disk-full" : "build-failed", .message = error.message()});
        finish(State::Failed);
    }
}

// One build at a time has the sources, tools and workspaces to itself, and one brief one the scratch folder.
void Supervisor::waitForTurn()
{
    const Queue queue(m_installation.folders);
    const QString lock =
        m_record.isBrief ? m_store.folder() + "/brief.lock" : m_installation.folders.workLock();
    while (!m_workLock) {
        stopIfWanted();
        if (queue.isTurnOf(m_record.id))
            m_workLock = FileLock::tryFor(lock, {});
        if (!m_workLock)
            QThread::msleep(500);
    }
    m_record.state = State::Running;
    m_record.started = QDateTime::currentDateTimeUtc();
    m_store.save(m_record);
}

void Supervisor::stopIfWanted() const
{
    if (const std::optional<State> state = m_runner.stopWanted())
        throw Ended(*state);
}

void Supervisor::follow(Recipe &recipe)
{
    QStringList stagesDone;
    const auto nextIn = [&](const Plan &plan) {
        return firstThat(plan.steps, [&](const Step &step) { return !stagesDone.contains(step.stage); });
    };
    for (Plan plan = checkAndPlan(recipe); const std::optional<Step> next = nextIn(plan);) {
        writePlanFiles(plan);
        for (const Step &step : plan.steps) {
            if (step.stage == next->stage)
                runStep(plan, step, recipe);
        }
        recipe.learn(next->stage, plan);
        stagesDone << next->stage;
        if (nextIn(plan))
            plan = checkAndPlan(recipe);
    }
}

Plan Supervisor::checkAndPlan(const Recipe &recipe)
{
    m_record.findings = recipe.check();
    if (hasError(m_record.findings) && !m_record.forced)
        throw Ended(State::Failed);
    // The user has overruled them, so they are suspects if the build fails, and no more.
    for (Finding &finding : m_record.findings)
        finding.severity = std::max(finding.severity, Severity::Warning);
    m_record.findings = m_build.notes + m_record.findings;

    const Plan plan = recipe.plan();
    writeJsonFile(m_store.pathOf(m_record.id, "plan.json"), toJson(plan));
    m_record.steps.removeIf([](const StepRecord &step) { return step.state == State::Queued; });
    const QStringList done = mapped(m_record.steps, &StepRecord::id);
    for (const Step &step : plan.steps) {
        // Throws now, not hours in, if a secret is missing.
        m_credentials.variablesFor(step.logins);
        if (!done.contains(step.id))
            m_record.steps << StepRecord{.id = step.id, .title = step.title};
    }
    return plan;
}

void Supervisor::runStep(const Plan &plan, const Step &step, Recipe &recipe)
{
    stopIfWanted();
    StepRecord &record = *std::ranges::find(m_record.steps, step.id, &StepRecord::id);
    m_log.say("==> " + step.title.text());
    record = {.id = step.id,
              .title = step.title,
              .state = State::Running,
              .line = m_log.lines(),
              .offset = m_log.size(),
              .started = QDateTime::currentDateTimeUtc()};
    m_store.save(m_record);

    const Findings causes = m_runner.run(plan, step, recipe);
    stopIfWanted();
    if (!causes.isEmpty()) {
        m_record.findings = recipe.explain(causes) + m_record.findings;
        throw Ended(State::Failed);
    }
    record.state = State::Succeeded;
    record.finished = QDateTime::currentDateTimeUtc();
    m_record.hasWorkspace |= plan.shell && plan.shell->fromStep == step.id;
}

void Supervisor::finish(State state)
{
    endDescendants();
    m_store.removeWorkingFiles(m_record.id);
    m_record.state = state;
    m_record.finished = QDateTime::currentDateTimeUtc();
    for (StepRecord &step : m_record.steps) {
        if (step.state == State::Running) {
            step.state = state;
            step.finished = m_record.finished;
        }
    }
    const QString cause = m_record.cause();
    m_log.say("==> " + labelOf(state) + (cause.isEmpty() ? cause : ": " + cause));
    m_store.save(m_record);
}

} // namespace tfb

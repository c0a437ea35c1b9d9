#include "run/StepRunner.h"

#include "base/Interruption.h"
#include "knowledge/Failures.h"
#include "logs/Diagnose.h"
#include "run/ContainerStep.h"
#include "run/Descendants.h"
#include "run/Executor.h"

#include <QDeadlineTimer>
#include <QThread>

namespace tfb {

StepRunner::StepRunner(const Folders &folders, BuildRecord &record, BuildLog &log,
                       const Credentials &credentials)
    : m_folders(folders)
    , m_store(folders)
    , m_record(record)
    , m_log(log)
    , m_credentials(credentials)
    , m_guard(folders)
{
}

bool StepRunner::isCancelled() const
{
    return wasInterrupted() || m_store.cancelRequested(m_record.id);
}

void StepRunner::followPause(const Plan &plan, bool wanted)
{
    if (wanted == (m_record.state == State::Paused))
        return;
    if (!plan.container)
        pauseDescendants(wanted);
    else if (!pauseContainer(Docker(plan.container->host, m_folders.id()), wanted) && wanted)
        return;
    m_record.state = wanted ? State::Paused : State::Running;
    m_store.save(m_record);
}

Outcome StepRunner::attempt(const Plan &plan, Step step, const Resolved &resolved, int fewerJobs)
{
    QDeadlineTimer slowStretch(QDeadlineTimer::Forever);
    if (fewerJobs > 0) {
        step.argv << "--jobs=" + QString::number(fewerJobs);
        slowStretch.setRemainingTime(Retries::slowStretch());
    }
    // With one job there is no fewer to go on with, and swap may yet see it through. A container has its
    // own limit.
    const bool isLimited =
        step.compiles && !plan.container && (fewerJobs > 0 ? fewerJobs : resolved.jobs) > 1;
    const auto shouldStop = [&] {
        const bool isOver = isCancelled() || !m_log.problem().isEmpty();
        // A step with a time limit would use it up; the next one pauses instead.
        followPause(plan, !isOver && step.timeLimitSeconds == 0 && m_store.pauseRequested(m_record.id));
        if (m_record.state == State::Paused)
            return false;
        m_guard.look(isLimited ? resolved.memoryMiB : 0);
        return isOver || m_guard.diskIsNearlyFull() || slowStretch.hasExpired();
    };
    m_log.say("$ " + shellLine(step.argv));
    const Outcome outcome = execute(plan, step, m_credentials.variablesFor(step.logins), m_folders,
                                    {.timeLimit = std::chrono::seconds(step.timeLimitSeconds),
                                     .onOutput = [this](const QByteArray &bytes) { m_log.append(bytes); },
                                     .stopRequested = shouldStop});
    followPause(plan, false);
    m_log.flush();
    if (!m_log.problem().isEmpty())
        throw Error(m_log.problem());
    if (!plan.container)
        m_record.peakMemoryMiB = m_guard.peakMemoryMiB();
    return outcome;
}

Findings StepRunner::causesOf(const Step &step, const Outcome &outcome, qint64 logOffset, qint64 logLine)
{
    if (m_guard.diskIsNearlyFull()) {
        Finding finding = findingOfKind("disk-full");
        finding.message = Tr::tr("The build was stopped because the disk is nearly full.");
        return {finding};
    }
    const Findings causes = diagnose(LogFile(m_store.logPath(m_record.id)), logOffset);
    if (m_guard.takeKill() && causes.value(0).kind != "compiler-out-of-memory")
        return {findingOfKind("compiler-out-of-memory")};
    if (!causes.isEmpty())
        return causes;
    return {{.kind = "unknown",
             .message = Tr::tr("The step “%1” failed: %2.").arg(step.title, outcome.summary()),
             .line = logLine}};
}

Findings StepRunner::run(const Plan &plan, const Step &step, const Resolved &resolved)
{
    Retries retries(step.compiles ? resolved.jobs : 0);
    for (Retries::Try next;;) {
        const qint64 offset = m_log.size();
        const qint64 line = m_log.lines();
        const Outcome outcome = attempt(plan, step, resolved, next.jobs);
        if (const auto hits = latestCacheHits(LogFile(m_store.logPath(m_record.id)), offset))
            m_record.cacheHits = hits;
        if (outcome.succeeded() || isCancelled())
            return {};
        const bool slowStretchIsOver = outcome.ending == Outcome::Stopped && !m_guard.diskIsNearlyFull();
        const Findings causes = slowStretchIsOver ? Findings() : causesOf(step, outcome, offset, line);
        const auto retry = slowStretchIsOver ? retries.backToFullSpeed() : retries.after(causes.first().kind);
        if (!retry)
            return causes;
        next = *retry;
        m_log.say("==> " + next.reason);
        for (const QDeadlineTimer wait(next.wait); !wait.hasExpired(); QThread::msleep(200)) {
            if (isCancelled())
                return {};
        }
    }
}

} // namespace tfb

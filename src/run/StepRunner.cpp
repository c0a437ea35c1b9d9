#include "run/StepRunner.h"

#include "base/Files.h"
#include "base/Interruption.h"
#include "base/Preferences.h"
#include "knowledge/Failures.h"
#include "logs/Diagnose.h"
#include "machine/LocalSystem.h"
#include "machine/Probes.h"
#include "run/ContainerStep.h"
#include "run/Descendants.h"
#include "run/Executor.h"
#include "run/Scope.h"

#include <QDeadlineTimer>
#include <QThread>

#include <csignal>

namespace tfb {

StepRunner::StepRunner(const Folders &folders, BuildRecord &record, BuildLog &log,
                       const Credentials &credentials)
    : m_folders(folders)
    , m_store(folders)
    , m_record(record)
    , m_log(log)
    , m_credentials(credentials)
    , m_meter(folders, record)
    , m_watchedFolders{folders.data, folders.cache, folders.work}
{
    if (probeSession(LocalSystem()).session.value_or(LoginSession()).isWsl)
        m_watchedFolders << LoginSession::windowsDrive;
}

std::optional<State> StepRunner::stopWanted() const
{
    if (m_store.cancelRequested(m_record.id))
        return State::Cancelled;
    return wasInterrupted() ? std::optional(State::Interrupted) : std::nullopt;
}

void StepRunner::watch(const Plan &plan, const Step &step, const Limits &limits)
{
    using namespace std::chrono_literals;
    const bool isInContainer = plan.container && step.place == Place::Builder;
    if (m_containerLoad.valid() && m_containerLoad.wait_for(0s) == std::future_status::ready) {
        if (const std::optional<Load> load = m_containerLoad.get()) {
            m_guard.judge(*load, {});
            m_meter.take(*load);
        }
    }
    if (!m_nextLook.hasExpired())
        return;
    m_nextLook.setRemainingTime(isInContainer ? 3s : 1s);

    const Load load = nativeLoad(m_watchedFolders);
    m_guard.judge(load, limits);
    if (!isInContainer)
        m_meter.take(load);
    else if (!m_containerLoad.valid())
        m_containerLoad =
            std::async(std::launch::async, containerLoad, Docker(plan.container->host, m_folders.id()));
}

void StepRunner::keepAwake(bool awake)
{
    if (!awake || !Preferences::readOrUsual(m_folders).staysAwake)
        m_wakefulness.reset();
    else if (!m_wakefulness)
        m_wakefulness.emplace();
}

void StepRunner::followPause(const Plan &plan, bool wanted)
{
    if (wanted == (m_record.state == State::Paused))
        return;
    if (!plan.container)
        pauseDescendants(wanted);
    else if (!pauseContainer(Docker(plan.container->host, m_folders.id()), wanted) && wanted)
        return;
    keepAwake(!wanted);
    m_meter.skipPause();
    m_record.state = wanted ? State::Paused : State::Running;
    m_store.save(m_record);
}

Outcome StepRunner::attempt(const Plan &plan, Step step, const Retries::Try &how)
{
    const int fewerJobs = how.jobs;
    QDeadlineTimer slowStretch(QDeadlineTimer::Forever);
    if (fewerJobs > 0) {
        step.argv << step.jobs.option + QString::number(fewerJobs);
        slowStretch.setRemainingTime(how.stretch);
    }
    // A single job is not limited: it could not be retried with fewer, and it may still finish by swapping.
    // A container has a limit of its own.
    const bool isLimited = !plan.container && (fewerJobs > 0 ? fewerJobs : step.jobs.count) > 1;
    const auto shouldStop = [&] {
        const bool isOver = stopWanted() || !m_log.problem().isEmpty();
        // A step with a time limit would use it up; the next one pauses instead.
        followPause(plan, !isOver && step.limits.seconds == 0 && m_store.pauseRequested(m_record.id));
        if (m_record.state == State::Paused)
            return false;
        watch(plan, step, isLimited ? step.limits : Limits());
        return isOver || m_guard.diskIsNearlyFull() || slowStretch.hasExpired();
    };
    m_log.say("$ " + shellLine(step.argv));
    if (!plan.container && step.limits.memoryMiB > 0) {
        if (!m_scope)
            m_scope = limitedScope(step.limits.memoryMiB);
        step.argv = *m_scope + step.argv;
    }
    m_nextLook.setRemainingTime(std::chrono::seconds(1));
    QByteArray printed;
    const auto take = [&](const QByteArray &bytes) {
        m_log.append(bytes);
        if (!step.result.isEmpty())
            printed += bytes;
    };
    const Outcome outcome = execute(plan, step, m_credentials.variablesFor(step.logins), m_folders,
                                    {.timeLimit = std::chrono::seconds(step.limits.seconds),
                                     .onOutput = take,
                                     .stopRequested = shouldStop});
    m_containerLoad = {};
    followPause(plan, false);
    m_log.flush();
    if (!m_log.problem().isEmpty())
        throw Error(m_log.problem());
    if (outcome.succeeded() && !step.result.isEmpty())
        writeFile(step.result, printed);
    return outcome;
}

Findings StepRunner::causesOf(const Step &step, const Outcome &outcome, qint64 logOffset, qint64 logLine)
{
    if (m_guard.diskIsNearlyFull()) {
        Finding finding = findingOfKind("disk-full");
        finding.message =
            Sentence("stopped-for-full-disk", "The build was stopped because the disk is nearly full.");
        return {finding};
    }
    const Findings causes = diagnose(LogFile(m_store.logPath(m_record.id)), logOffset);
    // systemd-oomd kills a whole scope, and an engine may kill a whole container, without a word.
    const bool wasKilled = outcome.exitCode == (outcome.ending == Outcome::Crashed ? SIGKILL : 128 + SIGKILL);
    if ((m_guard.takeKill() || (wasKilled && step.jobs.count > 0))
        && causes.value(0).kind != "compiler-out-of-memory")
        return {findingOfKind("compiler-out-of-memory")};
    if (hasError(causes))
        return causes;
    return {
        {.kind = "unknown",
         .message = Sentence("step-failed", "The step “%1” failed: %2.").arg(step.title, outcome.summary()),
         .line = logLine}};
}

std::optional<Retries::Try> StepRunner::retryAfter(const Step &step, const Finding &cause, Retries &retries)
{
    return step.retries.contains(cause.kind) ? retries.after(step.retries.value(cause.kind)) : std::nullopt;
}

Findings StepRunner::run(const Plan &plan, const Step &step, Recipe &recipe)
{
    keepAwake(true);
    if (step.startsAfresh)
        endDescendants();
    m_meter.beginStep(step, m_log.size());
    Retries retries(step.jobs.count);
    for (Retries::Try next;;) {
        const qint64 offset = m_log.size();
        const qint64 line = m_log.lines();
        const Outcome outcome = attempt(plan, step, next);
        recipe.observe({.log = LogFile(m_store.logPath(m_record.id)),
                        .logOffset = offset,
                        .pace = outcome.succeeded() ? m_meter.pace() : std::nullopt});
        if (outcome.succeeded() || stopWanted())
            return {};
        const bool slowStretchIsOver = outcome.ending == Outcome::Stopped && !m_guard.diskIsNearlyFull();
        const Findings causes = slowStretchIsOver ? Findings() : causesOf(step, outcome, offset, line);
        const auto retry =
            slowStretchIsOver ? retries.afterQuietStretch() : retryAfter(step, causes.first(), retries);
        if (!retry)
            return causes;
        if (retry->startsAfresh || outcome.ending == Outcome::Crashed)
            endDescendants();
        next = *retry;
        m_log.say("==> " + next.reason);
        for (const QDeadlineTimer wait(next.wait); !wait.hasExpired(); QThread::msleep(200)) {
            if (stopWanted())
                return {};
        }
    }
}

} // namespace tfb

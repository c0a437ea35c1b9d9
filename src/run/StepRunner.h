#pragma once

#include "run/BuildLog.h"
#include "run/Desktop.h"
#include "run/Guard.h"
#include "run/Meter.h"
#include "run/Recipe.h"
#include "run/Retries.h"
#include "secrets/Credentials.h"

#include <QDeadlineTimer>

#include <future>

namespace tfb {

/// Sees a build's steps through pauses, shortages and retries.
class StepRunner
{
public:
    StepRunner(const Folders &folders, BuildRecord &record, BuildLog &log, const Credentials &credentials);

    /// Why the step failed, the root cause first; empty if it succeeded or was stopped. Blocks.
    Findings run(const Plan &plan, const Step &step, Recipe &recipe);
    /// Cancelled by the user, or interrupted by a logout or shutdown; nothing while the build may go on.
    std::optional<State> stopWanted() const;

private:
    Outcome attempt(const Plan &plan, Step step, const Retries::Try &how);
    static std::optional<Retries::Try> retryAfter(const Step &step, const Finding &cause, Retries &retries);
    void keepAwake(bool awake);
    void followPause(const Plan &plan, bool wanted);
    void watch(const Plan &plan, const Step &step, const Limits &limits);
    Findings causesOf(const Step &step, const Outcome &outcome, qint64 logOffset, qint64 logLine);

    Folders m_folders;
    BuildStore m_store;
    BuildRecord &m_record;
    BuildLog &m_log;
    const Credentials &m_credentials;
    Guard m_guard;
    Meter m_meter;
    QStringList m_watchedFolders;
    QDeadlineTimer m_nextLook;
    std::future<std::optional<Load>> m_containerLoad;
    std::optional<QStringList> m_scope;
    std::optional<Wakefulness> m_wakefulness;
};

} // namespace tfb

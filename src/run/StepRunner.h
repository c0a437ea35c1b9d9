#pragma once

#include "plan/Plan.h"
#include "run/BuildLog.h"
#include "run/BuildStore.h"
#include "run/Guard.h"
#include "run/Retries.h"

namespace tfb {

/// Sees a build's steps through pauses, shortages and retries.
class StepRunner
{
public:
    StepRunner(const Folders &folders, BuildRecord &record, BuildLog &log, const Credentials &credentials);

    /// Why the step failed, the root cause first; empty if it succeeded or was cancelled. Blocks.
    Findings run(const Plan &plan, const Step &step, const Resolved &resolved);
    bool isCancelled() const;

private:
    Outcome attempt(const Plan &plan, Step step, const Resolved &resolved, int fewerJobs);
    void followPause(const Plan &plan, bool wanted);
    Findings causesOf(const Step &step, const Outcome &outcome, qint64 logOffset, qint64 logLine);

    Folders m_folders;
    BuildStore m_store;
    BuildRecord &m_record;
    BuildLog &m_log;
    const Credentials &m_credentials;
    Guard m_guard;
};

} // namespace tfb

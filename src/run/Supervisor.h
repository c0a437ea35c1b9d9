#pragma once

#include "base/FileLock.h"
#include "plan/Examine.h"
#include "plan/Plan.h"
#include "run/StepRunner.h"
#include "wheels/Provenance.h"

namespace tfb {

/// The process behind one build: it waits for its turn, runs the plan stage by stage, and is the only
/// writer of the build's record and log.
class Supervisor
{
public:
    Supervisor(Installation installation, const QString &id);

    /// Returns when the build has finished and nothing of it is left running.
    void supervise();

private:
    void waitForTurn();
    void stopIfWanted() const;
    void build();
    Plan checkAndPlan(const Situation &situation, const Resolved &resolved, Stage stage);
    void runStep(const Plan &plan, const Step &step, const Config &config, const Resolved &resolved);
    void learn(Stage stage, const Plan &plan, Situation &situation);
    void adoptEdits();
    void note(const Finding &finding);
    void recordSource(const Plan &plan, const Config &config);
    void deliver(const Plan &plan, const Situation &situation, const Resolved &resolved);
    void finish(State state);

    Installation m_installation;
    BuildStore m_store;
    BuildRecord m_record;
    Credentials m_credentials;
    BuildLog m_log;
    StepRunner m_runner;
    std::unique_ptr<FileLock> m_workLock;
    SourceChanges m_changes;
    Findings m_notes; ///< what the run itself has to tell, beside the checks
};

} // namespace tfb

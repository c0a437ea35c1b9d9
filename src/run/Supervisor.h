#pragma once

#include "base/FileLock.h"
#include "run/StepRunner.h"

namespace tfb {

/// The process behind one build: it waits for its turn, runs a recipe stage by stage, and is the only
/// writer of the build's record and log.
class Supervisor
{
public:
    Supervisor(Installation installation, const QString &id);

    /// Returns when the build has finished and nothing of it is left running.
    void supervise(const RecipeMaker &makeRecipe);

private:
    void waitForTurn();
    void stopIfWanted() const;
    void follow(Recipe &recipe);
    Plan checkAndPlan(const Recipe &recipe);
    void runStep(const Plan &plan, const Step &step, Recipe &recipe);
    void finish(State state);

    Installation m_installation;
    BuildStore m_store;
    BuildRecord m_record;
    Credentials m_credentials;
    BuildLog m_log;
    RunningBuild m_build;
    StepRunner m_runner;
    std::unique_ptr<FileLock> m_workLock;
};

} // namespace tfb

#pragma once

#include "run/BuildStore.h"
#include "run/Recipe.h"
#include "source/Resolved.h"
#include "wheels/Provenance.h"

namespace tfb {

/// Makes TensorFlow from its source, with configure and Bazel. Each stage replaces a prediction in the
/// Situation with what was found, and all choices are then made again.
class SourceRecipe : public Recipe
{
public:
    SourceRecipe(const Installation &installation, RunningBuild &build, qint64 otherCachesMiB = 0);

    Findings check() const override;
    Plan plan() const override;
    void learn(const QString &stage, const Plan &plan) override;
    void observe(const Attempt &attempt) override;
    Findings explain(const Findings &causes) const override;

private:
    void adoptEdits(const Folders &folders);
    void learnSource(const Plan &plan);
    void learnToolchain(const Plan &plan);
    void deliver(const Plan &plan);
    void chooseAgain();
    void reportIdleMends(const Attempt &attempt);

    RunningBuild &m_build;
    BuildRecord &m_record;
    BuildStore m_builds;
    Situation m_situation;
    Resolved m_resolved;
    SourceChanges m_changes;
};

} // namespace tfb

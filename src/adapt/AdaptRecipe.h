#pragma once

#include "adapt/AdaptJob.h"
#include "official/Fetching.h"
#include "run/Recipe.h"

namespace tfb {

/// Gives a ready wheel machine code for newer GPUs, made from its own PTX.
class AdaptRecipe : public Recipe
{
public:
    /// Without a build, it can only check and plan.
    explicit AdaptRecipe(const Order &order, RunningBuild *build = nullptr);

    Findings check() const override;
    Plan plan() const override;
    void learn(const QString &stage, const Plan &plan) override;
    Findings explain(const Findings &causes) const override;

private:
    struct Tool;

    void takeNamedWheel();
    std::optional<Artifact> input() const { return m_fetching ? m_fetching->wheel() : m_named; }
    WheelInfo info() const;
    QList<Tool> tools() const;
    AdaptJob job() const;
    void deliver();

    Order m_order;
    RunningBuild *m_build;
    QList<Version> m_targets;
    std::optional<Fetching> m_fetching; ///< unless the configuration names a wheel
    std::optional<Artifact> m_named;
    Findings m_problems; ///< with that wheel
    QString m_result;
};

} // namespace tfb

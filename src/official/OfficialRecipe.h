#pragma once

#include "official/Fetching.h"
#include "run/Recipe.h"

namespace tfb {

/// Fetches TensorFlow's own wheel from the user's package index.
class OfficialRecipe : public Recipe
{
public:
    /// Without a build, it can only check and plan.
    explicit OfficialRecipe(const Order &order, RunningBuild *build = nullptr);

    Findings check() const override;
    Plan plan() const override;
    void learn(const QString &stage, const Plan &plan) override;

private:
    void describeResult();

    Order m_order;
    Fetching m_fetching;
    RunningBuild *m_build;
};

} // namespace tfb

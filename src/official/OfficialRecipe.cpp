#include "official/OfficialRecipe.h"

#include "install/Fit.h"
#include "run/InstallStep.h"

namespace tfb {

OfficialRecipe::OfficialRecipe(const Order &order, RunningBuild *build)
    : m_order(order)
    , m_fetching(order)
    , m_build(build)
{
    describeResult();
}

Findings OfficialRecipe::check() const
{
    Findings findings = sourceOnlyKeysIn(m_order.config) + m_fetching.check();
    for (const Machine &target : m_order.targets)
        findings += fitOnMachine(m_fetching.info(), target);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

Plan OfficialRecipe::plan() const
{
    Plan plan;
    m_fetching.plan(plan);
    if (!m_order.installInto.isEmpty())
        plan.steps << installStep(m_order.installation.program,
                                  m_fetching.wheel().value_or(Artifact()).sha256, m_order.installInto);
    return plan;
}

void OfficialRecipe::learn(const QString &stage, const Plan &)
{
    m_fetching.learn(stage, m_build->record.id);
    describeResult();
}

void OfficialRecipe::describeResult()
{
    if (m_build == nullptr)
        return;
    m_build->record.release = versionIn(m_fetching.info().version);
    m_build->record.artifacts.clear();
    if (const std::optional<Artifact> &wheel = m_fetching.wheel())
        m_build->record.artifacts << ArtifactRecord{wheel->path, wheel->sha256};
}

} // namespace tfb

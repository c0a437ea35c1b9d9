#include "source/MakePlan.h"

#include "source/steps/Planner.h"

namespace tfb {
namespace {

Container containerFor(const Config &config, const Resolved &resolved)
{
    // Without an equal swap limit, the container would swap as much again.
    const QString memory = QString::number(resolved.memoryMiB) + u'm';
    QStringList options{"--memory=" + memory, "--memory-swap=" + memory, "--cpu-shares=128",
                        "--security-opt=no-new-privileges", "--init"};
    // Not --cpus, which a rootless engine without a CPU controller refuses instead of ignoring.
    if (resolved.cores > 0)
        options << "--cpu-period=100000" << "--cpu-quota=" + QString::number(resolved.cores * 100'000);
    if (config.has(key::dockerNetwork))
        options << "--network=" + config.text(key::dockerNetwork);
    if (config.has(key::dockerShmSize))
        options << "--shm-size=" + config.text(key::dockerShmSize);
    return {resolved.image.name, config.text(key::dockerHost), options};
}

} // namespace

Plan makePlan(const Situation &situation, const Resolved &resolved)
{
    Planner planner(situation, resolved);
    planner.script(Place::Builder, "once.sh");
    planner.script(Place::Builder, "only-variables.sh");
    if (resolved.backend == Backend::Docker)
        planner.plan.container = containerFor(situation.config, resolved);
    planSource(planner);
    planImage(planner);
    planTools(planner);
    planFingerprint(planner);
    planTrimming(planner);
    planToolkitView(planner);
    planWorkspace(planner);
    planBuild(planner);
    planDelivery(planner);

    planner.plan.mends = mapped(resolved.mends, [](const Mend &mend) { return mend.sentence().text(); });
    for (auto choice = resolved.choices.cbegin(); choice != resolved.choices.cend(); ++choice)
        planner.plan.choices.insert(choice.key().name(), choice.value());
    if (!resolved.profile->isRehearsal)
        planner.plan.evidence = evidenceOf(resolved);
    planner.plan.provisional = situation.fingerprint.isEmpty();
    return planner.plan;
}

} // namespace tfb

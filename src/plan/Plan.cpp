#include "plan/Plan.h"

#include "base/Files.h"
#include "plan/steps/Planner.h"

namespace tfb {
namespace {

Container containerFor(const Config &config, const Resolved &resolved)
{
    // Without an equal swap limit, the container would swap as much again.
    const QString memory = QString::number(resolved.memoryMiB) + u'm';
    QStringList options{"--memory=" + memory, "--memory-swap=" + memory, "--cpu-shares=128",
                        "--security-opt=no-new-privileges"};
    if (resolved.cores > 0)
        options << "--cpus=" + QString::number(resolved.cores);
    if (config.has("docker.network"))
        options << "--network=" + config.text("docker.network");
    if (config.has("docker.shmSize"))
        options << "--shm-size=" + config.text("docker.shmSize");
    return {resolved.image.name, config.text("docker.host"), options};
}

} // namespace

QStringList Plan::invocationOf(const Step &step) const
{
    if (!step.stamp)
        return step.argv;
    const QString folder = container && step.place == Place::Builder ? containerFilesFolder() : filesFolder;
    return QStringList{"sh", folder + "/once.sh", step.stamp->file, step.stamp->key} + step.argv;
}

Plan makePlan(const Situation &situation, const Resolved &resolved)
{
    Planner planner(situation, resolved);
    planner.script(Place::Builder, "once.sh");
    if (resolved.backend == Backend::Docker) {
        planner.plan.container = containerFor(situation.config, resolved);
        planner.script(Place::Builder, "container-step.sh");
    }
    planSource(planner);
    planImage(planner);
    planTools(planner);
    planToolchain(planner);
    planWorkspace(planner);
    planBuild(planner);

    planner.plan.mends = mapped(resolved.mends, [](const Mend &mend) { return translated(mend.text); });
    planner.plan.choices = resolved.choices;
    planner.plan.provisional = situation.fingerprint.isEmpty();
    return planner.plan;
}

const QStringList &proxyVariables()
{
    static const QStringList names{"http_proxy", "https_proxy", "all_proxy", "no_proxy",
                                   "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"};
    return names;
}

} // namespace tfb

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
                        "--security-opt=no-new-privileges", "--init"};
    // Not --cpus, which a rootless engine without a CPU controller refuses instead of ignoring.
    if (resolved.cores > 0)
        options << "--cpu-period=100000" << "--cpu-quota=" + QString::number(resolved.cores * 100'000);
    if (config.has("docker.network"))
        options << "--network=" + config.text("docker.network");
    if (config.has("docker.shmSize"))
        options << "--shm-size=" + config.text("docker.shmSize");
    return {resolved.image.name, config.text("docker.host"), options};
}

} // namespace

QStringList Container::arguments(const Docker &docker, const QString &cwd, const Variables &env,
                                 const QStringList &passed) const
{
    QStringList words = QStringList{docker.volumeMount(), "--workdir=" + cwd, "--user=0"} + options;
    for (const QString &name : passed)
        words << "--env=" + name;
    for (auto variable = env.cbegin(); variable != env.cend(); ++variable)
        words << "--env=" + variable.key() + u'=' + variable.value();
    return words << image;
}

void Plan::replaceVariables(const Variables &values)
{
    for (Step &step : steps) {
        for (auto variable = step.env.begin(); variable != step.env.end(); ++variable)
            *variable = values.value(variable.key(), *variable);
    }
}

QStringList Plan::invocationOf(const Step &step) const
{
    if (!step.stamp)
        return step.argv;
    const QString folder = step.place == Place::Builder ? builderFilesFolder() : filesFolder;
    return QStringList{"sh", folder + "/once.sh", step.stamp->file, step.stamp->key} + step.argv;
}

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
    planToolchain(planner);
    planWorkspace(planner);
    planBuild(planner);

    planner.plan.mends = mapped(resolved.mends, [](const Mend &mend) { return translated(mend.text); });
    planner.plan.choices = resolved.choices;
    planner.plan.provisional = situation.fingerprint.isEmpty();
    return planner.plan;
}

const QStringList &certificateVariables()
{
    static const QStringList names{"SSL_CERT_FILE", "SSL_CERT_DIR"};
    return names;
}

} // namespace tfb

#include "run/ContainerStep.h"

#include "base/Files.h"
#include "docker/Follow.h"

#include <QDir>

namespace tfb {
namespace {

constexpr auto stepLabel = "tfbuilder.role=step";

QStringList runningContainers(const Docker &docker)
{
    return docker.ours({"ps", QString("--filter=label=") + stepLabel});
}

QStringList createArguments(const Docker &docker, const Plan &plan, const Step &step,
                            const QStringList &passed)
{
    QStringList arguments{"create",          "--label=" + docker.label(), QString("--label=") + stepLabel,
                          "--entrypoint=sh", "--stop-signal=SIGINT",      "--log-driver=json-file"};
    // The engine's own settings may rotate logs, and we find our place in one by counting from its start.
    arguments << "--log-opt=max-size=1000g";
    arguments += plan.container.value_or(Container()).arguments(docker, step.cwd, step.env, passed);
    // One stream, so that the log reads the same each time that it is asked for.
    arguments << "-c" << R"(exec "$@" 2>&1)" << "step";
    if (!step.usersEnvironment)
        arguments << "sh" << Plan::containerFilesFolder() + "/only-variables.sh"
                  << (passed + step.env.keys()).join(u' ');
    return arguments + plan.invocationOf(step);
}

} // namespace

Outcome askStepContainer(const Docker &docker, const QStringList &argv)
{
    const QStringList ids = runningContainers(docker);
    if (ids.isEmpty())
        return {.ending = Outcome::NotStarted};
    return docker.run(QStringList{"exec", ids.first()} + argv, {.timeLimit = std::chrono::seconds(10)});
}

void removeStepContainers(const Docker &docker)
{
    docker.removeContainers(stepLabel);
}

bool pauseContainer(const Docker &docker, bool paused)
{
    const QStringList ids = runningContainers(docker);
    return !ids.isEmpty()
           && docker
                  .run(QStringList{paused ? "pause" : "unpause"} + ids,
                       {.timeLimit = std::chrono::seconds(30)})
                  .succeeded();
}

Outcome runInContainer(const Docker &docker, const Plan &plan, const Step &step, const Variables &secrets,
                       const RunOptions &options)
{
    // One build runs at a time, so a container that is there already was left by a killed supervisor.
    removeStepContainers(docker);
    const auto cleanUp = qScopeGuard([&] { removeStepContainers(docker); });

    Outcome last;
    const auto call = [&](const QStringList &arguments, const StopCondition &stopRequested) {
        last = docker.run(arguments, {.stopRequested = stopRequested}, secrets);
        if (!last.succeeded())
            options.onOutput(last.errors);
        return last.succeeded();
    };
    // Never cut short: the engine would go on to make a container that we had not seen.
    if (!call(createArguments(docker, plan, step, secrets.keys()), {}))
        return last;
    const QString id = QString::fromUtf8(last.output).trimmed();

    QMap<QString, QString> inputs = step.copyIn;
    inputs.insert(Plan::containerFilesFolder(), plan.filesFolder);
    for (auto input = inputs.cbegin(); input != inputs.cend(); ++input) {
        if (!call({"cp", "--follow-link", input.value(), id + u':' + input.key()}, options.stopRequested))
            return last;
    }
    if (!call({"start", id}, {}))
        return last;
    last = followContainer(docker, id, options);
    for (auto output = step.copyOut.cbegin(); output != step.copyOut.cend() && last.succeeded(); ++output) {
        QDir(output.value()).removeRecursively();
        makeFolder(folderOf(output.value()));
        call({"cp", id + u':' + output.key(), output.value()}, options.stopRequested);
    }
    return last;
}

} // namespace tfb

#include "run/ContainerStep.h"

#include "base/Files.h"

#include <QDir>

using namespace std::chrono_literals;

namespace tfb {
namespace {

constexpr auto stepLabel = "tfbuilder.role=step";

QStringList createArguments(const Docker &docker, const Plan &plan, const Container &container,
                            const Step &step)
{
    QStringList arguments{"create",
                          "--label=" + docker.label(),
                          QString("--label=") + stepLabel,
                          docker.volumeMount(),
                          "--workdir=" + step.cwd,
                          "--user=0",
                          "--entrypoint=sh",
                          "--stop-signal=SIGINT",
                          "--log-driver=json-file"};
    arguments += container.options;
    for (const QString &name : proxyVariables())
        arguments << "--env=" + name;
    for (auto variable = step.env.cbegin(); variable != step.env.cend(); ++variable)
        arguments << "--env=" + variable.key() + u'=' + variable.value();
    arguments << container.image;
    const QStringList argv = plan.invocationOf(step);
    if (step.usersEnvironment)
        return arguments << "-c" << R"(exec "$@")" << "step" << argv;
    return arguments << Plan::containerFilesFolder() + "/container-step.sh"
                     << (proxyVariables() + step.env.keys()).join(u' ') << argv;
}

Outcome follow(const Docker &docker, const QString &id, const RunOptions &options)
{
    const Outcome followed = docker.run({"logs", "--follow", id}, options);
    if (followed.ending == Outcome::Stopped || followed.ending == Outcome::TimedOut) {
        // Gives Bazel the time to save what it has finished.
        docker.run({"stop", "-t", "10", id}, {.timeLimit = 60s});
        return followed;
    }
    Outcome ended = docker.run({"wait", id}, {.stopRequested = options.stopRequested});
    if (ended.succeeded())
        ended.exitCode = ended.output.trimmed().toInt();
    else
        options.onOutput(ended.errors);
    return ended;
}

} // namespace

Outcome runInContainer(const Docker &docker, const Plan &plan, const Step &step, const RunOptions &options)
{
    // One build runs at a time, so a container that is there already was left by a supervisor that was
    // killed.
    docker.removeContainers(stepLabel);
    const auto cleanUp = qScopeGuard([&] { docker.removeContainers(stepLabel); });

    Outcome last;
    const auto call = [&](const QStringList &arguments, const StopCondition &stopRequested) {
        last = docker.run(arguments, {.stopRequested = stopRequested});
        if (!last.succeeded())
            options.onOutput(last.errors);
        return last.succeeded();
    };
    // Never cut short: the engine would go on to make a container that we had not seen.
    if (!call(createArguments(docker, plan, plan.container.value_or(Container()), step), {}))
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
    last = follow(docker, id, options);
    for (auto output = step.copyOut.cbegin(); output != step.copyOut.cend() && last.succeeded(); ++output) {
        QDir(output.value()).removeRecursively();
        call({"cp", id + u':' + output.key(), output.value()}, options.stopRequested);
    }
    return last;
}

} // namespace tfb

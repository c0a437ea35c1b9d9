#include "run/Shell.h"

#include "base/JsonFile.h"
#include "plan/Plan.h"

namespace tfb {

Command shellCommand(const Folders &folders, const QString &id, bool onTerminal)
{
    const BuildStore builds(folders);
    if (!builds.load(id).hasWorkspace())
        throw InputError(Tr::tr("Build %1 has not come as far as making a workspace.").arg(id));
    const auto plan = fromJson<Plan>(readJsonFile(builds.pathOf(id, "plan.json")));
    const Step step = *std::ranges::find(plan.steps, "configure", &Step::id);

    builds.noteShell(id);

    Variables env = step.env;
    // The first also tells the next build that this is not a process which an earlier one left behind.
    env.insert({{"TFBUILDER_SHELL", id},
                {"PS1", "build " + id + R"( \W\$ )"},
                {"TERM", qEnvironmentVariable("TERM", "dumb")}});
    const QStringList shell{"bash", "--norc"};
    if (!plan.container) {
        env.insert(inheritedVariables(proxyVariables() + certificateVariables()));
        return {.argv = shell, .env = env, .inheritsEnvironment = false, .cwd = step.cwd};
    }
    const Docker docker(plan.container->host, folders.id());
    QStringList arguments{"run", "--rm", "--interactive", "--label=" + docker.label(),
                          "--entrypoint=" + shell.first()};
    if (onTerminal)
        arguments << "--tty";
    arguments += plan.container->arguments(docker, step.cwd, env, proxyVariables());
    return {.argv = docker.argv(arguments + shell.mid(1))};
}

} // namespace tfb

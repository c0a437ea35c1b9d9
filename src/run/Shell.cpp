#include "run/Shell.h"

#include "base/JsonFile.h"
#include "run/Plan.h"
#include "secrets/Credentials.h"

namespace tfb {

Command shellCommand(const Folders &folders, const QString &id, bool onTerminal)
{
    const BuildStore builds(folders);
    const Plan plan = builds.planOf(id);
    if (!builds.load(id).hasWorkspace || !plan.shell)
        throw InputError(
            Sentence("no-workspace-yet", "Build %1 has not come as far as making a workspace.").arg(id));
    const ShellPlace &place = *plan.shell;
    builds.noteShell(id);

    Variables env = place.env;
    // The first also tells the next build that this is not a process which an earlier one left behind.
    env.insert({{"TFBUILDER_SHELL", id},
                {"PS1", "build " + id + R"( \W\$ )"},
                {"TERM", qEnvironmentVariable("TERM", "dumb")}});
    const QStringList shell{"bash", "--norc"};
    if (!plan.container) {
        env.insert(inheritedVariables(proxyVariables() + certificateVariables()));
        return {.argv = shell, .env = env, .inheritsEnvironment = false, .cwd = place.cwd};
    }
    const Docker docker(plan.container->host, folders.id());
    QStringList arguments{"run", "--rm", "--interactive", "--label=" + docker.label(),
                          "--entrypoint=" + shell.first()};
    if (onTerminal)
        arguments << "--tty";
    arguments += plan.container->arguments(docker, place.cwd, env, proxyVariables());
    return {.argv = docker.argv(arguments + shell.mid(1))};
}

} // namespace tfb

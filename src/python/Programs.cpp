#include "python/Programs.h"

#include "base/Interruption.h"
#include "base/Tr.h"
#include "logs/Diagnose.h"

#include <QProcessEnvironment>

namespace tfb {

QByteArray runShown(const Command &command, const OutputSink &onOutput)
{
    QByteArray output;
    onOutput("$ " + shellLine(command.argv).toUtf8() + '\n');
    const Outcome outcome = run(command, {.onOutput =
                                              [&](const QByteArray &bytes) {
                                                  output += bytes;
                                                  onOutput(bytes);
                                              },
                                          .stopRequested = wasInterrupted});
    if (outcome.succeeded())
        return output;
    Findings causes = diagnose(output);
    if (!hasError(causes) || outcome.ending == Outcome::Stopped)
        causes = {{.kind = "unknown",
                   .message = Tr::tr("The installer failed: %1.").arg(outcome.summary().text())}};
    throw InstallerError(causes);
}

Command isolated(Command command)
{
    // Removed, since before 3.7 Python takes an empty PYTHONHOME at its word.
    const QProcessEnvironment users = QProcessEnvironment::systemEnvironment();
    Variables env = inheritedVariables(users.keys());
    for (const char *name : {"PYTHONHOME", "PYTHONPATH", "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"})
        env.remove(name);
    env.insert({{"PYTHONNOUSERSITE", "1"},
                {"PYTHONDONTWRITEBYTECODE", "1"},
                {"PIP_USER", "no"},
                {"PIP_REQUIRE_VIRTUALENV", "no"},
                {"PIP_DISABLE_PIP_VERSION_CHECK", "1"}});
    env.insert(command.env);
    command.env = env;
    command.inheritsEnvironment = false;
    return command;
}

} // namespace tfb

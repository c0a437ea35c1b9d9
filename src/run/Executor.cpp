#include "run/Executor.h"

#include "base/Files.h"
#include "run/ContainerStep.h"

#include <QDir>

namespace tfb {

void writePlanFiles(const Plan &plan)
{
    QDir(plan.filesFolder).removeRecursively();
    for (auto file = plan.files.cbegin(); file != plan.files.cend(); ++file)
        writeFile(plan.filesFolder + u'/' + file.key(), file.value().toUtf8());
}

Outcome execute(const Plan &plan, const Step &step, const Folders &folders, const RunOptions &options)
{
    if (plan.container && step.place == Place::Builder)
        return runInContainer(Docker(plan.container->host, folders.id()), plan, step, options);

    Command command{
        .argv = plan.invocationOf(step), .inheritsEnvironment = step.usersEnvironment, .cwd = step.cwd};
    for (const QString &name : proxyVariables() + QStringList{"SSL_CERT_FILE", "SSL_CERT_DIR"}) {
        if (qEnvironmentVariableIsSet(qPrintable(name)))
            command.env.insert(name, qEnvironmentVariable(qPrintable(name)));
    }
    command.env.insert(step.env);
    return run(command, options);
}

} // namespace tfb

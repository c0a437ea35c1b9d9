#include "run/Executor.h"

#include "base/Files.h"
#include "run/ContainerStep.h"

#include <QDir>

namespace tfb {

void writePlanFiles(const Plan &plan)
{
    if (plan.filesFolder.isEmpty())
        return;
    QDir(plan.filesFolder).removeRecursively();
    for (auto file = plan.files.cbegin(); file != plan.files.cend(); ++file) {
        const QString path = plan.filesFolder + u'/' + file.key();
        writeFile(path, file.value().toUtf8());
        if (file.value().startsWith("#!"))
            makeExecutable(path);
    }
}

Outcome execute(const Plan &plan, const Step &step, const Variables &secrets, const Folders &folders,
                const RunOptions &options)
{
    if (plan.container && step.place == Place::Builder)
        return runInContainer(Docker(plan.container->host, folders.id()), plan, step, secrets, options);

    Command command{
        .argv = plan.invocationOf(step), .inheritsEnvironment = step.usersEnvironment, .cwd = step.cwd};
    command.env = inheritedVariables(certificateVariables());
    command.env.insert(secrets);
    command.env.insert(step.env);
    return run(command, options);
}

} // namespace tfb

#include "run/Keeper.h"

#include "base/Language.h"
#include "base/Preferences.h"
#include "run/ContainerStep.h"
#include "run/Descendants.h"
#include "run/Desktop.h"
#include "run/Supervisor.h"

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace tfb {
namespace {

void keep(const Folders &folders, const QString &id, pid_t supervisor)
{
    // The supervisor answers these by ending in good order.
    for (const int signal : {SIGHUP, SIGINT, SIGTERM})
        std::ignore = ::signal(signal, SIG_IGN);
    ::waitpid(supervisor, nullptr, 0);

    const BuildStore builds(folders);
    if (!isFinished(builds.load(id).state)) {
        endDescendants();
        if (const auto container = builds.planOf(id).container)
            removeStepContainers(Docker(container->host, folders.id()));
        builds.removeWorkingFiles(id);
    }
    ::close(STDIN_FILENO); // the build's lock
    const Preferences preferences = Preferences::readOrUsual(folders);
    useLanguage(preferences.language);
    if (const BuildRecord record = builds.load(id); preferences.notifies && record.state != State::Cancelled)
        notifyOfEnd(record);
}

} // namespace

void superviseAndKeep(const Installation &installation, const QString &id, const RecipeMaker &makeRecipe)
{
    adoptOrphans();
    if (const pid_t supervisor = ::fork(); supervisor > 0)
        keep(installation.folders, id, supervisor);
    else
        Supervisor(installation, id).supervise(makeRecipe);
}

} // namespace tfb

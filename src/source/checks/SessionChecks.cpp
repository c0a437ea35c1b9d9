// Whether a build can last through the night: logouts, and the ways of WSL.

#include "source/checks/Checker.h"

#include <QRegularExpression>

namespace tfb {
namespace {

void checkWindowsFolder(Checker &checker)
{
    static const QRegularExpression windowsFolder("^/mnt/[a-z]/");
    if (!checker.resolved.workFolder.contains(windowsFolder))
        return;
    checker.error(
        "wsl-windows-folder", {},
        Sentence("on-windows-drive",
                 "%1 is on a Windows drive, which is far slower and ignores the case of file names.")
            .arg(checker.resolved.workFolder),
        Fix{.advice = Sentence("move-caches-to-linux", "Move the caches to a Linux folder."),
            .command = "tfbuilder-cli cache move ~"});
}

// Linux's own disk is a file there, and reports free space that Windows may not have.
void checkWindowsDrive(Checker &checker, std::optional<qint64> freeMiB)
{
    if (!freeMiB || *freeMiB >= checker.resolved.project->diskMiB)
        return;
    checker.warning(
        "disk-full", {},
        Sentence("little-windows-disk",
                 "Only %1 MiB is free on drive C:, where WSL usually keeps its disk; a whole build "
                 "takes about 40 GiB.")
            .arg(*freeMiB),
        Fix{.advice = Sentence("free-windows-disk", "Free some space in Windows.")});
}

void checkWslMemory(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    if (jobsThatFit(resolved.memoryMiB) >= resolved.cores || checker.config.has(key::resourcesMemoryMiB))
        return;
    checker.report(
        Severity::Note, "wsl-memory-limit", key::resourcesMemoryMiB,
        Sentence("wsl-memory-limit",
                 "WSL usually gets half of the machine’s memory, which here is too little to keep "
                 "every core busy."),
        Fix{.advice = Sentence("raise-wsl-memory",
                               "In Windows, raise “memory” under [wsl2] in the file .wslconfig of your "
                               "user folder, and restart WSL."),
            .command = "wsl.exe --shutdown"});
}

} // namespace

void checkSession(Checker &checker)
{
    const LoginSession session = checker.situation.host.session.value_or(LoginSession());
    if (session.isWsl)
        checkWindowsFolder(checker);
    if (checker.resolved.project->mostMinutes < 60)
        return;

    if (session.isWsl) {
        checker.warning(
            "wsl-closes", {},
            Sentence("windows-stops-wsl",
                     "Windows stops WSL, and the build with it, soon after its last terminal closes."),
            Fix{.advice = Sentence("keep-wsl-terminal",
                                   "Keep a WSL terminal open, and keep Windows from sleeping.")});
        checkWindowsDrive(checker, session.windowsFreeMiB);
        checkWslMemory(checker);
    } else if (session.endsItsProcesses && !session.lingers) {
        checker.report(Severity::Note, "ends-at-logout", {},
                       Sentence("logout-interrupts",
                                "Logging out would interrupt the build. Locking the screen does not."),
                       Fix{.advice = Sentence("enable-linger", "Let your programs run on after a logout."),
                           .command = "loginctl enable-linger"});
    }
}

} // namespace tfb

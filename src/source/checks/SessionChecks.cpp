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
        Tr::tr("%1 is on a Windows drive, which is far slower and ignores the case of file names.")
            .arg(checker.resolved.workFolder),
        Fix{.text = Tr::tr("Move the caches to a Linux folder."), .command = "tfbuilder-cli cache move ~"});
}

// Linux's own disk is a file there, and reports free space that Windows may not have.
void checkWindowsDrive(Checker &checker, std::optional<qint64> freeMiB)
{
    if (!freeMiB || *freeMiB >= checker.resolved.project->diskMiB)
        return;
    checker.warning("disk-full", {},
                    Tr::tr("Only %1 MiB is free on drive C:, where WSL usually keeps its disk; a whole build "
                           "takes about 40 GiB.")
                        .arg(*freeMiB),
                    Fix{.text = Tr::tr("Free some space in Windows.")});
}

void checkWslMemory(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    if (jobsThatFit(resolved.memoryMiB) >= resolved.cores || checker.config.has("resources.memoryMiB"))
        return;
    checker.report(
        Severity::Note, "wsl-memory-limit", "resources.memoryMiB",
        Tr::tr("WSL usually gets half of the machine’s memory, which here is too little to keep "
               "every core busy."),
        Fix{.text = Tr::tr("In Windows, raise “memory” under [wsl2] in the file .wslconfig of your "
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
            Tr::tr("Windows stops WSL, and the build with it, soon after its last terminal closes."),
            Fix{.text = Tr::tr("Keep a WSL terminal open, and keep Windows from sleeping.")});
        checkWindowsDrive(checker, session.windowsFreeMiB);
        checkWslMemory(checker);
    } else if (session.endsItsProcesses && !session.lingers) {
        checker.report(Severity::Note, "ends-at-logout", {},
                       Tr::tr("Logging out would interrupt the build. Locking the screen does not."),
                       Fix{.text = Tr::tr("Let your programs run on after a logout."),
                           .command = "loginctl enable-linger"});
    }
}

} // namespace tfb

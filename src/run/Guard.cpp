#include "run/Guard.h"

#include "base/Files.h"
#include "run/Descendants.h"

#include <csignal>
#include <filesystem>
#include <unistd.h>

namespace tfb {
namespace {

constexpr qint64 leastFreeBytes = 256 * mebibyte;

// Without the pages of files, which the system can drop.
qint64 privateMiBOf(pid_t id)
{
    const QStringList pages = readTextIfAny("/proc/" + QString::number(id) + "/statm").split(u' ');
    return (pages.value(1).toLongLong() - pages.value(2).toLongLong()) * ::getpagesize() / mebibyte;
}

bool isBazel(pid_t id)
{
    return readTextIfAny("/proc/" + QString::number(id) + "/cmdline").contains("--output_base=");
}

} // namespace

Guard::Guard(const Folders &folders)
    : m_folders{folders.data, folders.cache, folders.work}
{
    m_sinceLook.start();
}

void Guard::look(qint64 memoryLimitMiB)
{
    if (!m_sinceLook.hasExpired(1000))
        return;
    m_sinceLook.restart();
    m_diskIsNearlyFull = std::ranges::any_of(m_folders, [](const QString &folder) {
        std::error_code problem;
        const auto space = std::filesystem::space(folder.toStdString(), problem);
        return !problem && std::cmp_less(space.available, leastFreeBytes);
    });

    qint64 total = 0;
    std::pair<qint64, pid_t> largest;
    for (const pid_t id : livingDescendants()) {
        const qint64 size = privateMiBOf(id);
        total += size;
        if (size > largest.first && !isBazel(id))
            largest = {size, id};
    }
    m_peakMemoryMiB = std::max(m_peakMemoryMiB, total);
    if (memoryLimitMiB > 0 && total > memoryLimitMiB && largest.second > 0)
        m_hasKilled |= ::kill(largest.second, SIGKILL) == 0;
}

} // namespace tfb

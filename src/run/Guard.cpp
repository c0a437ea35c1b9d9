#include "run/Guard.h"

#include "base/Files.h"
#include "base/Lists.h"

#include <csignal>

namespace tfb {
namespace {

constexpr qint64 leastFreeMiB = 512;

} // namespace

void Guard::judge(const Load &load, const Limits &limits)
{
    m_diskIsNearlyFull |= load.freeDiskMiB < leastFreeMiB;
    if (limits.memoryMiB == 0 || load.memoryMiB() <= limits.memoryMiB)
        return;
    const QList<ProcessLoad> victims = filtered(load.processes, [&](const ProcessLoad &process) {
        return limits.spared.isEmpty()
               || !readTextIfAny("/proc/" + QString::number(process.id) + "/cmdline").contains(limits.spared);
    });
    const auto largest = std::ranges::max_element(victims, {}, &ProcessLoad::memoryMiB);
    if (largest != victims.end() && largest->memoryMiB > 0 && largest->id > 0)
        m_hasKilled |= ::kill(largest->id, SIGKILL) == 0;
}

} // namespace tfb

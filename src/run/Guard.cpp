#include "run/Guard.h"

#include "base/Files.h"
#include "base/Lists.h"

#include <csignal>

namespace tfb {
namespace {

constexpr qint64 leastFreeMiB = 512;

bool isNotBazel(const ProcessLoad &process)
{
    return !readTextIfAny("/proc/" + QString::number(process.id) + "/cmdline").contains("--output_base=");
}

} // namespace

void Guard::judge(const Load &load, qint64 memoryLimitMiB)
{
    m_diskIsNearlyFull |= load.freeDiskMiB < leastFreeMiB;
    if (memoryLimitMiB == 0 || load.memoryMiB() <= memoryLimitMiB)
        return;
    const QList<ProcessLoad> compilers = filtered(load.processes, isNotBazel);
    const auto largest = std::ranges::max_element(compilers, {}, &ProcessLoad::memoryMiB);
    if (largest != compilers.end() && largest->memoryMiB > 0 && largest->id > 0)
        m_hasKilled |= ::kill(largest->id, SIGKILL) == 0;
}

} // namespace tfb

#pragma once

#include "run/Load.h"
#include "run/Step.h"

namespace tfb {

/// Keeps a build from using up the machine's memory or disk.
class Guard
{
public:
    /// Over the limit it kills the largest process that is not spared, so that the step fails in good order.
    /// A limit of zero is none; any other is only for processes on this machine.
    void judge(const Load &load, const Limits &limits);

    bool diskIsNearlyFull() const { return m_diskIsNearlyFull; }
    /// Whether it has killed anything since this was last asked.
    bool takeKill() { return std::exchange(m_hasKilled, false); }

private:
    bool m_diskIsNearlyFull = false;
    bool m_hasKilled = false;
};

} // namespace tfb

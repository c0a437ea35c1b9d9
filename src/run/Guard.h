#pragma once

#include "base/Folders.h"

#include <QElapsedTimer>

namespace tfb {

/// Keeps the processes of a native build from using up the machine's memory or disk.
class Guard
{
public:
    explicit Guard(const Folders &folders);

    /// Call it often; it looks once a second. Over the limit it kills the largest compiler, which makes Bazel
    /// stop with all finished work kept. A limit of zero is none.
    void look(qint64 memoryLimitMiB);

    bool diskIsNearlyFull() const { return m_diskIsNearlyFull; }
    qint64 peakMemoryMiB() const { return m_peakMemoryMiB; }
    /// Whether it has killed anything since this was last asked.
    bool takeKill() { return std::exchange(m_hasKilled, false); }

private:
    QStringList m_folders;
    QElapsedTimer m_sinceLook;
    bool m_diskIsNearlyFull = false;
    bool m_hasKilled = false;
    qint64 m_peakMemoryMiB = 0;
};

} // namespace tfb

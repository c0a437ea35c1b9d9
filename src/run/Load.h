#pragma once

#include "docker/Docker.h"

#include <sys/types.h>

namespace tfb {

struct ProcessLoad
{
    pid_t id = 0;
    QString name;
    qint64 ticks = 0;       ///< of its own
    qint64 reapedTicks = 0; ///< of its children that have ended
    qint64 memoryMiB = 0;   ///< without the pages of files, which the system can drop
};

/// What a build's processes use at one moment.
struct Load
{
    QList<ProcessLoad> processes;
    qint64 freeDiskMiB = std::numeric_limits<qint64>::max();

    qint64 memoryMiB() const;
    qint64 ticks() const;
};

/// Of this process's descendants, and of the fullest disk that holds one of the folders.
Load nativeLoad(const QStringList &folders);
/// Inside the running step's container; nothing if the engine does not answer. Blocks.
std::optional<Load> containerLoad(const Docker &docker);

} // namespace tfb

#pragma once

#include "base/Folders.h"
#include "base/Json.h"

namespace tfb {

/// Files that a build can make again.
struct DiskUse
{
    QString title;
    QStringList paths;
    qint64 bytes = 0;
    bool savesCompiling = false; ///< or downloading; only a thorough clean-up removes it

    static void describe(auto &self, auto &&field)
    {
        field("title", self.title);
        field("paths", self.paths);
        field("bytes", self.bytes);
        field("savesCompiling", self.savesCompiling);
    }
};

/// On this machine's own disks, Docker's aside. Blocks.
QList<DiskUse> measureDiskUse(const Folders &folders);

/// Removes the workspaces; if `thorough`, also the rest, and our volume and images on each engine that was
/// used. Records, logs and the library stay. Throws Error while a build is queued or running. Blocks.
void cleanUp(const Folders &folders, bool thorough);

} // namespace tfb

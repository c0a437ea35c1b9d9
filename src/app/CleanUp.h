#pragma once

// Shows, removes and moves what builds leave on the disk. All of it blocks.

#include "base/Folders.h"
#include "base/Json.h"

namespace tfb {

struct DiskUse
{
    QString title;
    QStringList paths; ///< none for what a Docker engine holds
    qint64 bytes = 0;
    bool savesCompiling = false; ///< or downloading; only a thorough clean-up removes it
    bool isKept = false;         ///< no clean-up removes it

    static void describe(auto &self, auto &&field)
    {
        field("title", self.title);
        field("paths", self.paths);
        field("bytes", self.bytes);
        field("savesCompiling", self.savesCompiling);
        field("isKept", self.isKept);
    }
};

/// On this machine, and on each engine that was used and answers.
QList<DiskUse> measureDiskUse(const Folders &folders);

/// Removes the workspaces; if `thorough`, also the rest, and our volume and images on each engine that was
/// used. Records, logs and the library stay. Throws Error while a build is queued or running.
void cleanUp(const Folders &folders, bool thorough);

/// From now on the caches are in a folder of ours below `parent`, or if that is empty in the usual place.
/// Sources and downloads move along. The rest has its path built in, and is removed. Throws Error while a
/// build is queued or running.
void moveCaches(const Folders &folders, const QString &parent);

/// Takes effect at the start of the next build. Throws InputError.
void limitCaches(const Folders &folders, int gibibytes);

} // namespace tfb

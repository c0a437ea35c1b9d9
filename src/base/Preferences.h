#pragma once

#include "base/Folders.h"
#include "base/Json.h"

namespace tfb {

/// What holds for all configurations.
struct Preferences
{
    QString cacheFolder; ///< empty: the usual one
    int cacheLimitGiB = 100;
    int keptWheels = 0; ///< of each configuration; zero: all

    static void describe(auto &self, auto &&field)
    {
        field("cacheFolder", self.cacheFolder);
        field("cacheLimitGiB", self.cacheLimitGiB);
        field("keptWheels", self.keptWheels);
    }

    /// Throws InputError if the file is damaged.
    static Preferences read(const Folders &folders);
    /// Reads, changes and writes them under a lock.
    static void change(const Folders &folders, const std::function<void(Preferences &)> &edit);
};

} // namespace tfb

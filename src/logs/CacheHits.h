#pragma once

#include "logs/LogFile.h"

#include <optional>

namespace tfb {

/// Where the results of a Bazel command's actions came from.
struct CacheHits
{
    int remoteCache = 0;
    int diskCache = 0;
    int ranRemotely = 0;
    int ranHere = 0;

    static void describe(auto &self, auto &&field)
    {
        field("remoteCache", self.remoteCache);
        field("diskCache", self.diskCache);
        field("ranRemotely", self.ranRemotely);
        field("ranHere", self.ranHere);
    }

    /// "Actions: 12 from the remote cache, 3 run here"; empty if there were none.
    QString summary() const;
};

/// From Bazel's last summary near the end of the log, and after `from`.
std::optional<CacheHits> latestCacheHits(const LogFile &log, qint64 from);

} // namespace tfb

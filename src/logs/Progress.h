#pragma once

#include "logs/LogFile.h"

#include <optional>

namespace tfb {

/// Bazel's count of actions. The total grows while the build runs.
struct Progress
{
    int done = 0;
    int total = 0;
    QString activity;

    static void describe(auto &self, auto &&field)
    {
        field("done", self.done);
        field("total", self.total);
        field("activity", self.activity);
    }

    bool operator==(const Progress &other) const = default;
};

/// The last count near the end of the log, and after `from`.
std::optional<Progress> latestProgress(const LogFile &log, qint64 from);

} // namespace tfb

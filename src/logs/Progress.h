#pragma once

#include "logs/LogFile.h"

#include <optional>

namespace tfb {

/// A program's count of its work. The total may grow while it runs.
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

/// The last count near the end of the log, and after `from`. The pattern starts at the start of a line, and
/// its groups are what is done, the total, and the activity. Those may reach into the next line.
std::optional<Progress> latestProgress(const LogFile &log, qint64 from, const QString &pattern);

/// With curses, "2 actions running" follows the count, and the actions stand below it.
constexpr auto bazelProgressPattern = R"(_*\[([\d,]+) / ([\d,]+)\] ?(?:.* running\n {4,})?(.*))";

} // namespace tfb

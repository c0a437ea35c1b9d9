#pragma once

#include "run/BuildStore.h"

namespace tfb {

/// How a running build was doing at one moment. Its supervisor appends one about every second.
struct Sample
{
    int cpuPercent = 0; ///< of all the builder's cores
    qint64 memoryMiB = 0;
    qint64 memoryLimitMiB = 0;
    std::optional<Progress> actions;
    std::optional<TimeLeft> timeLeft;
    qint64 silentSeconds = 0; ///< since the log last grew
    QString busiest;          ///< the program that computed most

    static void describe(auto &self, auto &&field)
    {
        field("cpuPercent", self.cpuPercent);
        field("memoryMiB", self.memoryMiB);
        field("memoryLimitMiB", self.memoryLimitMiB);
        field("actions", self.actions);
        field("timeLeft", self.timeLeft);
        field("silentSeconds", self.silentSeconds);
        field("busiest", self.busiest);
    }
};

/// Those of the last few minutes, oldest first. A finished build has none.
QList<Sample> latestSamples(const BuildStore &builds, const BuildRecord &record);

/// The last of them; a blank one if there are none.
inline const Sample &newest(const QList<Sample> &samples)
{
    static const Sample blank;
    return samples.isEmpty() ? blank : samples.last();
}

/// One line: the step, the time taken and left, and what is being worked on.
QString statusText(const BuildRecord &record, const Sample &latest);

} // namespace tfb

#pragma once

#include "base/Finding.h"
#include "base/Process.h"
#include "wheels/Inspect.h"

namespace tfb {

/// All that the step which adapts a wheel is told.
struct AdaptJob
{
    QString wheel;
    WheelInfo info;
    QList<Version> targets;
    Version toolkit; ///< of ptxas
    QString ptxas;
    QString nvFatbin;
    QString cache;
    QString folder; ///< gets the wheel and the report
    qint64 memoryMiB = 0;

    static void describe(auto &self, auto &&field)
    {
        field("wheel", self.wheel);
        field("info", self.info);
        field("targets", self.targets);
        field("toolkit", self.toolkit);
        field("ptxas", self.ptxas);
        field("nvFatbin", self.nvFatbin);
        field("cache", self.cache);
        field("folder", self.folder);
        field("memoryMiB", self.memoryMiB);
    }

    QString reportFile() const { return folder + "/report.json"; }
};

struct AdaptReport
{
    QString wheel; ///< empty if a finding is an error
    WheelInfo info;
    Findings findings;

    static void describe(auto &self, auto &&field)
    {
        field("wheel", self.wheel);
        field("info", self.info);
        field("findings", self.findings);
    }
};

/// Does the job on so many threads, and writes its report. The same job always gives the same bytes. Blocks.
AdaptReport adaptWheel(const AdaptJob &job, int threads, const OutputSink &onOutput);

/// For latestProgress().
constexpr auto adaptProgressPattern = R"(\[(\d+) / (\d+)\] (.*))";

} // namespace tfb

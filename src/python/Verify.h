#pragma once

#include "base/Finding.h"
#include "base/Process.h"
#include "python/Environment.h"

namespace tfb {

enum class Verdict : quint8 { Passed, CpuOnly, Failed };

inline QStringList namesOf(Verdict)
{
    return {"passed", "cpuOnly", "failed"};
}

struct Verification
{
    Verdict result = Verdict::Failed; ///< passed only if a kernel ran on every GPU and gave the right numbers
    QString summary;
    Findings findings;

    static void describe(auto &self, auto &&field)
    {
        field("result", self.result);
        field("summary", self.summary);
        field("findings", self.findings);
    }
};

/// Imports TensorFlow, or the rehearsal, and computes on each GPU. It sets no variable that would help
/// to find a library which the user's own `python` would miss. Blocks.
Verification verify(const Environment &environment, bool rehearsal, const OutputSink &onOutput);

} // namespace tfb

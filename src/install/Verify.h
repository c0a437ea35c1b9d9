#pragma once

#include "base/Finding.h"
#include "base/Process.h"
#include "machine/Machine.h"
#include "python/Environment.h"

namespace tfb {

enum class Verdict : quint8 { Passed, CpuOnly, Failed };

inline QStringList namesOf(Verdict)
{
    return {"passed", "cpuOnly", "failed"};
}

enum class CheckResult : quint8 { Passed, NotChecked, Failed };

inline QStringList namesOf(CheckResult)
{
    return {"passed", "notChecked", "failed"};
}

/// One thing that was tried on one device.
struct DeviceCheck
{
    QString device; ///< "CPU", "GPU 0" and so on, or "CUDA" for what all GPUs need
    QString deviceName;
    QString name; ///< stable and never translated
    CheckResult result = CheckResult::Failed;
    QString detail;

    static void describe(auto &self, auto &&field)
    {
        field("device", self.device);
        field("deviceName", self.deviceName);
        field("name", self.name);
        field("result", self.result);
        field("detail", self.detail);
    }
};

struct Verification
{
    Verdict result = Verdict::Failed; ///< passed only if kernels ran on a GPU, and nothing failed on any
    QString summary;
    QList<DeviceCheck> checks;
    Findings findings;
    bool mayBeDependencies = false; ///< it failed in a way that other Python packages might mend

    static void describe(auto &self, auto &&field)
    {
        field("result", self.result);
        field("summary", self.summary);
        field("checks", self.checks);
        field("findings", self.findings);
    }
};

struct VerifyRequest
{
    Command python;
    QStringList packageFolders;
    bool isRehearsal = false;
    bool hasCuda = false;    ///< it was installed with CUDA, whose libraries must then load
    bool hasGpu = false;     ///< the machine has a visible one
    bool expectsGpu = false; ///< finding none is a failure
};

/// Imports TensorFlow, or the rehearsal, and computes on the CPU and each GPU. It sets no variable that would
/// help to find a library which the user's own `python` would miss. Blocks.
Verification verify(const VerifyRequest &request, const OutputSink &onOutput);

/// Whether the machine has a GPU that the user has not hidden from CUDA.
bool hasVisibleGpu(const Machine &host);

} // namespace tfb

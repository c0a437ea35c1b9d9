#include "adapt/Adaptable.h"

#include "install/CudaChoice.h"
#include "install/Fit.h"
#include "knowledge/Cuda.h"
#include "knowledge/DeviceCode.h"
#include "knowledge/LaterGpus.h"

namespace tfb {
namespace {

Finding obstacle(const Sentence &message, Severity severity = Severity::Error)
{
    return {.kind = "cannot-adapt", .severity = severity, .message = message};
}

} // namespace

QList<Version> unservedBy(const WheelInfo &wheel, const QList<Version> &targets)
{
    return filtered(targets, [codes = DeviceCode::parseAll(wheel.capabilities)](const Version &target) {
        return !hasMachineCodeFor(codes, target);
    });
}

Findings checkAdapting(const WheelInfo &wheel, const QList<Version> &targets)
{
    if (targets.isEmpty())
        return {obstacle(Sentence(
            "no-gpu-to-adapt-for",
            "No GPU is known to adapt for. Name its compute capability, or a machine that has one."))};
    if (wheel.capabilities.isEmpty() && wheel.cuda.isNull())
        return {obstacle(Sentence("no-gpu-code-in-wheel", "The wheel holds no code for GPUs."))};
    const QList<Version> unserved = unservedBy(wheel, targets);
    if (unserved.isEmpty())
        return {{.kind = "needs-no-adapting",
                 .severity = Severity::Warning,
                 .message = Sentence("needs-no-adapting",
                                     "The wheel has machine code for compute capability %1 already.")
                                .arg(listed(targets))}};

    Findings findings;
    const QList<DeviceCode> ptx = filtered(DeviceCode::parseAll(wheel.capabilities), &DeviceCode::isPtx);
    const Version toolkit = assemblerFor(wheel.cuda, unserved);
    for (const Version &target : unserved) {
        if (!ptx.isEmpty() && ptx.first().capability > target)
            findings << obstacle(
                Sentence("gpu-older-than-ptx",
                         "The wheel’s PTX is for compute capability %1, and cannot be lowered to %2.")
                    .arg(ptx.first().capability.toString(), target.toString()));
        else if (!canTarget(toolkit, target))
            findings << obstacle(
                Sentence("ptxas-lacks-gpu", "The ptxas of CUDA %1 does not know compute capability %2.")
                    .arg(toolkit.toString(), target.toString()));
        else if (wheel.holdsTensorFlow)
            findings += librariesOnLaterGpu(wheel.cuda, target);
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

} // namespace tfb

// Whether the wheel can be compiled for the targets, and would run on them.

#include "source/checks/Checker.h"

namespace tfb {
namespace {

std::optional<Fix> otherCudaOrRelease(const Checker &checker)
{
    Situation free = checker.situation;
    free.config = free.config.with("cuda.version", QJsonValue::Null).with("cuda.path", QJsonValue::Null);
    const Version cuda = suitableCudaVersions(free, checker.resolved.release).constFirst();
    if (cudaSuitsTargets(free, cuda) && cuda != majorMinor(checker.resolved.cudaVersion()))
        return fixThatSets(Tr::tr("Use CUDA %1.").arg(cuda.toString()),
                           {{"cuda.version", cuda.toString()}, {"cuda.path", QJsonValue::Null}});
    if (const auto fix = checker.otherRelease())
        return fix;
    return checker.automatic({"cuda.version", "cuda.path"});
}

void checkCapabilities(Checker &checker, const CudaStack &stack)
{
    const Resolved &resolved = checker.resolved;
    const QString cuda = majorMinor(resolved.cudaVersion()).toString();
    for (const Capability &capability : stack.capabilities) {
        const QString number = capability.version.toString();
        if (!canTarget(resolved.cudaVersion(), capability.version)) {
            const std::optional<Fix> fix = otherCudaOrRelease(checker);
            checker.error("gpu-arch-unsupported", "cuda.capabilities",
                          Tr::tr("CUDA %1 cannot compile for compute capability %2.").arg(cuda, number),
                          fix ? fix : checker.automatic({"cuda.capabilities"}));
        } else if (capability.specific
                   && (!resolved.has(trait::hasSpecificCapabilities)
                       || !hasTrait(capability.version, trait::gpuHasSpecificCode))) {
            checker.error(
                "gpu-arch-unsupported", "cuda.capabilities",
                Tr::tr("TensorFlow %1 cannot compile for %2.").arg(checker.release(), capability.flag()),
                checker.automatic({"cuda.capabilities"}));
        } else if (stack.clangCompilesDeviceCode && !resolved.compiler.version.isNull()
                   && !clangCanTarget(resolved.compiler.version, capability.version)) {
            checker.error("gpu-arch-unsupported", "compiler.device",
                          Tr::tr("Clang %1 cannot compile for compute capability %2.")
                              .arg(resolved.compiler.version.toString(), number),
                          checker.automatic({"compiler.device", "compiler.kind", "compiler.path"}));
        }
    }
}

void checkGpusAreServed(Checker &checker, const CudaStack &stack)
{
    const QList<Capability> &built = stack.capabilities;
    for (const Version &gpu : targetCapabilities(checker.situation)) {
        if (std::ranges::any_of(built, [&](const Capability &capability) { return capability.runsOn(gpu); }))
            continue;
        const bool keepsAllPtx = !checker.resolved.has(trait::spellsOutCapabilities);
        const bool hasPtx = std::ranges::any_of(built, [&](const Capability &capability) {
            return (capability.ptx || keepsAllPtx) && capability.version <= gpu;
        });
        const std::optional<Fix> fix = checker.config.has("cuda.capabilities")
                                           ? checker.automatic({"cuda.capabilities"})
                                           : otherCudaOrRelease(checker);
        const QString message =
            hasPtx ? Tr::tr("For the GPU with compute capability %1 the wheel will hold only PTX, which is "
                            "slow to start and does not always work.")
                   : Tr::tr("The wheel will hold no code for the GPU with compute capability %1.");
        // Without "targets", the wheel may well be meant for another machine.
        checker.report(!hasPtx && checker.config.has("targets") ? Severity::Error : Severity::Warning,
                       "gpu-kernel-image-missing", "cuda.capabilities", message.arg(gpu.toString()), fix);
    }
}

void checkDriver(Checker &checker)
{
    const Version driver = oldestTargetDriver(checker.situation);
    const CudaRelease &cuda = cudaReleaseFor(checker.resolved.cudaVersion());
    if (driver.isNull() || driver >= cuda.lowestDriver)
        return;
    const QString needed = QString::number(cuda.lowestDriver.majorVersion());
    checker.error("nvidia-driver-too-old", "cuda.version",
                  Tr::tr("The wheel would not run: CUDA %1 needs driver %2 or later, and the driver is %3.")
                      .arg(cuda.version.toString(), needed, driver.toString()),
                  otherCudaOrRelease(checker).value_or(
                      Fix{.text = Tr::tr("Update the NVIDIA driver; under WSL, only the one in Windows.")}));
}

void checkProcessor(Checker &checker)
{
    const Situation &situation = checker.situation;
    const QStringList lacking = filtered(checker.resolved.instructionSets(),
                                         [&](const QString &set) { return !targetsHave(situation, set); });
    if (!lacking.isEmpty()) {
        checker.error("cpu-instruction-unsupported", "compiler.cpu",
                      Tr::tr("The wheel would crash on a CPU that lacks %1.").arg(lacking.join(", ")),
                      checker.automatic({"compiler.cpu"}));
    }
}

void checkGlibc(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    const Version oldest = oldestTargetGlibc(checker.situation);
    // Compilers from conda-forge and from Bazel link against an old C library of their own.
    if (resolved.compiler.origin != Origin::Installed || oldest.isNull() || resolved.builder.glibc <= oldest)
        return;
    checker.error("glibc-too-old", "backend",
                  Tr::tr("The wheel would need glibc %1, as its builder has, but must run on glibc %2.")
                      .arg(resolved.builder.glibc.toString(), oldest.toString()),
                  resolved.backend == Backend::Native
                      ? fixThatSets(Tr::tr("Build in Docker, on an older system."), {{"backend", "docker"}})
                      : checker.automatic({"docker.image", "docker.baseImage"}));
}

} // namespace

void checkTargets(Checker &checker)
{
    if (const std::optional<CudaStack> &stack = checker.resolved.cuda) {
        const qsizetype before = checker.findings.size();
        checkCapabilities(checker, *stack);
        if (checker.findings.size() == before)
            checkGpusAreServed(checker, *stack);
        checkDriver(checker);
    }
    checkProcessor(checker);
    checkGlibc(checker);
}

} // namespace tfb

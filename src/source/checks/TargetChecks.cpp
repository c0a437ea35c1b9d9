// Whether the wheel can be compiled for the targets, and would run on them.

#include "source/checks/Checker.h"

#include "knowledge/LaterGpus.h"

namespace tfb {
namespace {

std::optional<Fix> otherCudaOrRelease(const Checker &checker)
{
    Situation free = checker.situation;
    free.config = free.config.with(key::cudaVersion, QJsonValue::Null).with(key::cudaPath, QJsonValue::Null);
    const Version cuda = suitableCudaVersions(free, checker.resolved.release).constFirst();
    if (cudaSuitsTargets(free, cuda) && cuda != majorMinor(checker.resolved.cudaVersion()))
        return fixThatSets(Sentence("use-cuda", "Use CUDA %1.").arg(cuda.toString()),
                           {{key::cudaVersion, cuda.toString()}, {key::cudaPath, QJsonValue::Null}});
    if (const auto fix = checker.otherRelease())
        return fix;
    return checker.automatic({key::cudaVersion, key::cudaPath});
}

void checkCapabilities(Checker &checker, const CudaStack &stack)
{
    const Resolved &resolved = checker.resolved;
    const QString cuda = majorMinor(resolved.cudaVersion()).toString();
    for (const Capability &capability : stack.capabilities) {
        const QString number = capability.version.toString();
        if (!canTarget(resolved.cudaVersion(), capability.version)) {
            const std::optional<Fix> fix = otherCudaOrRelease(checker);
            checker.error(
                "gpu-arch-unsupported", key::cudaCapabilities,
                Sentence("capability-beyond-cuda", "CUDA %1 cannot compile for compute capability %2.")
                    .arg(cuda, number),
                fix ? fix : checker.automatic({key::cudaCapabilities}));
        } else if (capability.specific
                   && (!resolved.has(trait::hasSpecificCapabilities)
                       || !hasTrait(capability.version, trait::gpuHasSpecificCode))) {
            checker.error("gpu-arch-unsupported", key::cudaCapabilities,
                          Sentence("capability-beyond-release", "TensorFlow %1 cannot compile for %2.")
                              .arg(checker.release(), capability.flag()),
                          checker.automatic({key::cudaCapabilities}));
        } else if (stack.clangCompilesDeviceCode && !resolved.compiler.version.isNull()
                   && !clangCanTarget(resolved.compiler.version, capability.version)) {
            checker.error(
                "gpu-arch-unsupported", key::compilerDevice,
                Sentence("capability-beyond-clang", "Clang %1 cannot compile for compute capability %2.")
                    .arg(resolved.compiler.version.toString(), number),
                checker.automatic({key::compilerDevice, key::compilerKind, key::compilerPath}));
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
        const std::optional<Fix> fix = checker.config.has(key::cudaCapabilities)
                                           ? checker.automatic({key::cudaCapabilities})
                                           : otherCudaOrRelease(checker);
        const Sentence message =
            hasPtx ? Sentence("only-ptx-for-gpu",
                              "For the GPU with compute capability %1 the wheel will hold only PTX, which is "
                              "slow to start and does not always work.")
                   : Sentence("no-code-for-gpu",
                              "The wheel will hold no code for the GPU with compute capability %1.");
        // Without "targets", the wheel may well be meant for another machine.
        checker.report(!hasPtx && checker.config.has(key::targets) ? Severity::Error : Severity::Warning,
                       "gpu-kernel-image-missing", key::cudaCapabilities, message.arg(gpu.toString()), fix);
        const bool isMeantForIt =
            checker.config.has(key::targets) || !checker.config.has(key::cudaCapabilities);
        for (const Finding &finding : librariesOnLaterGpu(checker.resolved.cudaVersion(), gpu))
            checker.report(isMeantForIt ? finding.severity : Severity::Warning, finding.kind,
                           key::cudaVersion, finding.message, otherCudaOrRelease(checker));
    }
}

void checkDriver(Checker &checker, const Machine &target)
{
    const Version driver = target.driver.version();
    const CudaRelease &cuda = cudaReleaseFor(checker.resolved.cudaVersion());
    const Version lowest = driverNeededFor(cuda.version, target.capabilities());
    if (driver.isNull() || driver >= lowest)
        return;
    const QString needed = QString::number(lowest.majorVersion());
    checker.error("nvidia-driver-too-old", key::cudaVersion,
                  Sentence("driver-too-old",
                           "The wheel would not run: CUDA %1 needs driver %2 or later, and the driver is %3.")
                      .arg(cuda.version.toString(), needed, driver.toString()),
                  otherCudaOrRelease(checker).value_or(Fix{
                      .advice = Sentence("update-nvidia-driver",
                                         "Update the NVIDIA driver; under WSL, only the one in Windows.")}));
}

void checkProcessor(Checker &checker)
{
    const Situation &situation = checker.situation;
    const QStringList lacking = filtered(checker.resolved.instructionSets(),
                                         [&](const QString &set) { return !targetsHave(situation, set); });
    if (!lacking.isEmpty()) {
        checker.error("cpu-instruction-unsupported", key::compilerCpu,
                      Sentence("cpu-lacks-instructions", "The wheel would crash on a CPU that lacks %1.")
                          .arg(lacking.join(", ")),
                      checker.automatic({key::compilerCpu}));
    }
}

void checkGlibc(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    const Version oldest = oldestTargetGlibc(checker.situation);
    // Compilers from conda-forge and from Bazel link against an old C library of their own.
    if (resolved.compiler.origin != Origin::Installed || oldest.isNull() || resolved.builder.glibc <= oldest)
        return;
    checker.error("glibc-too-old", key::backend,
                  Sentence("glibc-too-new",
                           "The wheel would need glibc %1, as its builder has, but must run on glibc %2.")
                      .arg(resolved.builder.glibc.toString(), oldest.toString()),
                  resolved.backend == Backend::Native
                      ? fixThatSets(Sentence("build-on-older-system", "Build in Docker, on an older system."),
                                    {{key::backend, "docker"}})
                      : checker.automatic({key::dockerImage, key::dockerBaseImage}));
}

} // namespace

void checkTargets(Checker &checker)
{
    if (const std::optional<CudaStack> &stack = checker.resolved.cuda) {
        const qsizetype before = checker.findings.size();
        checkCapabilities(checker, *stack);
        if (checker.findings.size() == before)
            checkGpusAreServed(checker, *stack);
        for (const Machine &target : checker.situation.targets)
            checkDriver(checker, target);
    }
    checkProcessor(checker);
    checkGlibc(checker);
}

} // namespace tfb

// The toolkit, and the capabilities that it compiles for.

#include "source/resolve/Stages.h"

namespace tfb {
namespace {

QList<Version> wantedCapabilities(const Situation &situation)
{
    const QList<Capability> chosen = situation.config.capabilities();
    return chosen.isEmpty() ? targetCapabilities(situation) : mapped(chosen, &Capability::version);
}

// The best that a toolkit can do for a GPU: its own code, else the newest before it. Null if it is too old.
Version nearestArchitecture(const Version &cuda, const Version &gpu)
{
    const QList<Version> older = filtered(mapped(architecturesOf(cuda), &Architecture::version),
                                          [&](const Version &known) { return known <= gpu; });
    return older.isEmpty() ? Version() : older.last();
}

bool driverRuns(const Situation &situation, const Version &cuda)
{
    const Version driver = oldestTargetDriver(situation);
    return driver.isNull() || driver >= cudaReleaseFor(cuda).lowestDriver;
}

// Lower is better: GPUs with no code at all, then GPUs without their own, then a driver that is too old.
std::tuple<int, int, bool> shortcomings(const Situation &situation, const Version &cuda)
{
    int unserved = 0;
    int approximated = 0;
    for (const Version &gpu : wantedCapabilities(situation)) {
        const Version nearest = nearestArchitecture(cuda, gpu);
        unserved += nearest.isNull() ? 1 : 0;
        approximated += nearest != gpu ? 1 : 0;
    }
    return {unserved, approximated, !driverRuns(situation, cuda)};
}

QList<Version> cudaVersionsOf(const Release &release)
{
    const QList<Version> all = release.hermeticCuda.isEmpty()
                                   ? mapped(table<CudaRelease>(), &CudaRelease::version)
                                   : sortedUnique(mapped(release.hermeticCuda, majorMinor));
    return filtered(all, [&](const Version &cuda) { return within(cuda, release.cudaRange); });
}

CudaStack installedToolkit(const Toolkit &toolkit)
{
    return {.toolkit = {.origin = Origin::Installed,
                        .version = majorMinor(toolkit.version),
                        .path = toolkit.path},
            .layout = toolkit.layout};
}

CudaStack namedToolkit(const Situation &situation, const Version &expected, const Resolved &resolved)
{
    const QString path = resolved.builder.realPath(situation.config.text(key::cudaPath));
    const auto toolkit =
        firstThat(known(resolved.builder.toolkits), [&](const Toolkit &found) { return found.path == path; });
    if (toolkit)
        return installedToolkit(*toolkit);
    const bool shouldHaveBeenSeen = resolved.builder.toolkits && !resolved.builderIsPredicted;
    return {.toolkit = {.origin = shouldHaveBeenSeen ? Origin::Missing : Origin::Installed,
                        .version = expected,
                        .path = path}};
}

// Bazel wants one of its own list of full versions.
Tool hermeticToolkit(const Situation &situation, const Version &minor, const Release &release)
{
    const Version asked = situation.config.version(key::cudaVersion);
    const QList<Version> patches =
        filtered(release.hermeticCuda, [&](const Version &full) { return minor.isPrefixOf(full); });
    if (asked.segmentCount() > 2)
        return {.origin = Origin::Bazel, .version = asked};
    return {.origin = Origin::Bazel, .version = patches.isEmpty() ? minor : patches.last()};
}

CudaStack condaToolkit(const Version &cuda, const Resolved &resolved)
{
    QStringList packages{"cuda-version=" + cuda.toString(), "cuda-nvcc-impl", "cuda-cudart-dev",
                         "cuda-cudart-static"};
    if (resolved.has(trait::needsCudaLibraries)) {
        packages += QStringList{"cuda-cupti-dev", "cuda-driver-dev", "cuda-nvml-dev",     "cuda-nvprune",
                                "cuda-nvrtc-dev", "cuda-nvtx-dev",   "cuda-profiler-api", "libcublas-dev",
                                "libcufft-dev",   "libcurand-dev",   "libcusolver-dev",   "libcusparse-dev"};
    }
    return {.toolkit = condaTool(resolved, "cuda", cuda, packages), .layout = Layout::Conda};
}

CudaStack chooseToolkit(const Situation &situation, const Resolved &resolved)
{
    const QList<Version> suitable = suitableCudaVersions(situation, resolved.release);
    if (situation.config.has(key::cudaPath))
        return namedToolkit(situation, suitable.first(), resolved);
    if (resolved.cudaIsHermetic())
        return {.toolkit = hermeticToolkit(situation, suitable.first(), resolved.release)};
    const auto installed = [&](const QList<Version> &versions) -> std::optional<CudaStack> {
        for (const Version &cuda : versions) {
            for (const Toolkit &toolkit : known(resolved.builder.toolkits)) {
                if (majorMinor(toolkit.version) == cuda && toolkit.canBuild
                    && (!resolved.has(trait::needsCudaLibraries) || toolkit.lacks.isEmpty()))
                    return installedToolkit(toolkit);
            }
        }
        return std::nullopt;
    };
    const QList<Version> proven = filtered(suitable, [&](const Version &cuda) {
        return cuda == resolved.release.cuda
               || resolved.profile->evidenceOf({.release = resolved.version, .cuda = cuda})
                      != Evidence::Untested;
    });
    const auto onCondaForge = [](const Version &cuda) { return cudaReleaseFor(cuda).onCondaForge; };
    // The rehearsal is there to try what is installed.
    const bool mayPassOver = !resolved.profile->isRehearsal && std::ranges::any_of(proven, onCondaForge);
    if (const auto stack = installed(mayPassOver ? proven : proven + suitable))
        return *stack;
    const auto packaged = firstThat(proven + suitable, onCondaForge);
    if (const Version cuda = packaged.value_or(suitable.first());
        hasTrait(cuda, trait::cudaIsSplitOnCondaForge))
        return condaToolkit(cuda, resolved);
    return {.toolkit = {.origin = Origin::Missing,
                        .version = suitable.first(),
                        .path = "/usr/local/cuda-" + suitable.first().toString()}};
}

QList<Capability> chooseCapabilities(const Situation &situation, const Version &cuda, Resolved &resolved)
{
    const QList<Version> gpus = targetCapabilities(situation);
    QList<Capability> chosen;
    QString reason =
        Tr::tr("Only the GPUs that must run the wheel, since each capability adds compile time.");
    if (situation.config.has(key::cudaCapabilities)) {
        chosen = situation.config.capabilities();
    } else if (!gpus.isEmpty()) {
        for (const Version &gpu : gpus) {
            const Version nearest = nearestArchitecture(cuda, gpu);
            const Capability capability{nearest.isNull() ? gpu : nearest,
                                        !nearest.isNull() && nearest != gpu};
            if (capability.ptx)
                reason = Tr::tr("CUDA %1 is older than the GPU, so its newest capability is built, with PTX.")
                             .arg(majorMinor(cuda).toString());
            chosen.removeIf([&](const Capability &earlier) { return earlier.version == capability.version; });
            chosen << capability;
        }
    } else {
        chosen = mapped(filtered(architecturesOf(cuda), &Architecture::common),
                        [](const Architecture &row) { return Capability{row.version}; });
        if (!chosen.isEmpty())
            chosen.last().ptx = true;
        reason = Tr::tr("No GPU is known, so every generation is covered. Choosing one builds much faster.");
    }
    resolved.choices[key::cudaCapabilities] = {
        .value = listed(chosen),
        .reason = reason,
        .options = textsOf(mapped(architecturesOf(cuda), &Architecture::version)),
        .items = mapped(chosen, &Capability::toString)};
    return chosen;
}

} // namespace

bool cudaSuitsTargets(const Situation &situation, const Version &cuda)
{
    return shortcomings(situation, cuda) == std::tuple(0, 0, false);
}

QList<Version> suitableCudaVersions(const Situation &situation, const Release &release)
{
    const Version asked = majorMinor(situation.config.version(key::cudaVersion));
    if (asked.segmentCount() == 2)
        return {asked};
    QList<Version> versions =
        filtered(cudaVersionsOf(release), [&](const Version &cuda) { return asked.isPrefixOf(cuda); });
    if (versions.isEmpty())
        return {asked.isNull() ? release.cuda : Version(asked.majorVersion(), 0)};

    const auto best = std::ranges::min(
        mapped(versions, [&](const Version &cuda) { return shortcomings(situation, cuda); }));
    versions.removeIf([&](const Version &cuda) { return shortcomings(situation, cuda) != best; });
    const auto number = [](const Version &cuda) { return cuda.majorVersion() * 100 + cuda.minorVersion(); };
    std::ranges::stable_sort(
        versions, {}, [&](const Version &cuda) { return std::abs(number(cuda) - number(release.cuda)); });
    return versions;
}

void resolveCuda(const Situation &situation, Resolved &resolved)
{
    resolved.choices[key::cudaEnabled] = {
        .value = Tr::tr("on"), .reason = Tr::tr("The wheel runs on NVIDIA GPUs, and on the CPU too.")};
    if (!situation.config.wantsCuda())
        return;
    CudaStack cuda = chooseToolkit(situation, resolved);
    resolved.choices[key::cudaVersion] = choiceOf(cuda.toolkit, cudaVersionsOf(resolved.release));
    resolved.choices[key::cudaPath] = {
        .value = cuda.toolkit.origin == Origin::Installed ? cuda.toolkit.path : QString(),
        .options = mapped(filtered(known(resolved.builder.toolkits), &Toolkit::canBuild), &Toolkit::path)};
    cuda.capabilities = chooseCapabilities(situation, cuda.toolkit.version, resolved);
    resolveAddOns(situation, resolved, cuda);
    resolved.cuda = cuda;
}

} // namespace tfb

#include "app/Routes.h"

#include "adapt/Adaptable.h"
#include "install/CudaChoice.h"
#include "install/Fit.h"
#include "knowledge/Cuda.h"
#include "knowledge/DeviceCode.h"
#include "knowledge/LaterGpus.h"
#include "official/Fetching.h"

#include <QLocale>

namespace tfb {
namespace {

// From 2.21 with CUDA 12.9, and the other releases are within a third of it.
constexpr qint64 dependenciesMiB = 100;
constexpr qint64 cudaMiB = 2700;
constexpr qint64 diskPerDownload = 4; // unpacked, in uv's cache and in the environment
constexpr qint64 assemblingCpuMinutes = 11;
constexpr qint64 adaptingDiskMiB = 2500;

Route routeOf(Method method, const OfficialWheel &release, const Version &python, const Machine &machine)
{
    const QString name = nameOf(method);
    const qint64 downloadMiB = release.sizeMiB + dependenciesMiB + (machine.hasNoGpu() ? 0 : cudaMiB);
    const bool isAdapting = method == Method::Adapt;
    const Config config = Config::parse(patchOf(
        {{key::name, isAdapting
                         ? Tr::tr("%1 for %2").arg(release.version.toString(), listed(machine.capabilities()))
                         : "TensorFlow " + release.version.toString()},
         {key::method, name},
         {key::tensorflowVersion, release.version.toString()},
         {key::pythonVersion, majorMinor(python).toString()},
         {key::cudaCapabilities, isAdapting ? toJson(machine.capabilities()) : QJsonValue()}}));
    return {.method = name,
            .version = release.version,
            .python = majorMinor(python),
            // At 100 and at 5 MiB a second.
            .minutes = {1 + downloadMiB / 6000, 2 + downloadMiB / 300},
            .downloadMiB = downloadMiB,
            .diskMiB = downloadMiB * diskPerDownload,
            .evidence = evidenceFor(name, release.version, machine.capabilities()),
            .config = config.json()};
}

Route officialRoute(const OfficialWheel &release, const Version &python, const Machine &machine,
                    const Findings &findings)
{
    Route route = routeOf(Method::Official, release, python, machine);
    route.text = Tr::tr("Install the official TensorFlow %1.").arg(release.version.toString());
    route.evidence = std::min(route.evidence, std::max(release.evidence, Evidence::RanOnCpu));
    route.findings = findings;
    return route;
}

Route adaptRoute(const OfficialWheel &release, const Version &python, const Machine &machine,
                 const Findings &findings)
{
    Route route = routeOf(Method::Adapt, release, python, machine);
    const QList<Version> unserved = unservedBy(infoOf(release), machine.capabilities());
    route.text = Tr::tr("Adapt the official TensorFlow %1 for compute capability %2.")
                     .arg(release.version.toString(), listed(unserved));
    const qint64 minutes =
        assemblingCpuMinutes * unserved.size() / (machine.cpu.cores > 0 ? machine.cpu.cores : 4);
    route.minutes = {route.minutes.low + minutes / 2 + 1, route.minutes.high + minutes * 2 + 2};
    route.diskMiB += adaptingDiskMiB;
    route.findings = findings;
    return route;
}

/// What no machine code would mend.
Findings obstaclesTo(const WheelInfo &wheel, const Machine &machine)
{
    Findings findings = filtered(fitOnMachine(wheel, machine),
                                 [](const Finding &one) { return one.severity == Severity::Error; });
    const CudaChoice cuda = chooseCuda({.info = wheel}, machine);
    // Such a wheel links its CUDA, and does not even import without it.
    const auto serves = [&](const Toolkit &toolkit) {
        return agree(majorMinor(wheel.cuda), toolkit.version);
    };
    if (cuda.isEmpty() && machine.toolkits && std::ranges::none_of(*machine.toolkits, serves))
        findings << Finding{
            .kind = "cuda-library-not-loadable",
            .message = Tr::tr("The wheel needs CUDA %1, which this machine lacks and no package index has.")
                           .arg(wheel.cuda.toString())};
    return machine.hasNoGpu() ? findings : findings + cuda.obstacles;
}

} // namespace

QString Route::summary() const
{
    if (method == elsewhere)
        return text;
    const auto gibibytes = [](qint64 mebibytes) {
        return QLocale().toString(static_cast<double>(mebibytes) / 1024, 'f', 1);
    };
    const QString time = minutes.low < 60
                             ? Tr::tr("%1–%2 minutes").arg(minutes.low).arg(minutes.high)
                             : Tr::tr("%1–%2 hours").arg(minutes.low / 60).arg(minutes.high / 60);
    return text + u' '
           + Tr::tr("About %1, %2 GiB to download, %3 GiB of disk. Evidence: %4.")
                 .arg(time, gibibytes(downloadMiB), gibibytes(diskMiB), labelOf(evidence));
}

ReadyRoutes::ReadyRoutes(const OfficialWheel &release, const Version &python, const Machine &machine)
{
    const WheelInfo wheel = infoOf(release);
    const QList<Version> gpus = machine.capabilities();
    const Findings obstacles = obstaclesTo(wheel, machine);
    Findings asItIs = gpuFindings(wheel, machine);
    for (const Version &gpu : unservedBy(wheel, gpus))
        asItIs += librariesOnLaterGpu(wheel.cuda, gpu);
    for (const Gpu &gpu :
         filtered(known(machine.gpus), [](const Gpu &one) { return one.capability.isNull(); }))
        asItIs << Finding{.kind = "gpu-capability-unknown",
                          .severity = Severity::Warning,
                          .message = Tr::tr("The compute capability of the %1 is unknown.").arg(gpu.label())};
    reasons = textsOf(obstacles
                      + filtered(asItIs, [](const Finding &one) { return one.severity != Severity::Note; }));
    reasons.removeDuplicates();
    if (!obstacles.isEmpty())
        return;

    const bool needsCode = !unservedBy(wheel, gpus).isEmpty();
    const QList<DeviceCode> codes = DeviceCode::parseAll(wheel.capabilities);
    const bool serves = std::ranges::all_of(gpus, [&](const Version &gpu) {
        return std::ranges::any_of(codes, [&](const DeviceCode &code) { return code.servesGpu(gpu); });
    });
    const Version driver = machine.driver.version();
    if (needsCode && serves && !driver.isNull() && driver < cudaReleaseFor(wheel.cuda).driver)
        reasons << Tr::tr("Driver %1 may be too old to compile the wheel’s PTX.").arg(machine.driver.label);
    if (serves && !hasError(asItIs))
        routes << officialRoute(release, python, machine, asItIs);
    if (const Findings adapting = needsCode ? checkAdapting(wheel, gpus) : Findings();
        needsCode && !hasError(adapting))
        routes.insert(reasons.isEmpty() ? routes.size() : 0, adaptRoute(release, python, machine, adapting));
}

} // namespace tfb

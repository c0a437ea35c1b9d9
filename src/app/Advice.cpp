#include "app/Advice.h"

#include "knowledge/OfficialWheels.h"
#include "python/Fit.h"

namespace tfb {
namespace {

bool hasNoGpu(const Machine &machine)
{
    return machine.gpus && machine.gpus->isEmpty();
}

/// An installed Python, or else one that conda can supply; null if there is neither.
Version pythonFor(const OfficialWheel &wheel, const Machine &machine)
{
    const auto installed = firstThat(known(machine.pythons), [&](const Python &python) {
        return wheel.python.contains(majorMinor(python.version));
    });
    if (installed)
        return majorMinor(installed->version);
    return !machine.pythons || !machine.condaClient().isEmpty() ? wheel.python.constLast() : Version();
}

QStringList obstacles(const OfficialWheel &wheel, const Machine &machine)
{
    const WheelInfo info{.capabilities = wheel.capabilities,
                         .cuda = hasNoGpu(machine) ? Version() : wheel.cuda,
                         .glibc = wheel.glibc};
    QStringList reasons = textsOf(fitOnMachine(info, machine));
    for (const Gpu &gpu : known(machine.gpus)) {
        if (gpu.capability.isNull())
            reasons << Tr::tr("The compute capability of the %1 is unknown.").arg(gpu.label());
    }
    if (wheel.needsAvx() && machine.cpu.flags && !machine.cpu.flags->contains("avx"))
        reasons << Tr::tr("The wheel needs AVX, which this CPU lacks.");
    if (pythonFor(wheel, machine).isNull())
        reasons << Tr::tr("The wheel is for Python %1, and none of those is installed.")
                       .arg(listed(wheel.python));
    reasons.removeDuplicates();
    return reasons;
}

Offer offerOf(const OfficialWheel &wheel, const Machine &machine)
{
    const QString extra = wheel.bringsCuda && !hasNoGpu(machine) ? "[and-cuda]" : "";
    return {wheel.version, pythonFor(wheel, machine),
            wheel.package + extra + "==" + wheel.version.toString()};
}

QString whyItFits(const OfficialWheel &wheel, const Machine &machine)
{
    if (hasNoGpu(machine))
        return Tr::tr("There is no NVIDIA GPU to build for, and the wheel runs on the CPU.");
    if (!machine.gpus)
        return Tr::tr("Nothing is known of the GPUs, and nothing else stands in its way.");
    return wheel.bringsCuda
               ? Tr::tr("It has machine code for every GPU, and brings CUDA’s libraries.")
               : Tr::tr("It has machine code for every GPU. It needs the libraries of CUDA %1 and cuDNN.")
                     .arg(wheel.cuda.toString());
}

} // namespace

Advice judgeOfficialWheels(const Machine &machine, const Version &wanted)
{
    if (const Platform platform = machine.cpu.platform(); !platform.canBuild) {
        Advice advice{
            .verdict = Tr::tr("TF Builder knows no wheel for %1, and cannot build one.").arg(platform.label)};
        if (!platform.advice.isEmpty())
            advice.reasons << translated(platform.advice);
        advice.reasons << Tr::tr("It can describe this machine, read its logs, and keep and install wheels "
                                 "that were made for it.");
        return advice;
    }
    QList<OfficialWheel> wheels = table<OfficialWheel>();
    std::ranges::reverse(wheels);
    const auto wheel = firstThat(
        wheels, [&](const OfficialWheel &row) { return majorMinor(wanted).isPrefixOf(row.version); });
    if (!wheel) {
        return {.verdict = Tr::tr("TensorFlow %1 has to be built.").arg(wanted.toString()),
                .reasons = {Tr::tr("No official wheel of it for GPUs is known.")}};
    }
    const QString version = wheel->version.toString();
    const QStringList reasons = obstacles(*wheel, machine);
    if (reasons.isEmpty()) {
        return {.officialWheelFits = true,
                .verdict =
                    Tr::tr("The official TensorFlow %1 fits this machine, so there is no need to build.")
                        .arg(version),
                .reasons = {whyItFits(*wheel, machine)},
                .offer = offerOf(*wheel, machine)};
    }
    Advice advice{.verdict = Tr::tr("The official TensorFlow %1 does not fit this machine.").arg(version),
                  .reasons = reasons};
    const auto older =
        firstThat(wheels, [&](const OfficialWheel &row) { return obstacles(row, machine).isEmpty(); });
    if (older && wanted.isNull()) {
        advice.offer = offerOf(*older, machine);
        advice.reasons
            << Tr::tr("If an older release will do, the official %1 fits.").arg(older->version.toString());
    }
    return advice;
}

} // namespace tfb

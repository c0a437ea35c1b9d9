#include "app/Advice.h"

#include "install/Fit.h"
#include "official/Fetching.h"

namespace tfb {
namespace {

QStringList obstacles(const OfficialWheel &wheel, const Machine &machine)
{
    WheelInfo info = infoOf(wheel);
    if (machine.hasNoGpu())
        info.cuda = {};
    QStringList reasons = textsOf(fitOnMachine(info, machine));
    for (const Gpu &gpu : known(machine.gpus)) {
        if (gpu.capability.isNull())
            reasons << Tr::tr("The compute capability of the %1 is unknown.").arg(gpu.label());
    }
    reasons.removeDuplicates();
    return reasons;
}

Offer offerOf(const OfficialWheel &wheel, const Machine &machine)
{
    const QString extra = wheel.bringsCuda && !machine.hasNoGpu() ? "[and-cuda]" : "";
    return {wheel.version, pythonFor(wheel, machine),
            wheel.package + extra + "==" + wheel.version.toString()};
}

QString whyItFits(const OfficialWheel &wheel, const Machine &machine)
{
    if (machine.hasNoGpu())
        return Tr::tr("There is no NVIDIA GPU to build for, and the wheel runs on the CPU.");
    if (!machine.gpus)
        return Tr::tr("Nothing is known of the GPUs, and nothing else stands in its way.");
    return wheel.bringsCuda
               ? Tr::tr("It has machine code for every GPU, and brings CUDA’s libraries.")
               : Tr::tr("It has machine code for every GPU. It needs the libraries of CUDA %1 and cuDNN.")
                     .arg(wheel.cuda.toString());
}

} // namespace

Config Offer::configFor(const Version &python) const
{
    return Config::parse(patchOf({{key::name, "TensorFlow " + version.toString()},
                                  {key::method, nameOf(Method::Official)},
                                  {key::tensorflowVersion, version.toString()},
                                  {key::pythonVersion, majorMinor(python).toString()}}));
}

Advice judgeOfficialWheels(const OfficialReleases &releases, const Machine &machine, const Version &wanted)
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
    const QList<OfficialWheel> wheels = releases.all();
    const std::optional<OfficialWheel> wheel = releases.find(wanted);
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

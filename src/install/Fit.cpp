#include "install/Fit.h"

#include "knowledge/Cuda.h"
#include "knowledge/DeviceCode.h"
#include "knowledge/Traits.h"

namespace tfb {
namespace {

bool tagSuits(const QString &tag, const Version &python)
{
    const QString interpreter = tag.section(u'-', 0, 0);
    const QString digits = interpreter.mid(2);
    const Version version = versionIn(digits.left(1) + u'.' + digits.mid(1));
    const bool orLater = interpreter.startsWith("py") || tag.section(u'-', 1, 1) == "abi3";
    return version.majorVersion() == python.majorVersion()
           && (orLater ? version <= python : version.isPrefixOf(python));
}

std::optional<Finding> gpuProblem(const WheelInfo &wheel, const Gpu &gpu)
{
    const QList<DeviceCode> serving =
        filtered(DeviceCode::parseAll(wheel.capabilities),
                 [&](const DeviceCode &code) { return code.servesGpu(gpu.capability); });
    if (!std::ranges::all_of(serving, &DeviceCode::isPtx))
        return std::nullopt;
    const QString label = gpu.label();
    const QString capability = gpu.capability.toString();
    if (serving.isEmpty())
        return Finding{
            .kind = "gpu-kernel-image-missing",
            .severity = Severity::Warning,
            .message =
                Tr::tr("The wheel holds no code for the %1 (compute capability %2).").arg(label, capability)};
    // TensorFlow's generated kernels have no machine code for its highest capability, but the large ones do.
    if (serving.last().capability.majorVersion() == gpu.capability.majorVersion())
        return Finding{
            .kind = "compiles-at-first-use",
            .severity = Severity::Note,
            .message =
                Tr::tr(
                    "On the %1 (compute capability %2) the driver compiles some kernels at their first use.")
                    .arg(label, capability)};
    return Finding{.kind = "gpu-kernel-image-missing",
                   .severity = Severity::Warning,
                   .message = Tr::tr("For the %1 (compute capability %2) the wheel holds only PTX, "
                                     "which is slow to start and does not always work.")
                                  .arg(label, capability)};
}

} // namespace

Version pythonFor(const WheelInfo &wheel)
{
    return pythonOfTag(wheel.tags.value(0).section(u'-', 0, 0));
}

Findings fitInEnvironment(const WheelInfo &wheel, const Environment &environment)
{
    if (std::ranges::any_of(wheel.tags,
                            [&](const QString &tag) { return tagSuits(tag, environment.python); }))
        return {};
    const QString needed = pythonFor(wheel).isNull() ? wheel.tags.join(", ") : pythonFor(wheel).toString();
    return {{.kind = "wheel-platform-mismatch",
             .message = Tr::tr("The wheel is for Python %1, and the environment has %2.")
                            .arg(needed, environment.python.toString()),
             .fix = Fix{.advice = Tr::tr("Make a new environment with Python %1.").arg(needed)}}};
}

Findings fitOnMachine(const WheelInfo &wheel, const Machine &machine)
{
    Findings findings;
    const Platform platform = machine.cpu.platform();
    const auto suitsLinux = [&](const QString &tag) { return platform.takesWheelsFor(tag); };
    if (!wheel.tags.isEmpty() && std::ranges::none_of(wheel.tags, suitsLinux)) {
        return {{.kind = "wheel-platform-mismatch",
                 .message = Tr::tr("The wheel is for %1, not for Linux on %2.")
                                .arg(wheel.tags.first().section(u'-', 2), platform.label)}};
    }
    const QStringList lacking =
        filtered(known(wheel.cpu), [&](const QString &set) { return machine.cpu.lacks(set); });
    if (!lacking.isEmpty()) {
        findings << Finding{
            .kind = "cpu-instruction-unsupported",
            .message =
                Tr::tr("The wheel would crash on a CPU that lacks %1.").arg(lacking.join(", ").toUpper())};
    }
    if (!machine.glibc.isNull() && majorMinor(wheel.glibc) > machine.glibc) {
        findings << Finding{.kind = "glibc-too-old",
                            .message = Tr::tr("The wheel needs glibc %1, and the machine has %2.")
                                           .arg(wheel.glibc.toString(), machine.glibc.toString())};
    }
    const Version driver = machine.driver.version();
    if (!wheel.cuda.isNull() && !driver.isNull() && driver < cudaReleaseFor(wheel.cuda).lowestDriver) {
        findings << Finding{.kind = "nvidia-driver-too-old",
                            .severity = Severity::Warning,
                            .message = Tr::tr("The wheel’s CUDA %1 does not run on driver %2.")
                                           .arg(wheel.cuda.toString(), machine.driver.label)};
    }
    return findings + gpuFindings(wheel, machine);
}

Findings gpuFindings(const WheelInfo &wheel, const Machine &machine)
{
    Findings findings;
    for (const Gpu &gpu : known(machine.gpus)) {
        if (const auto problem = gpuProblem(wheel, gpu); problem && !gpu.capability.isNull())
            findings << *problem;
    }
    return findings;
}

} // namespace tfb

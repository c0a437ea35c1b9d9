#include "install/Runtime.h"

#include "base/Files.h"
#include "base/Lists.h"
#include "base/Process.h"
#include "base/Tr.h"
#include "knowledge/Failures.h"
#include "knowledge/Traits.h"

namespace tfb {
namespace {

Finding lack(const QString &kind, Severity severity, const QString &message, const Environment &environment,
             const QString &condaPackage)
{
    Finding finding = findingOfKind(kind);
    finding.severity = severity;
    finding.message = message;
    if (environment.kind == EnvironmentKind::Conda) {
        finding.fix = Fix{.advice = Tr::tr("Install it into the environment."),
                          .command = shellLine({"conda", "install", "--prefix", environment.path, "--channel",
                                                "conda-forge", condaPackage})};
    }
    return finding;
}

/// Whether conda or pip has put such a file into the environment.
bool holds(const Environment &environment, const QString &name)
{
    return !matchingPaths(environment.path,
                          "{lib,nvvm/libdevice,lib/python*/site-packages/nvidia/*/{lib,nvvm/libdevice}}/"
                              + name)
                .isEmpty();
}

Findings missingToolkit(const WheelInfo &wheel, const Environment &environment, const Machine &machine)
{

    const Version wanted =
        truncated(wheel.cuda, hasTrait(wheel.cuda, trait::cudaMinorsShareLibraries) ? 1 : 2);
    const QList<Toolkit> fitting = filtered(
        known(machine.toolkits), [&](const Toolkit &toolkit) { return wanted.isPrefixOf(toolkit.version); });
    const QString version = majorMinor(wheel.cuda).toString();
    const bool isSplit = hasTrait(wheel.cuda, trait::cudaIsSplitOnCondaForge);
    if (fitting.isEmpty() && !holds(environment, "libcudart.so." + wanted.toString() + u'*'))
        return {lack("cuda-library-not-loadable", Severity::Warning,
                     Tr::tr("The wheel needs the libraries of CUDA %1 to use the GPU, and none were found.")
                         .arg(version),
                     environment, (isSplit ? "cuda-libraries=" : "cudatoolkit=") + version)};
    if (std::ranges::none_of(fitting, &Toolkit::canBuild) && !holds(environment, "libdevice*.bc"))
        return {lack(
            "libdevice-not-found", Severity::Warning,
            Tr::tr("XLA needs libdevice from the compiler of CUDA %1, and it was not found.").arg(version),
            environment, (isSplit ? "cuda-nvvm-tools=" : "cudatoolkit=") + version)};
    return {};
}

Findings missingCudnn(const WheelInfo &wheel, const Environment &environment, const Machine &machine)
{
    const Version major = truncated(wheel.cudnn, 1);
    const auto serves = [&](const Installed &cudnn) {
        return major.isPrefixOf(cudnn.version) && cudnn.version >= majorMinor(wheel.cudnn);
    };
    if (wheel.cudnn.isNull() || !machine.cudnn || std::ranges::any_of(*machine.cudnn, serves)
        || holds(environment, "libcudnn.so." + major.toString()))
        return {};
    return {lack("cudnn-runtime-mismatch", Severity::Warning,
                 Tr::tr("The wheel needs cuDNN %1, or a later %2.x, and none was found.")
                     .arg(majorMinor(wheel.cudnn).toString(), major.toString()),
                 environment, "cudnn=" + major.toString())};
}

} // namespace

// The library's file is numbered after the newest GLIBCXX_3.4.N that it offers.
Findings oldCxxLibrary(const WheelInfo &wheel, const Environment &environment)
{
    const QFileInfo own(environment.path + "/lib/libstdc++.so.6");
    const QFileInfo loaded =
        own.exists() ? own : QFileInfo("/usr/lib/" + Platform::own().debianTriplet() + "/libstdc++.so.6");
    const int offered = loaded.canonicalFilePath().section(".so.6.0.", 1).toInt();
    if (offered == 0 || wheel.libstdcxx.microVersion() <= offered)
        return {};
    return {lack("libstdcxx-too-old", Severity::Error,
                 Tr::tr("The wheel needs GLIBCXX_%1, and %2 stops at 3.4.%3.")
                     .arg(wheel.libstdcxx.toString(), loaded.filePath(), QString::number(offered)),
                 environment, "libstdcxx-ng")};
}

Findings missingCuda(const WheelInfo &wheel, const Environment &environment, const Machine &machine)
{
    if (!wheel.holdsTensorFlow || wheel.cuda.isNull() || !machine.toolkits || known(machine.gpus).isEmpty())
        return {};
    return missingToolkit(wheel, environment, machine) + missingCudnn(wheel, environment, machine);
}

} // namespace tfb

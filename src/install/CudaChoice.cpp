#include "install/CudaChoice.h"

#include "base/Files.h"
#include "knowledge/Cuda.h"
#include "knowledge/DeviceCode.h"
#include "knowledge/Failures.h"
#include "knowledge/NvidiaPackages.h"
#include "knowledge/Profile.h"
#include "python/PackageVersion.h"
#include "python/Requirement.h"

namespace tfb {
namespace {

QString withinMajor(const Version &least)
{
    return ">=" + least.toString() + ",<" + QString::number(least.majorVersion() + 1);
}

/// Chooses among NVIDIA's packages on PyPI.
class PackageChooser
{
public:
    PackageChooser(const WheelInfo &wheel, const Machine &machine, const Version &cuda,
                   const Variables &installed)
        : m_wheel(wheel)
        , m_cuda(cuda)
        , m_hasOldGpu(std::ranges::any_of(machine.capabilities(), [](const Version &capability) {
            return hasTrait(capability, trait::gpuWasDroppedByCudnn);
        }))
    {
        // The extra is that of the official build, so it counts only for the same major version.
        const QString suffix = "-cu" + QString::number(cuda.majorVersion());
        for (const Requirement &requirement : Requirement::parseAll(wheel.requirements)) {
            const bool isOfThisCuda =
                requirement.name.endsWith(suffix)
                || (!hasTrait(cuda, trait::cudaPackagesHaveSuffix) && !requirement.name.contains("-cu1"));
            if (requirement.name.startsWith("nvidia-") && requirement.extra() == "and-cuda" && isOfThisCuda)
                m_declared.insert(requirement.name, requirement);
        }

        // A newer toolkit than the driver's runs, but the driver cannot compile its PTX. And the libraries
        // need an nvJitLink that is no older than they are.
        const Version linker =
            majorMinor(versionIn(installed.value(NvidiaPackage{.name = "nvjitlink"}.distributionFor(cuda))));
        Version newest = newestCudaFor(machine.driver.version());
        if (linker >= cuda && (newest.isNull() || linker < newest))
            newest = linker;
        m_tooNew = firstThat(table<CudaRelease>(),
                             [&](const CudaRelease &row) {
                                 return !newest.isNull() && row.version > std::max(newest, cuda)
                                        && row.version.majorVersion() == cuda.majorVersion();
                             })
                       .value_or(CudaRelease())
                       .version;
    }

    QList<CudaPackage> choose()
    {
        QList<CudaPackage> packages;
        for (const NvidiaPackage &part : table<NvidiaPackage>()) {
            const QString name = part.distributionFor(m_cuda);
            const std::optional<Requirement> declared =
                m_declared.contains(name) ? std::optional(m_declared.take(name)) : std::nullopt;
            if (isWanted(part, declared.has_value()))
                packages << packageOf(part, declared.value_or(Requirement()));
        }
        // A later release may need a part that we have not heard of.
        for (const Requirement &other : std::as_const(m_declared))
            packages << CudaPackage{{}, other.name, other.specifier, other.specifier};
        return packages;
    }

private:
    bool isWanted(const NvidiaPackage &part, bool isDeclared) const
    {
        if (part.name == "cudnn")
            return hasTrait(m_wheel.cudnn, trait::cudnnIsOnPyPI);
        if (part.name == "nccl")
            return isDeclared || upstream().has(trait::loadsNccl, versionIn(m_wheel.version))
                   || m_wheel.neededLibraries.contains("libnccl.so.2");
        return within(m_cuda, part.cuda);
    }

    CudaPackage packageOf(const NvidiaPackage &part, const Requirement &declared) const
    {
        const bool isCudnn = part.name == "cudnn";
        Version least = isCudnn ? m_wheel.cudnn : part.firstVersionFor(m_cuda);
        const Version forToolkit = isCudnn ? lowerEndOf(cudaReleaseFor(m_cuda).cudnnRange) : Version();
        for (const Version &other : {declared.minimum(), forToolkit}) {
            if (other.majorVersion() == least.majorVersion())
                least = std::max(least, other);
        }

        CudaPackage package{
            .part = part.name, .name = part.distributionFor(m_cuda), .range = withinMajor(least)};
        if (isCudnn && m_hasOldGpu)
            package.range += ",<" + firstWith(trait::cudnnDroppedOldGpus).toString();
        package.preferred = package.range;
        const bool isPinned =
            declared.specifier.startsWith("==") && versionMeets(declared.minimum().toString(), package.range);
        const Version assembler = assemblerFor(m_cuda, {});
        if (isPinned && part.name == "cuda-nvcc" && declared.minimum() < assembler
            && (m_tooNew.isNull() || assembler < m_tooNew))
            package.preferred = "==" + assembler.toString() + ".*";
        else if (isPinned)
            package.preferred = declared.specifier;
        else if (!part.isApart && !m_tooNew.isNull() && part.firstVersionFor(m_tooNew) > least)
            package.preferred += ",<" + part.firstVersionFor(m_tooNew).toString();
        return package;
    }

    const WheelInfo &m_wheel;
    Version m_cuda;
    Version m_tooNew;
    bool m_hasOldGpu;
    QMap<QString, Requirement> m_declared;
};

/// The least toolkit of the wheel's major version that serves both it and the GPUs, or comes nearest to that.
Version leastCudaFor(const Version &built, const QList<Version> &capabilities)
{
    Version least = majorMinor(built);
    if (!hasTrait(built, trait::cudaTakesLaterMinors))
        return least;
    const Version last = cudaReleaseFor(Version(built.majorVersion(), 99)).version;
    for (const Version &first : mapped(capabilities, firstCudaFor))
        least = std::max(least, std::min(first, last));
    return least;
}

} // namespace

Version assemblerFor(const Version &built, const QList<Version> &capabilities)
{
    const Version least = std::ranges::max(mapped(capabilities, firstCudaFor)
                                           << majorMinor(built) << firstWith(trait::cudaIsOnPyPI));
    const Version sound = firstWith(trait::cudaPtxasIsSound);
    return least.majorVersion() == sound.majorVersion() ? std::max(least, sound) : least;
}

Findings driverObstacles(const Version &cuda, const Machine &machine)
{
    const Version needed = driverNeededFor(cuda, machine.capabilities());
    if (machine.driver.version().isNull() || machine.driver.version() >= needed)
        return {};
    Finding finding = findingOfKind("nvidia-driver-too-old");
    finding.message =
        Sentence("driver-needed",
                 "CUDA %1 on these GPUs needs driver %2 or later, and the machine has driver %3.")
            .arg(majorMinor(cuda).toString(), needed.toString(), machine.driver.label);
    return {finding};
}

QStringList CudaChoice::requirements(const Variables &installed, bool isLenient) const
{
    return mapped(packages, [&](const CudaPackage &package) -> QString {
        const bool takesAny = isLenient || versionMeets(installed.value(package.name), package.range);
        return package.name + (takesAny ? package.range : package.preferred);
    });
}

CudaChoice chooseCuda(const Artifact &wheel, const Machine &machine, const Variables &installed)
{
    const WheelInfo &info = wheel.info;
    if (!info.holdsTensorFlow || info.cuda.isNull())
        return {};
    CudaChoice choice{.keptFolder = QFile::exists(wheel.runtimeFolder) ? wheel.runtimeFolder : QString()};
    // A toolkit that was kept is taken as it is.
    const bool hasOwnToolkit = !choice.keptFolder.isEmpty() && !hasTrait(info.cuda, trait::cudaIsOnPyPI);
    // An adapted wheel has code for GPUs that its CUDA did not know.
    const QList<Version> gpus =
        machine.capabilities() + mapped(DeviceCode::parseAll(info.capabilities), &DeviceCode::capability);
    choice.version = leastCudaFor(info.cuda, hasOwnToolkit ? QList<Version>() : gpus);
    // XLA needs a ptxas that knows the GPU, even if the libraries stay with an older major version.
    const Version assembler = assemblerFor(choice.version, gpus);
    const QString ptxas = NvidiaPackage{.name = "cuda-nvcc"}.distributionFor(assembler);
    const QString ptxasRange = "==" + assembler.toString() + ".*";
    if (hasTrait(choice.version, trait::cudaIsOnPyPI)) {
        choice.packages = PackageChooser(info, machine, choice.version, installed).choose();
        if (assembler.majorVersion() > choice.version.majorVersion())
            *std::ranges::find(choice.packages, "cuda-nvcc",
                               &CudaPackage::part) = {"cuda-nvcc", ptxas, withinMajor(assembler), ptxasRange};
    } else if (!hasOwnToolkit) {
        if (!hasTrait(choice.version, trait::cudaRuntimeIsOnCondaForge))
            return {};
        choice.condaPackages << "cudatoolkit=" + choice.version.toString();
        if (!info.cudnn.isNull())
            choice.condaPackages << "cudnn=" + QString::number(info.cudnn.majorVersion());
        // conda-forge's has no ptxas. What a later one of the same major version makes runs on the same
        // drivers.
        if (hasTrait(choice.version, trait::cudaPtxasIsOnPyPI))
            choice.privatePackages << ptxas + ptxasRange;
    }
    choice.obstacles = driverObstacles(choice.version, machine);
    return choice;
}

} // namespace tfb

#include "python/CudaRecipe.h"

#include "base/Files.h"
#include "knowledge/Cuda.h"
#include "knowledge/Profile.h"
#include "knowledge/Traits.h"

namespace tfb {
namespace {

QString cudnnRequirement(const WheelInfo &wheel, const Machine &host, const QString &suffix)
{
    const QString name = "nvidia-cudnn" + suffix;
    // Any later minor version will do, and 8.9 is the only one of 8 that NVIDIA has for every CUDA.
    if (wheel.cudnn.majorVersion() == 8)
        return name + "==8.9.*";
    if (wheel.cudnn.segmentCount() > 1)
        return name + "==" + majorMinor(wheel.cudnn).toString() + ".*";
    const bool hasOldGpu = std::ranges::any_of(known(host.gpus), [](const Gpu &gpu) {
        return hasTrait(gpu.capability, trait::gpuWasDroppedByCudnn);
    });
    return name + "==" + wheel.cudnn.toString() + ".*" + (hasOldGpu ? ",<9.11" : "");
}

QStringList nvidiaPackages(const WheelInfo &wheel, const Machine &host)
{
    const QString suffix = "-cu" + QString::number(wheel.cuda.majorVersion());
    QStringList parts{"cublas",   "cudart",   "cufft", "cupti", "curand",
                      "cusolver", "cusparse", "nvcc",  "nvrtc"};
    if (hasTrait(wheel.cuda, trait::cudaHasNvJitLink))
        parts << "nvjitlink";
    if (hasTrait(wheel.cuda, trait::cudaHasNvvmApart))
        parts << "nvvm";
    QStringList packages{"cuda-toolkit[" + parts.join(u',') + "]==" + majorMinor(wheel.cuda).toString()
                         + ".*"};
    if (hasTrait(wheel.cudnn, trait::cudnnIsOnPyPI))
        packages << cudnnRequirement(wheel, host, suffix);
    if (upstream().has(trait::loadsNccl, versionIn(wheel.version))
        || wheel.neededLibraries.contains("libnccl.so.2"))
        packages << "nvidia-nccl" + suffix;
    return packages;
}

} // namespace

QString RuntimeRecipe::key() const
{
    return shortHash(QStringList{fileNameOf(keptFolder)} + pipPackages + condaPackages);
}

RuntimeRecipe runtimeRecipeFor(const Artifact &wheel, const Machine &host)
{
    const WheelInfo &info = wheel.info;
    if (!info.holdsTensorFlow || info.cuda.isNull())
        return {};
    RuntimeRecipe recipe{.keptFolder = QFile::exists(wheel.runtimeFolder) ? wheel.runtimeFolder : QString()};
    if (hasTrait(info.cuda, trait::cudaIsOnPyPI)) {
        recipe.pipPackages = nvidiaPackages(info, host);
    } else if (recipe.keptFolder.isEmpty() && hasTrait(info.cuda, trait::cudaRuntimeIsOnCondaForge)
               && !host.condaClient().isEmpty()) {
        recipe.condaPackages << "cudatoolkit=" + majorMinor(info.cuda).toString();
        if (!info.cudnn.isNull())
            recipe.condaPackages << "cudnn=" + QString::number(info.cudnn.majorVersion());
        // conda-forge's has no ptxas. What a later one of the same major version makes runs on the same
        // drivers.
        if (hasTrait(info.cuda, trait::cudaPtxasIsOnPyPI))
            recipe.pipPackages << "nvidia-cuda-nvcc-cu11";
    }
    return recipe;
}

} // namespace tfb

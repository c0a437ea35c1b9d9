#include "python/CudaRecipe.h"

#include "base/Files.h"
#include "knowledge/Cuda.h"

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
    const bool hasOldGpu =
        std::ranges::any_of(known(host.gpus), [](const Gpu &gpu) { return within(gpu.capability, "..7.2"); });
    return name + "==" + wheel.cudnn.toString() + ".*" + (hasOldGpu ? ",<9.11" : "");
}

QStringList nvidiaPackages(const WheelInfo &wheel, const Machine &host)
{
    const QString suffix = "-cu" + QString::number(wheel.cuda.majorVersion());
    QStringList parts{"cublas",   "cudart",   "cufft", "cupti", "curand",
                      "cusolver", "cusparse", "nvcc",  "nvrtc"};
    if (within(wheel.cuda, "12.."))
        parts << "nvjitlink";
    if (within(wheel.cuda, "13.."))
        parts << "nvvm";
    QStringList packages{"cuda-toolkit[" + parts.join(u',') + "]==" + majorMinor(wheel.cuda).toString()
                         + ".*"};
    if (isCudnnOnPyPI(wheel.cudnn))
        packages << cudnnRequirement(wheel, host, suffix);
    // Before, NCCL is compiled in.
    if (within(versionIn(wheel.version), "2.16..") || wheel.neededLibraries.contains("libnccl.so.2"))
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
    if (isOnPyPI(info.cuda)) {
        recipe.pipPackages = nvidiaPackages(info, host);
    } else if (recipe.keptFolder.isEmpty() && within(info.cuda, "9.2..") && !host.condaClient().isEmpty()) {
        recipe.condaPackages << "cudatoolkit=" + majorMinor(info.cuda).toString();
        if (!info.cudnn.isNull())
            recipe.condaPackages << "cudnn=" + QString::number(info.cudnn.majorVersion());
        // conda-forge's has no ptxas. What a later one of the same major version makes runs on the same
        // drivers.
        if (within(info.cuda, "11.."))
            recipe.pipPackages << "nvidia-cuda-nvcc-cu11";
    }
    return recipe;
}

} // namespace tfb

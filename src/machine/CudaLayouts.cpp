#include "machine/CudaLayouts.h"

#include "knowledge/Traits.h"
#include "machine/System.h"

namespace tfb {

ToolkitFolders foldersOf(const Toolkit &toolkit, const Platform &platform)
{
    const QString target = "targets/" + platform.architecture + "-linux";
    const auto below = [&](const QStringList &names) {
        return combined({literalPattern(toolkit.path)}, names);
    };
    switch (toolkit.layout) {
    case Layout::Distribution:
        // /usr/bin/nvcc is only a wrapper, which the real one then replaces.
        return {.programs = below({"bin", "lib/nvidia-cuda-toolkit/bin"}),
                .ownPrograms = below({"lib/nvidia-cuda-toolkit/bin"}),
                .libdevice = below({"lib/nvidia-cuda-toolkit/libdevice"}),
                .sharedHeaders = below({"include"}),
                .libraries = below({"lib/" + platform.debianTriplet()})};
    case Layout::Conda:
        return {.programs = below({"bin", "nvvm/bin"}),
                .libdevice = below({"nvvm/libdevice"}),
                .headers = below({target + "/include"}),
                .sharedHeaders = below({"include"}),
                .libraries = below({"lib", target + "/lib"})};
    case Layout::Pip:
        return {.headers = below({"*/include"}), .libraries = below({"*/lib"})};
    case Layout::Nvidia:
        break;
    }
    ToolkitFolders folders{.programs = below({"bin", "nvvm/bin"}),
                           .ownPrograms = toolkit.path == "/usr" ? QStringList() : below({"bin"}),
                           .libdevice = below({"nvvm/libdevice"}),
                           .headers = below({"extras/CUPTI/include", "include"}),
                           .libraries = below({"extras/CUPTI/lib64", "lib", "lib64"})};
    if (hasTrait(toolkit.version, trait::cudaKeepsCublasOutside)) {
        folders.sharedHeaders = QStringList{"/usr/include"};
        folders.libraries =
            QStringList{"/usr/lib64", "/usr/lib/" + platform.debianTriplet()} + folders.libraries;
    }
    return folders;
}

const AddOn &cudnnAddOn()
{
    static const AddOn addOn{"cudnn",     "cuDNN", "cudnn*.h",
                             "libcudnn*", "CUDNN", {"cudnn_version*.h", "cudnn.h", "cudnn_v[0-9].h"}};
    return addOn;
}

const AddOn &tensorrtAddOn()
{
    static const AddOn addOn{"tensorrt",
                             "TensorRT",
                             "Nv[IUOC]*.h",
                             "libnvinfer*",
                             "(?:NV_TENSORRT|TRT)",
                             {"NvInferVersion.h", "NvInfer.h"}};
    return addOn;
}

const AddOn &ncclAddOn()
{
    static const AddOn addOn{"nccl", "NCCL", "nccl*.h", "libnccl", "NCCL", {"nccl.h"}};
    return addOn;
}

QStringList addOnHeaderFolders(const QString &root, const Platform &platform)
{
    return combined({literalPattern(root)}, {"include", "include/" + platform.debianTriplet()});
}

QStringList addOnLibraryFolders(const QString &root, const Platform &platform)
{
    return combined({literalPattern(root)}, {"lib", "lib64", "lib/" + platform.debianTriplet()});
}

} // namespace tfb

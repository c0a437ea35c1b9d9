#include "machine/CudaLayouts.h"

#include "machine/System.h"

namespace tfb {

ToolkitFolders foldersOf(const Toolkit &toolkit)
{
    const auto below = [&](const QStringList &names) {
        return combined({literalPattern(toolkit.path)}, names);
    };
    switch (toolkit.layout) {
    case Layout::Distribution:
        // /usr/bin/nvcc is only a wrapper, which the real one then replaces.
        return {.programs = below({"bin", "lib/nvidia-cuda-toolkit/bin"}),
                .libdevice = below({"lib/nvidia-cuda-toolkit/libdevice"}),
                .sharedHeaders = below({"include"}),
                .libraries = below({"lib/x86_64-linux-gnu"})};
    case Layout::Conda:
        return {.programs = below({"bin", "nvvm/bin"}),
                .libdevice = below({"nvvm/libdevice"}),
                .headers = below({"targets/x86_64-linux/include"}),
                .sharedHeaders = below({"include"}),
                .libraries = below({"lib", "targets/x86_64-linux/lib"})};
    case Layout::Pip:
        return {.headers = below({"*/include"}), .libraries = below({"*/lib"})};
    case Layout::Nvidia:
        break;
    }
    ToolkitFolders folders{.programs = below({"bin", "nvvm/bin"}),
                           .libdevice = below({"nvvm/libdevice"}),
                           .headers = below({"extras/CUPTI/include", "include"}),
                           .libraries = below({"extras/CUPTI/lib64", "lib", "lib64"})};
    // The packages of these two versions put cuBLAS outside the toolkit.
    if (within(toolkit.version, "10.1..10.2")) {
        folders.sharedHeaders = QStringList{"/usr/include"};
        folders.libraries = QStringList{"/usr/lib64", "/usr/lib/x86_64-linux-gnu"} + folders.libraries;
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

QStringList addOnHeaderFolders(const QString &root)
{
    return combined({literalPattern(root)}, {"include", "include/x86_64-linux-gnu"});
}

QStringList addOnLibraryFolders(const QString &root)
{
    return combined({literalPattern(root)}, {"lib", "lib64", "lib/x86_64-linux-gnu"});
}

} // namespace tfb

#include "config/Keys.h"

#include "base/Lists.h"
#include "base/Tr.h"

namespace tfb {
namespace {

QList<KeyInfo> makeKeys()
{
    // A leading dash would be taken for an option by git or docker.
    const QString word = R"([^\s-]\S*)";
    const QString address = R"([a-z+]+://[\w.:@/~%+\[\]=?&-]+)";
    const QString image = R"(\w[\w.:/@-]*)";
    return {
        {key::name, Tr::tr("Name"), Tr::tr("What this configuration is called."), {}, ".{1,200}"},
        {key::method,
         Tr::tr("Method"),
         Tr::tr("Whether to build from source, to adapt a ready wheel for newer GPUs, or to fetch the "
                "official one."),
         {"source", "adapt", "official"}},
        {key::tensorflowVersion, Tr::tr("TensorFlow"), Tr::tr("The release to build.")},
        {key::tensorflowRef,
         Tr::tr("Branch or commit"),
         Tr::tr("Builds this tag, branch or full commit id instead of a release."),
         {},
         word},
        {key::tensorflowRepository,
         Tr::tr("Repository"),
         Tr::tr("The git address of a fork."),
         {},
         R"([^\s-].*)"},
        {key::tensorflowPath, Tr::tr("Local checkout"),
         Tr::tr("Builds a copy of this folder with its uncommitted edits. The folder is never changed.")},
        {key::tensorflowCommit,
         Tr::tr("Pinned commit"),
         Tr::tr("Builds exactly this commit, wherever the release, branch or checkout has moved since."),
         {},
         "[0-9a-f]{40}"},
        {key::tensorflowPatches, Tr::tr("Patches"),
         Tr::tr("Patch files, applied in order to the copy of the source.")},
        {key::tensorflowWheel, Tr::tr("Wheel to adapt"),
         Tr::tr("A file, or the start of a hash in the library, in place of the official wheel.")},
        {key::targets, Tr::tr("Target machines"), Tr::tr("The saved machines that must run the wheel.")},
        {key::backend,
         Tr::tr("Build in"),
         Tr::tr("Whether to compile on this system or in a Docker container."),
         {"native", "docker"}},
        {key::pythonVersion, Tr::tr("Python"), Tr::tr("The version of Python that the wheel is for.")},
        {key::pythonPath, Tr::tr("Python interpreter"),
         Tr::tr("The interpreter to make the private build environment from.")},
        {key::cudaEnabled, Tr::tr("GPU support"),
         Tr::tr("Turn it off to build for the CPU alone, which needs no CUDA, driver or GPU.")},
        {key::cudaVersion, Tr::tr("CUDA"), Tr::tr("The version of the CUDA toolkit to compile with.")},
        {key::cudaPath, Tr::tr("CUDA folder"), Tr::tr("The root of an installed toolkit.")},
        {key::cudaCudnn, Tr::tr("cuDNN"), Tr::tr("The version of NVIDIA’s neural network library.")},
        {key::cudaCudnnPath, Tr::tr("cuDNN folder"),
         Tr::tr("The folder that holds cuDNN’s include and lib folders.")},
        {key::cudaCapabilities, Tr::tr("GPU capabilities"),
         Tr::tr("The GPUs to make code for. Each one adds to the time that kernels take to compile.")},
        {key::cudaTensorrt, Tr::tr("TensorRT"),
         Tr::tr("Adds NVIDIA’s inference optimiser, which must be installed or among the files.")},
        {key::cudaNccl, Tr::tr("NCCL"),
         Tr::tr("Lets several GPUs train together. A version takes an installed NCCL instead of compiling "
                "one.")},
        {key::compilerKind,
         Tr::tr("Compiler"),
         Tr::tr("The compiler of the code that runs on the CPU."),
         {"gcc", "clang"}},
        {key::compilerVersion, Tr::tr("Compiler version"),
         Tr::tr("One that is not installed comes from conda-forge.")},
        {key::compilerPath, Tr::tr("Compiler program"), Tr::tr("A particular gcc or clang.")},
        {key::compilerDevice,
         Tr::tr("GPU compiler"),
         Tr::tr("The compiler of the code that runs on the GPU."),
         {"nvcc", "clang"}},
        {key::compilerCpu,
         Tr::tr("CPU instructions"),
         Tr::tr("The instruction sets that the wheel may use, and that its machine must then have."),
         {"sse3", "ssse3", "sse4.1", "sse4.2", "avx", "avx2", "fma", "f16c", "avx512f"}},
        {key::compilerCxx11Abi, Tr::tr("C++11 ABI"),
         Tr::tr("Turn it off to load custom operations that were built for official wheels before 2.9.")},
        {key::features, Tr::tr("Features"), Tr::tr("Optional parts of this release.")},
        {key::bazelVersion, Tr::tr("Bazel"), Tr::tr("The version of TensorFlow’s build tool.")},
        {key::bazelPath, Tr::tr("Bazel program"), Tr::tr("A particular Bazel.")},
        {key::bazelAllowUnchecked, Tr::tr("Unchecked Bazel"),
         Tr::tr("Lets a downloaded Bazel run even if no checksum is published for it.")},
        {key::bazelArgs, Tr::tr("Bazel arguments"),
         Tr::tr("Added last to the build command, so they overrule the others.")},
        {key::bazelRemoteCache,
         Tr::tr("Remote cache"),
         Tr::tr("The address of a Bazel cache to take compiled files from."),
         {},
         address},
        {key::bazelRemoteUpload, Tr::tr("Upload to the cache"),
         Tr::tr("Also sends what is compiled here to the remote cache.")},
        {key::bazelRemoteExecutor,
         Tr::tr("Remote executor"),
         Tr::tr("The address of a Bazel remote execution service."),
         {},
         address},
        {key::resourcesJobs, Tr::tr("Parallel jobs"), Tr::tr("How many files are compiled at once.")},
        {key::resourcesMemoryMiB, Tr::tr("Memory in MiB"), Tr::tr("How much memory the build may use.")},
        {key::dockerImage,
         Tr::tr("Ready image"),
         Tr::tr("An image of your own to compile in, as it is."),
         {},
         image},
        {key::dockerBaseImage,
         Tr::tr("Base image"),
         Tr::tr("A Debian or Ubuntu image to add the build tools to."),
         {},
         image},
        {key::dockerHost,
         Tr::tr("Docker engine"),
         Tr::tr("A Docker context, or an address such as ssh://user@machine."),
         {},
         word},
        {key::dockerNetwork,
         Tr::tr("Docker network"),
         Tr::tr("The network that containers join, such as “host”."),
         {},
         image},
        {key::dockerAptMirror,
         Tr::tr("apt mirror"),
         Tr::tr("Replaces the distribution’s package archive while the image is made."),
         {},
         address},
        {key::dockerShmSize,
         Tr::tr("Shared memory"),
         Tr::tr("The size of the container’s /dev/shm, such as 2g."),
         {},
         R"(\d+[bkmgBKMG]?[bB]?)"},
        {key::files, Tr::tr("Downloaded files"),
         Tr::tr("Archives or .deb packages of cuDNN, TensorRT or NCCL.")},
        {key::environment, Tr::tr("Environment"),
         Tr::tr("Extra variables for configure and Bazel, as NAME=value.")},
        {key::outputs,
         Tr::tr("Outputs"),
         Tr::tr("The Python wheel, the C++ library and the C library."),
         {"wheel", "cpp", "c"}},
        {key::wheelName,
         Tr::tr("Wheel name"),
         Tr::tr("Packages that require “tensorflow” will not accept another name."),
         {},
         "[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?"},
    };
}

} // namespace

const QList<KeyInfo> &configKeys()
{
    static const QList<KeyInfo> keys = makeKeys();
    return keys;
}

const KeyInfo &infoOf(Key key)
{
    const auto found = std::ranges::find_if(configKeys(), [&](const Key &known) { return known == key; });
    Q_ASSERT(found != configKeys().end());
    return *found;
}

std::optional<KeyInfo> keyNamed(const QString &name)
{
    return firstThat(configKeys(), [&](const Key &key) { return key.name() == name; });
}

} // namespace tfb

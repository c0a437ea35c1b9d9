#include "config/Keys.h"

#include "base/Tr.h"

namespace tfb {
namespace {

QList<Key> makeKeys()
{
    // A leading dash would be taken for an option by git or docker.
    const QString word = R"([^\s-]\S*)";
    const QString address = R"([a-z+]+://[\w.:@/~%+\[\]=?&-]+)";
    const QString image = R"(\w[\w.:/@-]*)";
    return {
        {"name", Form::Text, Tr::tr("Name"), Tr::tr("What this configuration is called."), {}, ".{1,200}"},
        {"tensorflow.version", Form::Release, Tr::tr("TensorFlow"), Tr::tr("The release to build.")},
        {"tensorflow.ref",
         Form::Text,
         Tr::tr("Branch or commit"),
         Tr::tr("Builds this tag, branch or full commit id instead of a release."),
         {},
         word},
        {"tensorflow.repository",
         Form::Text,
         Tr::tr("Repository"),
         Tr::tr("The git address of a fork."),
         {},
         R"([^\s-].*)"},
        {"tensorflow.path", Form::Folder, Tr::tr("Local checkout"),
         Tr::tr("Builds a copy of this folder with its uncommitted edits. The folder is never changed.")},
        {"tensorflow.patches", Form::Files, Tr::tr("Patches"),
         Tr::tr("Patch files, applied in order to the copy of the source.")},
        {"targets", Form::Texts, Tr::tr("Target machines"),
         Tr::tr("The saved machines that must run the wheel.")},
        {"backend",
         Form::OneOf,
         Tr::tr("Build in"),
         Tr::tr("Whether to compile on this system or in a Docker container."),
         {"native", "docker"}},
        {"python.version", Form::Version, Tr::tr("Python"),
         Tr::tr("The version of Python that the wheel is for.")},
        {"python.path", Form::File, Tr::tr("Python interpreter"),
         Tr::tr("The interpreter to make the private build environment from.")},
        {"cuda.enabled", Form::Switch, Tr::tr("GPU support"),
         Tr::tr("Turn it off to build for the CPU alone, which needs no CUDA, driver or GPU.")},
        {"cuda.version", Form::Version, Tr::tr("CUDA"),
         Tr::tr("The version of the CUDA toolkit to compile with.")},
        {"cuda.path", Form::Folder, Tr::tr("CUDA folder"), Tr::tr("The root of an installed toolkit.")},
        {"cuda.cudnn", Form::Version, Tr::tr("cuDNN"),
         Tr::tr("The version of NVIDIA’s neural network library.")},
        {"cuda.cudnnPath", Form::Folder, Tr::tr("cuDNN folder"),
         Tr::tr("The folder that holds cuDNN’s include and lib folders.")},
        {"cuda.capabilities", Form::Capabilities, Tr::tr("GPU capabilities"),
         Tr::tr("The GPUs to make code for. Each one adds to the time that kernels take to compile.")},
        {"cuda.tensorrt", Form::SwitchOrVersion, Tr::tr("TensorRT"),
         Tr::tr("Adds NVIDIA’s inference optimiser, which must be installed or among the files.")},
        {"cuda.nccl", Form::SwitchOrVersion, Tr::tr("NCCL"),
         Tr::tr("Lets several GPUs train together. A version takes an installed NCCL instead of compiling "
                "one.")},
        {"compiler.kind",
         Form::OneOf,
         Tr::tr("Compiler"),
         Tr::tr("The compiler of the code that runs on the CPU."),
         {"gcc", "clang"}},
        {"compiler.path", Form::File, Tr::tr("Compiler program"), Tr::tr("A particular gcc or clang.")},
        {"compiler.device",
         Form::OneOf,
         Tr::tr("GPU compiler"),
         Tr::tr("The compiler of the code that runs on the GPU."),
         {"nvcc", "clang"}},
        {"compiler.cpu",
         Form::Cpu,
         Tr::tr("CPU instructions"),
         Tr::tr("The instruction sets that the wheel may use, and that its machine must then have."),
         {"sse3", "ssse3", "sse4.1", "sse4.2", "avx", "avx2", "fma", "f16c", "avx512f"}},
        {"compiler.cxx11Abi", Form::Switch, Tr::tr("C++11 ABI"),
         Tr::tr("Turn it off to load custom operations that were built for official wheels before 2.9.")},
        {"features", Form::Features, Tr::tr("Features"), Tr::tr("Optional parts of this release.")},
        {"bazel.version", Form::Version, Tr::tr("Bazel"), Tr::tr("The version of TensorFlow’s build tool.")},
        {"bazel.path", Form::File, Tr::tr("Bazel program"), Tr::tr("A particular Bazel.")},
        {"bazel.args", Form::Texts, Tr::tr("Bazel arguments"),
         Tr::tr("Added last to the build command, so they overrule the others.")},
        {"bazel.remoteCache",
         Form::Text,
         Tr::tr("Remote cache"),
         Tr::tr("The address of a Bazel cache to take compiled files from."),
         {},
         address},
        {"bazel.remoteUpload", Form::Switch, Tr::tr("Upload to the cache"),
         Tr::tr("Also sends what is compiled here to the remote cache.")},
        {"bazel.remoteExecutor",
         Form::Text,
         Tr::tr("Remote executor"),
         Tr::tr("The address of a Bazel remote execution service."),
         {},
         address},
        {"resources.jobs", Form::Count, Tr::tr("Parallel jobs"),
         Tr::tr("How many files are compiled at once.")},
        {"resources.memoryMiB", Form::Count, Tr::tr("Memory in MiB"),
         Tr::tr("How much memory the build may use.")},
        {"docker.image",
         Form::Text,
         Tr::tr("Ready image"),
         Tr::tr("An image of your own to compile in, as it is."),
         {},
         image},
        {"docker.baseImage",
         Form::Text,
         Tr::tr("Base image"),
         Tr::tr("A Debian or Ubuntu image to add the build tools to."),
         {},
         image},
        {"docker.host",
         Form::Text,
         Tr::tr("Docker engine"),
         Tr::tr("A Docker context, or an address such as ssh://user@machine."),
         {},
         word},
        {"docker.network",
         Form::Text,
         Tr::tr("Docker network"),
         Tr::tr("The network that containers join, such as “host”."),
         {},
         image},
        {"docker.aptMirror",
         Form::Text,
         Tr::tr("apt mirror"),
         Tr::tr("Replaces the distribution’s package archive while the image is made."),
         {},
         address},
        {"docker.shmSize",
         Form::Text,
         Tr::tr("Shared memory"),
         Tr::tr("The size of the container’s /dev/shm, such as 2g."),
         {},
         R"(\d+[bkmgBKMG]?[bB]?)"},
        {"files", Form::Files, Tr::tr("Downloaded files"),
         Tr::tr("Archives or .deb packages of cuDNN, TensorRT or NCCL.")},
        {"environment", Form::Variables, Tr::tr("Environment"),
         Tr::tr("Extra variables for configure and Bazel, as NAME=value.")},
        {"outputs",
         Form::SomeOf,
         Tr::tr("Outputs"),
         Tr::tr("The Python wheel, the C++ library and the C library."),
         {"wheel", "cpp", "c"}},
        {"wheelName",
         Form::Text,
         Tr::tr("Wheel name"),
         Tr::tr("Packages that require “tensorflow” will not accept another name."),
         {},
         "[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?"},
    };
}

} // namespace

const QList<Key> &configKeys()
{
    static const QList<Key> keys = makeKeys();
    return keys;
}

const Key &configKey(const QString &name)
{
    const auto found = std::ranges::find(configKeys(), name, &Key::name);
    Q_ASSERT(found != configKeys().end());
    return *found;
}

} // namespace tfb

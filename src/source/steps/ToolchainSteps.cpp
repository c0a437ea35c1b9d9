// The toolchain's fingerprint, and the toolkit view: one root that holds all of CUDA as TensorFlow expects
// it.

#include "source/steps/Planner.h"

#include "base/Files.h"
#include "knowledge/Cuda.h"
#include "machine/CudaLayouts.h"

namespace tfb {
namespace {

constexpr auto listName = "toolkit-view.list";

/// The lines that toolkit-view.sh and fingerprint.sh read: an action, a pattern and a place in the view.
class ViewList
{
public:
    void add(const QString &action, const QStringList &patterns, const QString &place)
    {
        for (const QString &pattern : patterns)
            m_text += action + u'\t' + pattern + u'\t' + place + u'\n';
    }
    QString text() const { return m_text; }

private:
    QString m_text;
};

// Bazel refuses headers that it reaches through links, and nvcc finds its parts from its own real path.
// So those are copies; only the large libraries are links.
void addToolkit(ViewList &list, const Resolved &resolved, const CudaStack &cuda)
{
    static const QStringList programs{"bin2c", "crt",      "cudafe*", "cuobjdump", "fatbinary",
                                      "nvcc",  "nvdisasm", "nvlink",  "nvprune",   "ptxas"};
    static const QStringList libraries{
        "libcublas*",     "libcudadevrt.a", "libcudart*",        "libcufft*",    "libculibos.a",
        "libcupti*",      "libcurand*",     "libcusolver*",      "libcusparse*", "libnvJitLink*",
        "libnvToolsExt*", "libnvperf*",     "libnvptxcompiler*", "libnvrtc*"};
    static const QStringList sharedHeaders{"builtin_types.h",
                                           "cccl",
                                           "channel_descriptor.h",
                                           "common_functions.h",
                                           "cooperative_groups*",
                                           "crt",
                                           "cub",
                                           "cuComplex.h",
                                           "cublas*",
                                           "cuda*",
                                           "cufft*",
                                           "cupti*",
                                           "curand*",
                                           "cusolver*",
                                           "cusparse*",
                                           "device_*.h*",
                                           "driver_*.h",
                                           "fatBinaryCtl.h",
                                           "fatbinary*.h",
                                           "generated_*.h",
                                           "host_*.h",
                                           "library_types.h",
                                           "math_constants.h",
                                           "math_functions*",
                                           "mma.h",
                                           "nv",
                                           "nvToolsExt*",
                                           "nvblas.h",
                                           "nvfunctional",
                                           "nvml.h",
                                           "nvperf*",
                                           "nvrtc.h",
                                           "nvtx3",
                                           "sm_[0-9]*",
                                           "surface_*.h*",
                                           "texture_*.h*",
                                           "thrust",
                                           "vector_*.h*"};

    const ToolkitFolders folders =
        foldersOf({.path = cuda.toolkit.path, .version = cuda.toolkit.version, .layout = cuda.layout},
                  resolved.platform);
    // Which programs nvcc calls differs between versions, so a folder of the toolkit's own is taken whole.
    list.add("copy", combined(folders.programs, programs) + combined(folders.ownPrograms, {"*"}), "bin");
    list.add("copy", combined(folders.programs, {"cicc"}), "nvvm/bin");
    list.add("copy", combined(folders.libdevice, {"*"}), "nvvm/libdevice");
    list.add("link", combined(folders.libdevice, {"../lib64/*"}), "nvvm/lib64");
    list.add("copy", combined(folders.sharedHeaders, sharedHeaders) + combined(folders.headers, {"*"}),
             "include");
    list.add("link", combined(folders.libraries, libraries), "lib64");
    list.add("link", combined(folders.libraries, {"stubs/libcuda.so", "stubs/libnvidia-ml.so"}),
             "lib64/stubs");

    const Variables renamed =
        resolved.era.cudaSearch == CudaSearch::Fixed ? renamedLibraries(cuda.toolkit.version) : Variables();
    for (auto name = renamed.cbegin(); name != renamed.cend(); ++name)
        list.add("alias", {"lib64/" + name.value()}, "lib64/" + name.key());
}

void addAddOn(ViewList &list, const AddOn &addOn, const Tool &tool, const Platform &platform)
{
    // Whatever version was copied into the toolkit must not get in the way of the chosen one.
    list.add("drop", {"include/" + addOn.headers}, "include");
    if (!tool.isLocal())
        return;
    const QString major = tool.version.isNull() ? "*" : QString::number(tool.version.majorVersion());
    list.add("copy", combined(addOnHeaderFolders(tool.path, platform), {addOn.headers}), "include");
    list.add("link",
             combined(addOnLibraryFolders(tool.path, platform), {addOn.libraries + ".so." + major + u'*'}),
             "lib64");
    // Packages of several versions can be installed side by side, each with its number in the headers' names.
    list.add("unsuffix", {"include/" + addOn.headers}, "_v" + major + ".h");
}

QString viewListOf(const Resolved &resolved)
{
    const CudaStack cuda = resolved.cuda.value_or(CudaStack());
    ViewList list;
    if (cuda.toolkit.isLocal())
        addToolkit(list, resolved, cuda);
    if (cuda.toolkit.isLocal() || cuda.cudnn.isLocal() || cuda.nccl.isLocal()) {
        addAddOn(list, cudnnAddOn(), cuda.cudnn, resolved.platform);
        addAddOn(list, tensorrtAddOn(), cuda.tensorrt, resolved.platform);
        addAddOn(list, ncclAddOn(), cuda.nccl, resolved.platform);
    }
    return list.text();
}

QStringList probeCommand(Planner &planner, const CudaStack &cuda)
{
    const Resolved &resolved = planner.resolved;
    const QString &view = planner.places.view;
    QStringList argv;
    if (cuda.clangCompilesDeviceCode) {
        argv << resolved.compiler.path << "-std=c++17" << "--cuda-path=" + view
             << "-Wno-unknown-cuda-version";
        for (const Capability &capability : cuda.capabilities)
            argv << "--cuda-gpu-arch=sm_" + capability.digits();
    } else {
        argv << view + "/bin/nvcc" << "--compiler-bindir=" + resolved.compiler.path;
        if (resolved.compilerKind == CompilerKind::Clang)
            argv << "-allow-unsupported-compiler";
        for (const Capability &capability : cuda.capabilities)
            argv << "-gencode=arch=compute_" + capability.digits() + ",code=sm_" + capability.digits();
    }
    return argv << "-c" << planner.file(Place::Builder, "probe.cu", readText(":/scripts/probe.cu")) << "-o"
                << planner.places.toolchain + "/probe.o";
}

} // namespace

void planFingerprint(Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    const QString list = planner.file(Place::Builder, listName, viewListOf(resolved));

    QStringList arguments{shortHash({nameOf(resolved.backend), readText(":/scripts/toolkit-view.sh")}), list};
    if (resolved.compiler.isLocal())
        arguments << resolved.compiler.path
                  << (resolved.cpu.contains("native") ? QStringList{"-march=native"} : QStringList());
    else if (resolved.cpu.contains("native"))
        arguments.first() += shortHash(known(resolved.builder.cpu.flags));
    planner.add({.id = "fingerprint",
                 .title = Sentence("fingerprint-toolchain", "Fingerprint the toolchain"),
                 .stage = stage::fingerprint,
                 .argv = planner.script(Place::Builder, "fingerprint.sh", arguments),
                 .env = plainEnvironment(),
                 .result = planner.plan.filesFolder + "/fingerprint"});
}

void planToolkitView(Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    const Places &places = planner.places;
    const QString listText = viewListOf(resolved);
    if (listText.isEmpty())
        return;
    const QString list = planner.file(Place::Builder, listName, listText);
    planner.add({.id = "toolkit-view",
                 .title = Sentence("gather-cuda", "Gather CUDA under one root"),
                 .argv = planner.script(Place::Builder, "toolkit-view.sh", {places.view, list}),
                 .env = plainEnvironment(),
                 .stamp = Stamp{places.view + "/.done", shortHash({listText, planner.situation.imageId})}});
    if (resolved.cuda && resolved.cuda->toolkit.isLocal() && resolved.compiler.isLocal()) {
        const QStringList argv = probeCommand(planner, *resolved.cuda);
        Variables env = plainEnvironment();
        env.insert("TMPDIR", places.toolchain);
        planner.add({.id = "probe",
                     .title = Sentence("try-gpu-compiler", "Try the GPU compiler"),
                     .argv = argv,
                     .env = env,
                     .stamp = Stamp{places.toolchain + "/probe.done", shortHash(argv)}});
    }
}

} // namespace tfb

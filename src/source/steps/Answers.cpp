#include "source/steps/Answers.h"

#include "base/Files.h"

namespace tfb {
namespace {

QString flag(bool on)
{
    return on ? "1" : "0";
}

QString majorOf(const Tool &tool)
{
    return truncated(tool.version, 1).toString();
}

QString capabilityList(const Resolved &resolved, const CudaStack &cuda)
{
    const bool spelledOut = resolved.has(trait::spellsOutCapabilities);
    QStringList words = mapped(cuda.capabilities, [&](const Capability &capability) {
        return spelledOut ? capability.flag() : capability.version.toString();
    });
    words.removeDuplicates();
    return words.join(u',');
}

Variables fixedPathAnswers(const Resolved &resolved, const CudaStack &cuda, const QString &view)
{
    // The stub lets the build run its own tools where there is no driver. It is never in the wheel's search
    // path.
    Variables answers{{"CUDA_TOOLKIT_PATH", view},
                      {"CUDNN_INSTALL_PATH", view},
                      {"LD_LIBRARY_PATH", view + "/lib64:" + view + "/driver-stub"}};
    if (cuda.tensorrt.isLocal())
        answers.insert("TENSORRT_INSTALL_PATH", view + "/lib64");
    if (cuda.nccl.isLocal())
        answers.insert({{"TF_NCCL_VERSION", majorOf(cuda.nccl)}, {"NCCL_INSTALL_PATH", view}});
    else if (resolved.has(trait::hasNccl))
        answers.insert("TF_NCCL_VERSION", resolved.has(trait::bundlesNccl1) ? "1.3" : "");
    return answers;
}

Variables listedPathAnswers(const CudaStack &cuda, const QString &view)
{
    Variables answers{{"TF_CUDA_PATHS", view},
                      {"TF_NCCL_VERSION", cuda.nccl.isLocal() ? majorOf(cuda.nccl) : QString()}};
    if (cuda.tensorrt.isLocal() && !cuda.tensorrt.version.isNull())
        answers.insert("TF_TENSORRT_VERSION", majorOf(cuda.tensorrt));
    return answers;
}

Variables cudaAnswers(const Resolved &resolved, const CudaStack &cuda, const QString &view)
{
    if (resolved.cudaIsHermetic()) {
        const auto local = [&](const Tool &tool) { return tool.isLocal() ? view : QString(); };
        return {{"LOCAL_CUDA_PATH", local(cuda.toolkit)},
                {"LOCAL_CUDNN_PATH", local(cuda.cudnn)},
                {"LOCAL_NCCL_PATH", local(cuda.nccl)}};
    }
    Variables answers = resolved.era.cudaSearch == CudaSearch::Fixed ? fixedPathAnswers(resolved, cuda, view)
                                                                     : listedPathAnswers(cuda, view);
    if (resolved.has(trait::hasTensorrt))
        answers.insert("TF_NEED_TENSORRT", flag(cuda.tensorrt.isLocal()));
    return answers;
}

// Without CUDA's crosstool, Bazel's own rules find the compiler, through CC.
Variables plainCompilerAnswers(const Resolved &resolved)
{
    const Tool &compiler = resolved.compiler;
    const bool isOurClang = compiler.isLocal() && resolved.compilerKind == CompilerKind::Clang;
    Variables answers;
    if (compiler.isLocal())
        answers.insert("CC", compiler.path);
    if (!resolved.release.clang.isNull())
        answers.insert("TF_NEED_CLANG", flag(isOurClang));
    if (isOurClang)
        answers.insert("CLANG_COMPILER_PATH", compiler.path);
    return answers;
}

Variables crosstoolAnswers(const Resolved &resolved)
{
    const Tool &compiler = resolved.compiler;
    if (compiler.origin == Origin::Bazel) {
        // configure insists on a file that exists, but the build never runs it.
        return {{"TF_CUDA_CLANG", "0"}, {"GCC_HOST_COMPILER_PATH", "/bin/false"}};
    }
    const bool isClang = resolved.compilerKind == CompilerKind::Clang;
    Variables answers{{isClang ? "CLANG_CUDA_COMPILER_PATH" : "GCC_HOST_COMPILER_PATH", compiler.path}};
    if (resolved.has(trait::asksAboutCudaClang))
        answers.insert("TF_CUDA_CLANG", flag(isClang));
    if (resolved.era.hermeticCompiler || (!isClang && resolved.cudaIsHermetic()))
        answers.insert("CC", compiler.path);
    if (!isClang && resolved.cudaIsHermetic())
        answers.insert("CUDA_NVCC", "1");
    if (compiler.origin == Origin::Conda)
        answers.insert("GCC_HOST_COMPILER_PREFIX",
                       compiler.folder + u'/' + resolved.platform.condaTriplet() + "/bin");
    return answers;
}

Variables pythonAnswers(const Resolved &resolved, const Places &places)
{
    Variables answers{{"PYTHON_BIN_PATH", places.bin + "/python"},
                      {"PYTHON_LIB_PATH", places.workspace + "/site-packages"},
                      {"PYTHONNOUSERSITE", "1"}};
    if (resolved.era.hermeticPython && !resolved.pythonVersion.isNull())
        answers.insert({{"TF_PYTHON_VERSION", resolved.pythonVersion.toString()},
                        {"HERMETIC_PYTHON_VERSION", resolved.pythonVersion.toString()}});
    return answers;
}

} // namespace

Variables decisiveAnswers(const Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    if (!resolved.cuda)
        return {};
    const CudaStack &cuda = *resolved.cuda;
    if (resolved.cudaIsHermetic()) {
        return {{"HERMETIC_CUDA_VERSION", cuda.toolkit.version.toString()},
                {"HERMETIC_CUDNN_VERSION", cuda.cudnn.version.toString()},
                {"HERMETIC_CUDA_COMPUTE_CAPABILITIES", capabilityList(resolved, cuda)}};
    }
    Variables answers{{"TF_CUDA_VERSION", cuda.toolkit.version.toString()},
                      {"TF_CUDA_COMPUTE_CAPABILITIES", capabilityList(resolved, cuda)}};
    if (cuda.cudnn.isLocal())
        answers.insert("TF_CUDNN_VERSION", majorOf(cuda.cudnn));
    return answers;
}

Variables buildEnvironment(const Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    const Places &places = planner.places;
    Variables env{
        {"PATH", places.bin + ":/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin"},
        {"HOME", places.workspace + "/home"},
        {"TMPDIR", places.workspace + "/tmp"}, // packaging stages gigabytes there, and /tmp may be in memory
        {"USER", "tfbuilder"},
        {"LANG", "C.UTF-8"}};
    env.insert(resolved.needs.answers);
    env.insert(pythonAnswers(resolved, places));
    env.insert("TF_NEED_CUDA", flag(resolved.cuda.has_value()));
    if (resolved.cuda)
        env.insert(cudaAnswers(resolved, *resolved.cuda, places.view));
    env.insert(resolved.cuda ? crosstoolAnswers(resolved) : plainCompilerAnswers(resolved));
    env.insert(decisiveAnswers(planner));
    // As upstream does. The install brings NVIDIA's own NCCL, and some 400 files need no compiling.
    if (resolved.cuda && resolved.cuda->nccl.origin == Origin::Bazel && resolved.has(trait::loadsNccl))
        env.insert("TF_NCCL_USE_STUB", "1");
    for (const auto &[feature, on] : resolved.features) {
        if (!feature.variable.isEmpty() && !(on && feature.onlySetWhenOff))
            env.insert(feature.variable, flag(on));
    }
    if (resolved.jdk.isLocal())
        env.insert("JAVA_HOME", resolved.jdk.folder);
    env.insert(planner.config.environment());
    return env;
}

} // namespace tfb

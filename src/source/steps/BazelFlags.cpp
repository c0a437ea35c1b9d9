#include "source/steps/BazelFlags.h"

#include "knowledge/BazelVersions.h"
#include "knowledge/Mirrors.h"
#include "source/steps/Answers.h"

namespace tfb {
namespace {

QStringList configFlags(const Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    const std::optional<Checkout> &checkout = planner.situation.checkout;
    QStringList configs;
    if (resolved.era.hermeticCompiler && resolved.compiler.isLocal())
        configs << "clang_local";
    if (const std::optional<CudaStack> &cuda = resolved.cuda) {
        configs.prepend("cuda");
        if (cuda->clangCompilesDeviceCode)
            configs << "cuda_clang";
        else if (resolved.compilerKind == CompilerKind::Clang)
            configs << (resolved.has(trait::hasCudaNvccConfig) ? "cuda_nvcc" : "nvcc_clang");
        const QString versions = "cuda" + QString::number(cuda->toolkit.version.majorVersion()) + "_version";
        const bool hasVersions =
            checkout ? checkout->configs.contains(versions) : resolved.has(trait::hasConfigForCudaMajor);
        if (hasVersions && cuda->toolkit.version.majorVersion() > resolved.release.cuda.majorVersion())
            configs << versions;
        // Last, since each of the others turns CUDA's libraries back on.
        if (resolved.cudaIsHermetic())
            configs << "cuda_wheel";
        if (cuda->nccl.origin == Origin::Unused && resolved.has(trait::canDropNccl))
            configs << "nonccl";
    }
    QStringList flags = mapped(configs, [](const QString &name) { return "--config=" + name; });
    // clang_local alone would leave Bazel's plain toolchain, which cannot compile for GPUs.
    if (resolved.cuda && configs.contains("clang_local"))
        flags << "--crosstool_top=@local_config_cuda//crosstool:toolchain";
    return flags;
}

QStringList featureFlags(const Resolved &resolved)
{
    QStringList flags;
    for (const auto &[feature, on] : resolved.features)
        flags << (on ? feature.flagWhenOn : feature.flagWhenOff);
    flags.removeAll(QString());
    return flags;
}

QStringList compilerFlags(const Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    QStringList flags = mapped(resolved.cpu, [](const QString &set) {
        return set == "native" ? "--copt=-march=native" : "--copt=-m" + set;
    });
    if (const auto abi = resolved.cxx11Abi) {
        const QString define = "-D_GLIBCXX_USE_CXX11_ABI=" + QString::number(*abi ? 1 : 0);
        flags << "--cxxopt=" + define;
        if (hasTrait(resolved.bazel.version, trait::bazelTakesHostCxxopt))
            flags << "--host_cxxopt=" + define;
    }
    // The system may lack a C++ library as new as this compiler's, and the build's own tools must still
    // start.
    if (resolved.compiler.origin == Origin::Conda
        && hasTrait(resolved.cxxLibrary.version, trait::gccLibraryIsNewerThanManySystems))
        flags << "--host_linkopt=-Wl,-rpath," + resolved.compiler.folder + "/lib";
    for (const Mend &mend : resolved.mends)
        flags += mend.flags;
    return flags;
}

// Tools that share the wheel's objects also use its CPU instructions, so the builder must have those.
QStringList hostFlags(const Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    const Cpu &cpu = resolved.builderIsPredicted ? planner.situation.host.cpu : resolved.builder.cpu;
    const bool builderRunsTheWheel = std::ranges::all_of(
        resolved.cpu, [&](const QString &set) { return set == "native" || (cpu.flags && !cpu.lacks(set)); });
    const bool runsElsewhere = planner.config.has(key::bazelRemoteExecutor) || planner.situation.exported;
    if (!resolved.has(trait::compilesRuntimeTwice)
        || !hasTrait(resolved.bazel.version, trait::bazelCanShareHostConfiguration) || !builderRunsTheWheel
        || runsElsewhere)
        return {};
    return {"--distinct_host_configuration=false"};
}

QStringList repositoryFlags(const Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    if (!hasTrait(resolved.bazel.version, trait::bazelTakesRepoEnv))
        return {};
    const Variables env = buildEnvironment(planner);
    QStringList flags;
    // cuda_clang brings its own capabilities, and up to 2.17 it turns TensorRT on.
    const QStringList names = decisiveAnswers(planner).keys()
                              << "TF_NEED_TENSORRT" << "TF_PYTHON_VERSION"
                              << "HERMETIC_PYTHON_VERSION" << "CUDA_NVCC" << "TF_NCCL_USE_STUB" << "CC";
    for (const QString &name : names) {
        if (env.contains(name))
            flags << "--repo_env=" + name + u'=' + env.value(name);
    }
    if (resolved.era.wheelTarget)
        flags << "--repo_env=WHEEL_NAME=" + QString(resolved.wheelName).replace(u'-', u'_')
              << "--repo_env=ML_WHEEL_TYPE=release";
    return flags;
}

QStringList resourceFlags(const Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    return bazelTraits(resolved.bazel.version)
        .flags.replaceInStrings("{jobs}", QString::number(resolved.jobs))
        .replaceInStrings("{memory}", QString::number(resolved.memoryMiB))
        .replaceInStrings("{downloads}", resolved.workFolder + "/bazel-downloads")
        .replaceInStrings("{cache}", planner.places.toolchain + "/bazel-cache");
}

QStringList downloadFlags(Planner &planner)
{
    const Version &bazel = planner.resolved.bazel.version;
    QStringList flags;
    if (hasTrait(bazel, trait::bazelRewritesAddresses))
        flags << "--experimental_downloader_config="
                     + planner.file(Place::Builder, "mirrors.cfg", downloaderConfig(table<Mirrors>()));
    if (hasTrait(bazel, trait::bazelTakesDistdir))
        flags << "--distdir=" + planner.places.archivesFromGit;
    return flags;
}

QStringList remoteFlags(const Planner &planner)
{
    const Config &config = planner.config;
    QStringList flags;
    if (config.has(key::bazelRemoteCache))
        flags << "--remote_cache=" + config.text(key::bazelRemoteCache);
    if (config.has(key::bazelRemoteExecutor)) {
        flags << "--remote_executor=" + config.text(key::bazelRemoteExecutor)
              << "--spawn_strategy=remote,local"
              << "--genrule_strategy=remote,local";
        if (planner.resolved.backend == Backend::Docker)
            flags << "--remote_default_exec_properties=container-image=docker://"
                         + planner.resolved.image.name;
    }
    if (flags.isEmpty())
        return flags;
    // Others share that cache, and Bazel cannot tell their compiler from ours.
    flags << "--action_env=TFBUILDER_TOOLCHAIN=" + planner.places.toolchain.section(u'/', -1);
    return flags << (config.isOn(key::bazelRemoteUpload) == true ? "--remote_upload_local_results"
                                                                 : "--noremote_upload_local_results");
}

} // namespace

QStringList bazelFlags(Planner &planner)
{
    return QStringList{"--compilation_mode=opt"} + configFlags(planner) + featureFlags(planner.resolved)
           + compilerFlags(planner) + hostFlags(planner) + repositoryFlags(planner) + resourceFlags(planner)
           + downloadFlags(planner) + remoteFlags(planner) + planner.config.texts(key::bazelArgs);
}

} // namespace tfb

#include "source/resolve/Stages.h"

#include "base/Files.h"

namespace tfb {
namespace {

Resolved resolveWith(Backend backend, const Situation &situation, Resolved resolved)
{
    resolved.backend = backend;
    if (backend == Backend::Docker) {
        resolved.workFolder = Docker::workFolder();
        resolveImage(situation, resolved);
    } else {
        resolved.workFolder = situation.folders.work;
        resolved.builder = situation.host;
    }
    resolved.platform = (resolved.builderIsPredicted ? situation.host : resolved.builder).cpu.platform();
    resolveCuda(situation, resolved);

    resolveCompiler(situation, resolved);
    resolveTools(situation, resolved);
    resolveOptions(situation, resolved);
    return resolved;
}

QString whyNotNative(const Resolved &native)
{
    const CudaStack cuda = native.cuda.value_or(CudaStack());
    if (cuda.toolkit.origin == Origin::Missing)
        return Tr::tr("CUDA %1 is not installed, and conda-forge does not have it.")
            .arg(cuda.toolkit.version.toString());
    if (cuda.cudnn.origin == Origin::Missing)
        return Tr::tr("cuDNN %1 is not installed, and conda-forge does not have it.")
            .arg(cuda.cudnn.version.toString());
    if (native.compiler.origin == Origin::Missing)
        return Tr::tr("No compiler here or on conda-forge is old enough for %1.")
            .arg(native.cuda ? "CUDA " + cuda.toolkit.version.toString()
                             : "TensorFlow " + majorMinor(native.version).toString());
    return {};
}

Resolved explained(Resolved resolved, const QString &reason)
{
    resolved.backendReason = reason;
    resolved.choices[key::backend] = {.value = nameOf(resolved.backend), .reason = reason};
    return resolved;
}

} // namespace

Resolved resolve(const Situation &situation)
{
    const Config &config = situation.config;
    Resolved start;
    resolveRelease(situation, start);

    if (const auto backend = config.backend())
        return explained(resolveWith(*backend, situation, start), {});
    if (config.has(key::dockerImage) || config.has(key::dockerBaseImage) || config.has(key::dockerHost))
        return explained(resolveWith(Backend::Docker, situation, start),
                         Tr::tr("The configuration names an image or an engine."));

    const Resolved native = resolveWith(Backend::Native, situation, start);
    if (config.hints() != Hints())
        return explained(native, Tr::tr("The configuration names programs or folders of this machine."));
    if (const QString obstacle = whyNotNative(native); !obstacle.isEmpty())
        return explained(resolveWith(Backend::Docker, situation, start), obstacle);
    return explained(native,
                     Tr::tr("Everything is installed or can be had privately, so no container is needed."));
}

Pairing pairingWith(const Resolved &resolved, CompilerKind kind, const Tool &compiler)
{
    // Any other compiler has an old C library of its own.
    Pairing pairing{.release = resolved.version,
                    .cuda = resolved.cudaVersion(),
                    .glibc = compiler.origin == Origin::Installed ? resolved.builder.glibc : Version(2, 17)};
    (kind == CompilerKind::Clang ? pairing.clang : pairing.gcc) = compiler.version;
    if (const std::optional<CudaStack> &cuda = resolved.cuda) {
        pairing.cudnn = withNewestMinor(cuda->cudnn.version);
        pairing.gpus = mapped(cuda->capabilities, &Capability::version);
    }
    return pairing;
}

Pairing Resolved::pairing() const
{
    Pairing chosen = pairingWith(*this, compilerKind, compiler);
    if (cuda)
        chosen.device = cuda->clangCompilesDeviceCode ? "clang" : "nvcc";
    return chosen;
}

Evidence evidenceOf(const Resolved &resolved)
{
    return resolved.compiler.version.isNull() ? Evidence::Untested
                                              : resolved.profile->evidenceOf(resolved.pairing());
}

QList<Tool> Resolved::condaTools() const
{
    QList<Tool> tools{bazel, jdk, helpers, python, compiler, cxxLibrary};
    if (cuda)
        tools << cuda->toolkit << cuda->cudnn << cuda->nccl;
    return filtered(tools, [](const Tool &tool) { return tool.origin == Origin::Conda; });
}

Tool condaTool(const Resolved &resolved, const QString &name, const Version &version,
               const QStringList &packages, const QString &program)
{
    const QString folder = resolved.toolsFolder() + u'/' + name + u'-' + shortHash(packages);
    return {.origin = Origin::Conda,
            .version = version,
            .path = program.isEmpty() ? folder : folder + u'/' + program,
            .folder = folder,
            .packages = packages};
}

Choice choiceOf(const Tool &tool, const QList<Version> &options)
{
    const auto reason = [&] {
        switch (tool.origin) {
        case Origin::Installed:
            return Tr::tr("Found at %1.").arg(tool.path);
        case Origin::Conda:
            return Tr::tr("None that fits is installed, so a private copy comes from conda-forge.");
        case Origin::PyPI:
        case Origin::Download:
            return Tr::tr("None that fits is installed, so a private copy is downloaded from its makers.");
        case Origin::UserFile:
            return Tr::tr("Unpacked from the downloaded files.");
        case Origin::Bazel:
            return Tr::tr("Bazel downloads it, so nothing has to be installed.");
        case Origin::Missing:
            return Tr::tr("It was not found.");
        case Origin::Unused:
            break;
        }
        return QString();
    };
    return {tool.version.toString(), reason(), textsOf(options)};
}

Version withNewestMinor(const Version &version)
{
    return version.segmentCount() == 1 ? Version(version.majorVersion(), 99) : version;
}

QStringList textsOf(const QList<Version> &versions)
{
    return mapped(versions, [](const Version &version) { return version.toString(); });
}

} // namespace tfb

// cuDNN, TensorRT and NCCL.

#include "source/resolve/Stages.h"

#include "base/Files.h"
#include "knowledge/NvidiaPackages.h"

#include <QRegularExpression>

namespace tfb {
namespace {

using Fits = std::function<bool(const Version &)>;

// The name of a downloaded file tells what is in it, until it has been unpacked.
std::optional<Tool> fromUserFiles(const Situation &situation, const Resolved &resolved, const CudaStack &cuda,
                                  const QList<Installed> &found, const QString &namePattern,
                                  const Version &expected)
{
    if (const auto unpacked =
            firstThat(found, [&](const Installed &library) { return library.path == cuda.unpackedFiles; }))
        return Tool{.origin = Origin::UserFile, .version = unpacked->version, .path = unpacked->path};
    if (resolved.builder.realPaths.contains(cuda.unpackedFiles))
        return std::nullopt;
    const QRegularExpression name(namePattern, QRegularExpression::CaseInsensitiveOption);
    if (mapped(situation.config.texts(key::files), fileNameOf).filter(name).isEmpty())
        return std::nullopt;
    return Tool{.origin = Origin::UserFile, .version = expected, .path = cuda.unpackedFiles};
}

// One inside the toolkit was surely made for it; otherwise the newest is taken.
std::optional<Tool> fromBuilder(const Resolved &resolved, const CudaStack &cuda,
                                const QList<Installed> &found, const Fits &fits)
{
    const QList<Toolkit> toolkits = known(resolved.builder.toolkits);
    const auto belongsToOtherCuda = [&](const Installed &library) {
        return std::ranges::any_of(toolkits, [&](const Toolkit &toolkit) {
            return library.path.startsWith(toolkit.path)
                   && (toolkit.layout == Layout::Pip
                       || (library.path == toolkit.path && toolkit.layout != Layout::Distribution
                           && toolkit.version.majorVersion() != cuda.toolkit.version.majorVersion()));
        });
    };
    const QList<Installed> usable = filtered(found, [&](const Installed &library) {
        return fits(library.version) && !belongsToOtherCuda(library);
    });
    if (usable.isEmpty())
        return std::nullopt;
    const Installed best = std::ranges::max(usable, {}, [&](const Installed &library) {
        return std::pair(library.path == cuda.toolkit.path, library.version);
    });
    return Tool{.origin = Origin::Installed, .version = best.version, .path = best.path};
}

QString condaCudaPin(const CudaStack &cuda)
{
    return (hasTrait(cuda.toolkit.version, trait::cudaIsSplitOnCondaForge) ? "cuda-version=" : "cudatoolkit=")
           + majorMinor(cuda.toolkit.version).toString();
}

Tool hermeticCudnn(const Version &asked, const Resolved &resolved, const CudaStack &cuda, const Fits &fits)
{
    const QList<Version> offered = filtered(resolved.release.hermeticCudnn, fits);
    const Version standard = std::max(resolved.release.cudnn, cudaReleaseFor(cuda.toolkit.version).cudnn);
    const auto standardOrNewer = firstThat(offered, [&](const Version &cudnn) { return cudnn >= standard; });
    if (offered.isEmpty())
        return {.origin = Origin::Bazel,
                .version = asked.isNull() ? resolved.release.hermeticCudnn.value(
                                                resolved.release.hermeticCudnn.size() - 1)
                                          : asked};
    return {.origin = Origin::Bazel, .version = standardOrNewer.value_or(offered.last())};
}

Tool privateCudnn(const Version &cudnn, const Resolved &resolved, const CudaStack &cuda)
{
    const Version &toolkit = cuda.toolkit.version;
    if (hasTrait(cudnn, trait::cudnnIsOnlyOnPyPI) && hasTrait(toolkit, trait::cudaPtxasIsOnPyPI)) {
        const QString package =
            NvidiaPackage{.name = "cudnn"}.distributionFor(toolkit) + "==" + cudnn.toString() + ".*";
        const QString folder = resolved.toolsFolder() + "/cudnn-" + shortHash({package});
        return {.origin = Origin::PyPI,
                .version = cudnn,
                .path = folder + "/nvidia/cudnn",
                .folder = folder,
                .packages = {package}};
    }
    if (hasTrait(toolkit, trait::cudaRuntimeIsOnCondaForge)
        && hasTrait(withNewestMinor(cudnn), trait::cudnnIsOnCondaForge))
        return condaTool(resolved, "cudnn", cudnn, {"cudnn=" + cudnn.toString(), condaCudaPin(cuda)});
    return {.origin = Origin::Missing, .version = cudnn, .path = cuda.toolkit.path};
}

Tool chooseCudnn(const Situation &situation, const Resolved &resolved, const CudaStack &cuda)
{
    const Version asked = situation.config.version(key::cudaCudnn);
    const Version expected = asked.isNull() ? truncated(resolved.release.cudnn, 1) : asked;
    const QList<Installed> found = known(resolved.builder.cudnn);
    const Fits fits = [&](const Version &cudnn) {
        return asked.isNull() ? within(cudnn, resolved.release.cudnnRange)
                                    && within(cudnn, cudaReleaseFor(cuda.toolkit.version).cudnnRange)
                              : agree(asked, cudnn);
    };

    if (situation.config.has(key::cudaCudnnPath)) {
        const QString path = resolved.builder.realPath(situation.config.text(key::cudaCudnnPath));
        const QList<Installed> there =
            filtered(found, [&](const Installed &library) { return library.path == path; });
        if (there.isEmpty())
            return {.origin = resolved.builder.cudnn && !resolved.builderIsPredicted ? Origin::Missing
                                                                                     : Origin::Installed,
                    .version = expected,
                    .path = path};
        return {.origin = Origin::Installed,
                .version = firstThat(there, [&](const Installed &library) { return fits(library.version); })
                               .value_or(there.first())
                               .version,
                .path = path};
    }
    if (const auto tool = fromUserFiles(situation, resolved, cuda, found, "cudnn", expected))
        return *tool;
    if (resolved.cudaIsHermetic())
        return hermeticCudnn(asked, resolved, cuda, fits);

    // Beside upstream's CUDA goes upstream's cuDNN, unless the installed one has evidence of its own.
    const Version upstreams = resolved.release.cudnn;
    const bool wantsUpstreams = asked.isNull() && !resolved.release.gcc.isNull() && fits(upstreams)
                                && majorMinor(cuda.toolkit.version) == resolved.release.cuda;
    const Fits isProven = [&](const Version &cudnn) {
        return upstreams.isPrefixOf(cudnn)
               || std::ranges::any_of(resolved.profile->proofs, [&](const Proof &proof) {
                      return proof.covers({.release = resolved.version}) && proof.cudnn == majorMinor(cudnn);
                  });
    };
    if (const auto tool = fromBuilder(resolved, cuda, found, wantsUpstreams ? isProven : fits))
        return *tool;
    return privateCudnn(wantsUpstreams ? upstreams : expected, resolved, cuda);
}

Tool chooseTensorrt(const Situation &situation, const Resolved &resolved, const CudaStack &cuda)
{
    const Version asked = situation.config.version(key::cudaTensorrt);
    const QList<Installed> found = known(resolved.builder.tensorrt);
    const std::optional<bool> wanted = situation.config.isOn(key::cudaTensorrt);
    const auto supplied = fromUserFiles(situation, resolved, cuda, found, "tensorrt|nvinfer", asked);
    if (!wanted.value_or(supplied.has_value()))
        return {};
    const auto installed =
        fromBuilder(resolved, cuda, found, [&](const Version &version) { return agree(asked, version); });
    return supplied.value_or(
        installed.value_or(Tool{.origin = resolved.builder.tensorrt ? Origin::Missing : Origin::Installed,
                                .version = asked,
                                .path = "/usr"}));
}

Tool chooseNccl(const Situation &situation, const Resolved &resolved, const CudaStack &cuda)
{
    Version asked = situation.config.version(key::cudaNccl);
    if (asked.isNull() && resolved.has(trait::needsInstalledNccl))
        asked = Version(2);
    const QList<Installed> found = known(resolved.builder.nccl);
    if (situation.config.isOn(key::cudaNccl) == false)
        return {};
    if (const auto tool =
            fromUserFiles(situation, resolved, cuda, found, "nccl", asked.isNull() ? Version(2) : asked))
        return *tool;
    if (!hasTrait(asked, trait::ncclCanBeLinked))
        return {.origin = Origin::Bazel};
    if (const auto tool =
            fromBuilder(resolved, cuda, found, [&](const Version &version) { return agree(asked, version); }))
        return *tool;
    return condaTool(resolved, "nccl", asked, {"nccl=" + asked.toString(), condaCudaPin(cuda)});
}

Choice switchChoice(const Tool &tool, const QString &reasonWhenOff)
{
    if (tool.origin == Origin::Unused)
        return {Tr::tr("off"), reasonWhenOff};
    return {tool.version.isNull() ? Tr::tr("on") : tool.version.toString(), choiceOf(tool).reason};
}

} // namespace

void resolveAddOns(const Situation &situation, Resolved &resolved, CudaStack &cuda)
{
    if (!resolved.has(trait::needsCudaLibraries))
        return;
    if (const QStringList files = situation.config.texts(key::files); !files.isEmpty()) {
        const QStringList signatures =
            mapped(files, [&](const QString &file) { return situation.fileSignatures.value(file); });
        cuda.unpackedFiles = resolved.toolsFolder() + "/files-" + shortHash(files + signatures);
    }
    resolved.choices[key::files] = {};

    cuda.cudnn = chooseCudnn(situation, resolved, cuda);
    const QList<Version> majors =
        filtered(sortedUnique(mapped(resolved.profile->releases,
                                     [](const Release &release) { return truncated(release.cudnn, 1); })),
                 [&](const Version &major) { return within(major, resolved.release.cudnnRange); });
    resolved.choices[key::cudaCudnn] =
        choiceOf(cuda.cudnn, resolved.cudaIsHermetic() ? resolved.release.hermeticCudnn : majors);
    resolved.choices[key::cudaCudnnPath] = {
        .value = cuda.cudnn.origin == Origin::Installed ? cuda.cudnn.path : QString(),
        .options = sortedUnique(mapped(known(resolved.builder.cudnn), &Installed::path))};

    if (resolved.has(trait::hasTensorrt)) {
        cuda.tensorrt = chooseTensorrt(situation, resolved, cuda);
        resolved.choices[key::cudaTensorrt] =
            switchChoice(cuda.tensorrt, Tr::tr("Few programs use it, and it has to be downloaded by hand."));
    }
    if (resolved.has(trait::hasNccl)) {
        cuda.nccl = chooseNccl(situation, resolved, cuda);
        resolved.choices[key::cudaNccl] = switchChoice(cuda.nccl, {});
    }
}

} // namespace tfb

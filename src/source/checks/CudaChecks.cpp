// Whether the release, CUDA and NVIDIA's libraries go together.

#include "source/checks/Checker.h"

namespace tfb {
namespace {

QString rangeText(const QString &range)
{
    return QString(range).replace("..", "–");
}

Fix nearestCuda(const Checker &checker)
{
    Situation free = checker.situation;
    free.config = free.config.with(key::cudaVersion, QJsonValue::Null);
    const QString nearest = suitableCudaVersions(free, checker.resolved.release).constFirst().toString();
    return fixThatSets(Sentence("use-cuda", "Use CUDA %1.").arg(nearest),
                       {{key::cudaVersion, nearest}, {key::cudaPath, QJsonValue::Null}});
}

std::optional<Fix> useDocker(const Checker &checker)
{
    if (checker.resolved.backend == Backend::Docker)
        return checker.automatic({key::dockerImage, key::dockerBaseImage});
    const QJsonValue none = QJsonValue::Null;
    return fixThatSets(Sentence("docker-brings-it", "Build in Docker, which brings it."),
                       {{key::backend, "docker"},
                        {key::compilerPath, none},
                        {key::bazelPath, none},
                        {key::pythonPath, none},
                        {key::cudaPath, none},
                        {key::cudaCudnnPath, none}});
}

bool checkCudaVersion(Checker &checker, const CudaStack &stack)
{
    const Release &release = checker.resolved.release;
    const Tool &cuda = stack.toolkit;
    const QString version = cuda.version.toString();
    const Version asked = majorMinor(checker.config.version(key::cudaVersion));
    if (cuda.origin == Origin::Bazel && !release.hermeticCuda.contains(cuda.version)) {
        // From 2.20 the list is outside the source, so ours may be short of a patch level.
        const bool mayExist = checker.resolved.era.hermeticCompiler && cuda.version.segmentCount() == 3
                              && cuda.version > release.hermeticCuda.last();
        checker.report(
            mayExist ? Severity::Warning : Severity::Error, "hermetic-cuda-version-unsupported",
            key::cudaVersion,
            Sentence("cuda-not-offered", "TensorFlow %1 is not known to offer CUDA %2; it downloads %3.")
                .arg(checker.release(), version, listed(release.hermeticCuda)),
            nearestCuda(checker));
    } else if (cudaReleaseFor(cuda.version).version != majorMinor(cuda.version)
               && cuda.version < table<CudaRelease>().last().version) {
        checker.error(
            "cuda-version-misfit", key::cudaVersion,
            Sentence("cuda-unknown", "CUDA %1 is not a version that TF Builder can use.").arg(version),
            nearestCuda(checker));
    } else if (!agree(asked, cuda.version)) {
        checker.error("cuda-version-misfit", key::cudaPath,
                      Sentence("other-cuda-in-folder", "%1 holds CUDA %2, not %3.")
                          .arg(cuda.path, version, asked.toString()),
                      checker.automatic({key::cudaPath}));
    } else if (!within(cuda.version, release.cudaRange)) {
        const QStringList ends = release.cudaRange.split("..");
        const bool untested = checker.resolved.has(trait::toleratesOtherCudaMinors)
                              && within(cuda.version, ends.first().section(u'.', 0, 0) + ".."
                                                          + ends.last().section(u'.', 0, 0));
        const Sentence message =
            untested
                ? Sentence("cuda-untested", "TensorFlow %1 is known to build with CUDA %2; %3 is untested.")
                : Sentence("cuda-unsupported", "TensorFlow %1 builds with CUDA %2, not with %3.");
        checker.report(
            untested ? Severity::Warning : Severity::Error, "cuda-version-misfit", key::cudaVersion,
            message.arg(checker.release(), rangeText(release.cudaRange), version), nearestCuda(checker));
    }
    return !hasError(checker.findings);
}

void checkToolkit(Checker &checker, const CudaStack &stack)
{
    const Resolved &resolved = checker.resolved;
    const Tool &cuda = stack.toolkit;
    const auto toolkit = firstThat(known(resolved.builder.toolkits),
                                   [&](const Toolkit &found) { return found.path == cuda.path; });
    const std::optional<Fix> automatic = checker.automatic({key::cudaPath});
    if (cuda.origin == Origin::Missing && automatic) {
        checker.error("cuda-toolkit-not-found", key::cudaPath,
                      Sentence("no-toolkit-in-folder", "There is no CUDA toolkit in %1.").arg(cuda.path),
                      automatic);
    } else if (cuda.origin == Origin::Missing && resolved.builder.toolkits) {
        checker.error("cuda-toolkit-not-found", key::cudaVersion,
                      Sentence("no-toolkit-anywhere",
                               "No complete CUDA %1 toolkit is installed, and conda-forge has none.")
                          .arg(cuda.version.toString()),
                      useDocker(checker));
    } else if (cuda.origin == Origin::Installed && toolkit && !toolkit->canBuild) {
        checker.error(
            "cuda-toolkit-not-found", key::cudaPath,
            Sentence("runtime-only", "%1 holds only CUDA’s runtime, without a compiler.").arg(cuda.path),
            automatic);
    } else if (cuda.origin == Origin::Installed && toolkit && !toolkit->lacks.isEmpty()
               && resolved.has(trait::needsCudaLibraries)) {
        checker.error("cuda-toolkit-not-found", key::cudaPath,
                      Sentence("toolkit-incomplete", "The toolkit in %1 lacks %2.")
                          .arg(cuda.path, toolkit->lacks.join(", ")),
                      automatic);
    }
}

// A version with fewer parts may still turn out to be inside the range.
bool mayBeWithin(const Version &version, const QString &range)
{
    return within(version, range) || version.isPrefixOf(versionIn(range));
}

void checkCudnn(Checker &checker, const CudaStack &stack)
{
    const Resolved &resolved = checker.resolved;
    const Tool &cudnn = stack.cudnn;
    const QString version = cudnn.version.toString();
    const std::optional<Fix> automatic = checker.automatic({key::cudaCudnn, key::cudaCudnnPath});
    if (cudnn.origin == Origin::Unused)
        return;
    if (!mayBeWithin(cudnn.version, resolved.release.cudnnRange)) {
        checker.error("cudnn-not-found", key::cudaCudnn,
                      Sentence("cudnn-unsupported", "TensorFlow %1 needs cuDNN %2, not %3.")
                          .arg(checker.release(), rangeText(resolved.release.cudnnRange), version),
                      automatic);
    } else if (!mayBeWithin(cudnn.version, cudaReleaseFor(stack.toolkit.version).cudnnRange)) {
        checker.error("cudnn-not-found", key::cudaCudnn,
                      Sentence("cudnn-for-other-cuda", "cuDNN %1 was not made for CUDA %2.")
                          .arg(version, stack.toolkit.version.toString()),
                      automatic ? automatic : nearestCuda(checker));
    } else if (cudnn.origin == Origin::Bazel && !resolved.release.hermeticCudnn.contains(cudnn.version)) {
        checker.error(
            "hermetic-cuda-version-unsupported", key::cudaCudnn,
            Sentence("cudnn-not-offered", "TensorFlow %1 is not known to offer cuDNN %2; it downloads %3.")
                .arg(checker.release(), version, listed(resolved.release.hermeticCudnn)),
            automatic);
    } else if (!agree(checker.config.version(key::cudaCudnn), cudnn.version)) {
        checker.error("cudnn-not-found", key::cudaCudnn,
                      Sentence("other-cudnn-in-folder", "%1 holds cuDNN %2, not %3.")
                          .arg(cudnn.path, version, checker.config.text(key::cudaCudnn)),
                      checker.automatic({key::cudaCudnn}));
    } else if (cudnn.origin == Origin::Missing && checker.config.has(key::cudaCudnnPath)) {
        checker.error(
            "cudnn-not-found", key::cudaCudnnPath,
            Sentence("no-cudnn-in-folder", "There are no cuDNN headers in %1/include.").arg(cudnn.path),
            checker.automatic({key::cudaCudnnPath}));
    } else if (cudnn.origin == Origin::Missing
               && (resolved.builder.cudnn || resolved.backend == Backend::Docker)) {
        checker.error("cudnn-not-found", key::cudaCudnn,
                      Sentence("cudnn-not-installed",
                               "cuDNN %1 is not installed. Download it from NVIDIA and add it to the files.")
                          .arg(version),
                      automatic ? automatic : useDocker(checker));
    }
}

void checkTensorrt(Checker &checker, const CudaStack &stack)
{
    if (stack.tensorrt.origin == Origin::Missing) {
        checker.error(
            "tensorrt-not-found", key::cudaTensorrt,
            Sentence(
                "tensorrt-not-found",
                "TensorRT was not found. Download its archive or .deb from NVIDIA and add it to the files."),
            fixThatSets(Sentence("build-without-tensorrt", "Build without TensorRT."),
                        {{key::cudaTensorrt, false}}));
    }
}

} // namespace

void checkCuda(Checker &checker, const CudaStack &stack)
{
    // What follows from a wrong release or version would only hide the cause.
    if (checkCudaVersion(checker, stack)) {
        checkToolkit(checker, stack);
        if (stack.toolkit.origin != Origin::Missing)
            checkCudnn(checker, stack);
    }
    checkTensorrt(checker, stack);
}

} // namespace tfb

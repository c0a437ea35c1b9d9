// Looks after TF Builder's own folders, and takes the result where it was wanted. An export has none of
// these.

#include "source/steps/Planner.h"

#include "run/InstallStep.h"
#include "wheels/Library.h"

namespace tfb {
namespace {

/// Patterns in the toolkit view.
QStringList partsToKeep(const Resolved &resolved)
{
    if (!resolved.cuda || !resolved.cuda->toolkit.isLocal() || !resolved.outputs.contains("wheel")
        || !resolved.project->has(trait::needsCudaLibraries, resolved.version))
        return {};
    const CudaStack &cuda = *resolved.cuda;
    if (!hasTrait(cuda.toolkit.version, trait::cudaIsOnPyPI))
        return {"lib64/*.so.*", "bin/ptxas", "nvvm/libdevice/*.bc"};
    QStringList patterns;
    if (cuda.cudnn.isLocal() && !hasTrait(cuda.cudnn.version, trait::cudnnIsOnPyPI))
        patterns << "lib64/libcudnn*.so.*";
    if (cuda.tensorrt.isLocal())
        patterns << "lib64/libnvinfer*.so.*";
    return patterns;
}

// They are copied even if the library already has them, because it drops them with the last wheel that uses
// them, and the user may remove that wheel during this build.
void planRuntimeKeeping(Planner &planner)
{
    const QString onHost = Library(planner.situation.folders).incomingRuntime();
    const QString onBuilder = planner.plan.container ? "/runtime" : onHost;
    Step step{.id = "keep-runtime",
              .title = Sentence("keep-runtime", "Keep the CUDA libraries that the wheel needs"),
              .argv =
                  planner.script(Place::Builder, "keep-runtime.sh",
                                 QStringList{planner.places.view, onBuilder} + partsToKeep(planner.resolved)),
              .env = plainEnvironment()};
    if (planner.plan.container)
        step.copyOut.insert(onBuilder, onHost);
    planner.add(step);
}

} // namespace

bool needsKeptRuntime(const Resolved &resolved)
{
    return !partsToKeep(resolved).isEmpty();
}

void planTrimming(Planner &planner)
{
    if (planner.situation.exported)
        return;
    const QString limitMiB = QString::number(
        std::max<qint64>(0, planner.situation.cacheLimitGiB * 1024LL - planner.situation.otherCachesMiB));
    planner.add({.id = "trim-caches",
                 .title = Sentence("trim-caches", "Keep the caches within their limit"),
                 .argv = planner.script(Place::Builder, "trim-caches.sh",
                                        {planner.resolved.workFolder, limitMiB, planner.places.workspace}),
                 .env = plainEnvironment()});
}

void planDelivery(Planner &planner)
{
    const Situation &situation = planner.situation;
    if (situation.exported || planner.plan.artifactFolder.isEmpty())
        return;
    if (needsKeptRuntime(planner.resolved))
        planRuntimeKeeping(planner);
    if (situation.installInto.isEmpty() || !planner.resolved.outputs.contains("wheel"))
        return;
    planner.add(installStep(situation.program, situation.wheel, situation.installInto));
}

} // namespace tfb

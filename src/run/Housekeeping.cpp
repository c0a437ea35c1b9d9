#include "run/Housekeeping.h"

#include "base/Files.h"
#include "base/Preferences.h"
#include "knowledge/Cuda.h"
#include "plan/steps/Planner.h"

namespace tfb {
namespace {

Step scriptStep(Plan &plan, const QString &id, const QString &title, const QStringList &arguments)
{
    const QString name = id + ".sh";
    plan.files.insert(name, readText(":/scripts/" + name));
    return {.id = id,
            .title = title,
            .argv = QStringList{"sh", plan.builderFilesFolder() + u'/' + name} + arguments,
            .env = {{"PATH", "/usr/bin:/bin"}}};
}

/// Patterns in the toolkit view.
QStringList partsToKeep(const Resolved &resolved)
{
    if (!resolved.cuda || !resolved.cuda->toolkit.isLocal())
        return {};
    const CudaStack &cuda = *resolved.cuda;
    if (!isOnPyPI(cuda.toolkit.version))
        return {"lib64/*.so.*", "bin/ptxas", "nvvm/libdevice/*.bc"};
    QStringList patterns;
    if (cuda.cudnn.isLocal() && !isCudnnOnPyPI(cuda.cudnn.version))
        patterns << "lib64/libcudnn*.so.*";
    if (cuda.tensorrt.isLocal())
        patterns << "lib64/libnvinfer*.so.*";
    return patterns;
}

} // namespace

void addTrimming(Plan &plan, const Situation &situation, const Resolved &resolved)
{
    const QString workspace = Places(situation, resolved).workspace;
    const QString limitMiB = QString::number(Preferences::read(situation.folders).cacheLimitGiB * 1024LL);
    const Step step = scriptStep(plan, "trim-caches", Tr::tr("Keep the caches within their limit"),
                                 {resolved.workFolder, limitMiB, workspace});
    plan.steps.insert(mapped(plan.steps, &Step::stage).indexOf(Stage::Build), step);
}

bool needsKeptRuntime(const Resolved &resolved)
{
    return !resolved.isRehearsal() && resolved.outputs.contains("wheel") && !partsToKeep(resolved).isEmpty();
}

void addRuntimeKeeping(Plan &plan, const Situation &situation, const Resolved &resolved,
                       const QString &folder)
{
    const QString onBuilder = plan.container ? "/runtime" : folder;
    const QStringList arguments =
        QStringList{Places(situation, resolved).view, onBuilder} + partsToKeep(resolved);
    Step step =
        scriptStep(plan, "keep-runtime", Tr::tr("Keep the CUDA libraries that the wheel needs"), arguments);
    if (plan.container) {
        makeFolder(folderOf(folder));
        step.copyOut.insert(onBuilder, folder);
    }
    plan.steps << step;
}

} // namespace tfb

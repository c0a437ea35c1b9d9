#include "python/CudaSupply.h"

#include "base/Files.h"
#include "knowledge/Cuda.h"
#include "knowledge/Profile.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tfb {
namespace {

constexpr auto folderName = "/tfbuilder_cuda";

QStringList filesBelow(const QString &folder)
{
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::System, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    paths.sort();
    return paths;
}

/// Relative, so that it holds when the stage moves. A name that is taken stays as it is.
void link(const QString &path, const QString &target)
{
    makeFolder(folderOf(path));
    if (!QFileInfo(path).isSymLink() && !QFile::link(QDir(folderOf(path)).relativeFilePath(target), path))
        throw Error(Tr::tr("Cannot write %1: %2.").arg(path, qt_error_string()));
}

void copyInto(const QString &folder, const QStringList &paths, const OutputSink &onOutput)
{
    makeFolder(folder);
    runShown(
        {.argv = QStringList{"cp", "-R", "--no-dereference", "--reflink=auto", "--target-directory=" + folder}
                 + paths},
        onOutput);
}

// Each source has a layout of its own, and XLA wants a toolkit's.
void linkAsToolkit(const QString &root)
{
    static const QRegularExpression library(R"(^lib.*\.so(\.\d+)+$)");
    for (const QString &path : filesBelow(root + "/parts")) {
        const QString name = fileNameOf(path);
        if (name.contains(library))
            link(root + "/lib/" + name, path);
        else if (name == "ptxas" || name == "nvlink")
            link(root + "/bin/" + name, path);
        else if (name.startsWith("libdevice.") && name.endsWith(".bc"))
            link(root + "/nvvm/libdevice/" + name, path);
    }
}

} // namespace

bool holdsRuntime(const Environment &environment, const RuntimeRecipe &recipe)
{
    return readTextIfAny(environment.packages() + folderName + "/recipe") == recipe.key();
}

void CudaSupplier::stageRuntime(const RuntimeRecipe &recipe, const Version &cuda) const
{
    const QString packages = transaction.staged(environment.packages());
    const QString root = packages + folderName;
    if (!recipe.keptFolder.isEmpty())
        copyInto(root + "/parts/build", matchingPaths(recipe.keptFolder, "*"), onOutput);
    if (!recipe.condaPackages.isEmpty()) {
        const QString prefix = transaction.scratch() + "/conda";
        const QString script = transaction.scratch() + "/conda-create.sh";
        writeFile(script, readText(":/scripts/conda-create.sh").toUtf8());
        runShown(
            {.argv = QStringList{"sh", script, folders.cache + "/installer/conda", host.condaClient(), prefix}
                     + recipe.condaPackages,
             .env = {{"CONDA_OVERRIDE_CUDA", majorMinor(cuda).toString()}}},
            onOutput);
        copyInto(root + "/parts/conda",
                 matchingPaths(prefix, "lib/lib{cu*.so*,nvrtc*.so*,nvToolsExt.so*,device*.bc}"), onOutput);
    }
    if (!recipe.pipPackages.isEmpty())
        installer.unpack(recipe.pipPackages, root + "/parts/pip");
    linkAsToolkit(root);
    makeFolder(root + "/lib");
    writeFile(root + "/recipe", recipe.key().toUtf8());

    const QString version = majorMinor(cuda).toString();
    const PythonDistribution runtime{cudaDistribution, version, root + u'-' + version + ".dist-info"};
    writeFile(runtime.metadata + "/METADATA",
              ("Metadata-Version: 2.1\nName: " + runtime.name + "\nVersion: " + version
               + "\nSummary: The CUDA libraries that TensorFlow was built against.\n")
                  .toUtf8());
    writeFile(runtime.metadata + "/top_level.txt", "tfbuilder_cuda\n");
    runtime.record(filesBelow(root) + filesBelow(runtime.metadata) << runtime.metadata + "/RECORD");
}

void CudaSupplier::stageHook(const PythonDistribution &tensorflow, const Version &cuda) const
{
    const QString packages = folderOf(tensorflow.metadata);
    QStringList added{packages + "/_tfbuilder_cuda.py", packages + "/tfbuilder_cuda.pth"};
    writeFile(added[0], readText(":/python/cuda_hook.py").toUtf8());
    writeFile(added[1], "import _tfbuilder_cuda\n");

    // No loaded library answers to these names, but TensorFlow's own libraries look beside themselves.
    const Variables renamed = upstream().has(trait::namesLibrariesAfterToolkit, versionIn(tensorflow.version))
                                  ? renamedLibraries(cuda)
                                  : Variables();
    for (auto name = renamed.cbegin(); name != renamed.cend(); ++name) {
        added << packages + "/tensorflow/" + name.key();
        link(added.last(), packages + folderName + "/lib/" + name.value());
    }
    tensorflow.record(added);
}

} // namespace tfb

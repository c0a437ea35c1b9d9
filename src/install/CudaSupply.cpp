#include "install/CudaSupply.h"

#include "base/Files.h"
#include "knowledge/Cuda.h"
#include "knowledge/NvidiaPackages.h"
#include "knowledge/Profile.h"
#include "python/Conda.h"
#include "wheels/Binary.h"

#include <QDir>
#include <QRegularExpression>

namespace tfb {
namespace {

bool isLibrary(const QString &path)
{
    static const QRegularExpression library(R"(^lib.*\.so(\.\d+)*$)");
    return fileNameOf(path).contains(library) && fileNameOf(folderOf(path)) != "stubs";
}

void copyInto(const QString &folder, const QStringList &paths, const OutputSink &onOutput)
{
    makeFolder(folder);
    runShown(
        {.argv = QStringList{"cp", "-R", "--no-dereference", "--reflink=auto", "--target-directory=" + folder}
                 + paths},
        onOutput);
}

/// Makes links in the stage, and remembers them for the RECORD.
class Linker
{
public:
    Linker(const Environment &environment, const Transaction &transaction)
        : m_root(environment.path)
        , m_stage(transaction.stage())
    {
    }

    /// Where a path will be after the commit.
    QString finalPlaceOf(const QString &path) const
    {
        return path.startsWith(m_stage + u'/') ? m_root + path.mid(m_stage.size()) : path;
    }

    /// Inside the environment it is relative, so that it holds when the stage moves. A name that is taken
    /// stays.
    void link(const QString &path, const QString &target)
    {
        if (isThere(path))
            return;
        const QString place = finalPlaceOf(target);
        const bool isInside = place.startsWith(m_root + u'/');
        makeLink(path, isInside ? QDir(folderOf(finalPlaceOf(path))).relativeFilePath(place) : place);
        made << path;
    }

    void linkInto(const QString &folder, const QStringList &targets)
    {
        for (const QString &target : targets)
            link(folder + u'/' + fileNameOf(target), target);
    }

    QStringList made;

private:
    QString m_root;
    QString m_stage;
};

// Each source has a layout of its own, and XLA wants a toolkit's.
void linkTools(Linker &linker, const QString &root, const QStringList &files)
{
    static const QRegularExpression tool("/(ptxas|nvlink)$");
    static const QRegularExpression libdevice(R"(/libdevice\.[^/]*\.bc$)");
    linker.linkInto(root + "/bin", files.filter(tool));
    // An adapted wheel may have a wrapper there, which looks here for the real one.
    if (const QFileInfo ptxas(root + "/bin/ptxas"); ptxas.exists() && !ptxas.isSymLink())
        linker.linkInto(root + "/libexec", files.filter(tool));
    linker.linkInto(root + "/nvvm/libdevice", files.filter(libdevice));
}

/// From 2.20 it no longer does. Its list of folders has many twice, and Bazel's own, which leaves the room.
bool makeLookBesideItself(const QString &library)
{
    QStringList folders = searchPathOf(library);
    if (folders.contains("$ORIGIN") || folders.contains("$ORIGIN/"))
        return false;
    folders.removeDuplicates();
    folders.removeIf([](const QString &folder) { return folder.contains("/_solib_"); });
    return replaceSearchPath(library, folders << "$ORIGIN");
}

/// Releases differ in which of NVIDIA's folders they search. The rest is linked beside their own library, and
/// what is found by such a link looks there for what it needs.
QStringList librariesOutOfReach(const Linker &linker, const QString &framework,
                                const QMap<QString, QStringList> &libraries)
{
    const QString origin = folderOf(linker.finalPlaceOf(framework));
    const QStringList searched = mapped(searchPathOf(framework), [&](QString folder) {
        return QDir::cleanPath(folder.replace("$ORIGIN", origin));
    });
    QStringList paths;
    for (const NvidiaPackage &part : table<NvidiaPackage>()) {
        const QStringList own = libraries.value(part.name);
        if (part.library.isEmpty() || own.isEmpty()
            || searched.contains(folderOf(linker.finalPlaceOf(own.first()))))
            continue;
        paths += own;
        for (const QString &needed : part.needs)
            paths += libraries.value(needed);
    }
    return paths;
}

} // namespace

void CudaSupplier::stagePrivateParts() const
{
    const QString parts = folderOf(tensorflow.metadata) + u'/' + cudaFolderName + "/parts";
    if (!choice.keptFolder.isEmpty())
        copyInto(parts + "/build", matchingPaths(choice.keptFolder, "*"), workplace.onOutput);
    if (!choice.condaPackages.isEmpty()) {
        const QString prefix = transaction.scratch() + "/conda";
        const QString script = transaction.scratch() + "/conda-create.sh";
        writeFile(script, readBytes(":/scripts/conda-create.sh"));
        runShown({.argv = QStringList{"sh", script, workplace.folders.cache + "/installer/conda",
                                      condaClientIn(workplace), prefix}
                          + choice.condaPackages,
                  .env = {{"CONDA_OVERRIDE_CUDA", choice.version.toString()}}},
                 workplace.onOutput);
        copyInto(parts + "/conda",
                 matchingPaths(prefix, "lib/lib{cu*.so*,nvrtc*.so*,nvToolsExt.so*,device*.bc}"),
                 workplace.onOutput);
    }
    if (!choice.privatePackages.isEmpty())
        installer.unpack(choice.privatePackages, parts + "/pip");
}

void CudaSupplier::connect(const Distributions &distributions) const
{
    const QString packages = folderOf(tensorflow.metadata);
    const QString root = packages + u'/' + cudaFolderName;
    const QStringList privateFiles = filesBelow(root + "/parts");
    QStringList files = privateFiles;
    QMap<QString, QStringList> libraries; // of NVIDIA's packages, by the part
    for (const CudaPackage &package : choice.packages) {
        if (const auto found = firstThat(
                distributions, [&](const PythonDistribution &one) { return one.name == package.name; })) {
            const QStringList own = found->files();
            files += own;
            libraries.insert(package.part, filtered(own, isLibrary));
        }
    }
    if (files.isEmpty())
        return;

    Linker linker(environment, transaction);
    linkTools(linker, root, files);
    // The hook loads what is in lib/. A private library cannot find the others by itself.
    if (!privateFiles.isEmpty())
        linker.linkInto(root + "/lib", filtered(files, isLibrary));
    if (hasTrait(choice.version, trait::cudaMissesNvrtcBuiltins))
        linker.linkInto(root + "/lib", files.filter("/libnvrtc-builtins.so"));

    const QString framework = matchingPaths(packages, "tensorflow{,_core}/libtensorflow_framework.so*")
                                  .value(0, packages + "/tensorflow/none");
    const QStringList outOfReach = librariesOutOfReach(linker, framework, libraries);
    linker.linkInto(folderOf(framework), outOfReach);
    if (!outOfReach.isEmpty() && makeLookBesideItself(framework))
        tensorflow.record({framework});
    if (upstream().has(trait::namesLibrariesAfterToolkit, versionIn(tensorflow.version))) {
        const Variables renamed = renamedLibraries(choice.version);
        for (auto name = renamed.cbegin(); name != renamed.cend(); ++name) {
            for (const QString &library : files.filter(u'/' + name.key().section(u'.', 0, 1) + u'.'))
                linker.link(folderOf(framework) + u'/' + name.key(), library);
        }
    }

    QStringList hook;
    const QMap<QString, QByteArray> hookFiles = cudaHookFiles();
    for (auto file = hookFiles.cbegin(); file != hookFiles.cend(); ++file) {
        hook << packages + u'/' + file.key();
        writeFile(hook.last(), file.value());
    }
    tensorflow.record(privateFiles + linker.made + hook);
}

QMap<QString, QByteArray> cudaHookFiles()
{
    // pip leaves a folder behind that has no file directly in it.
    return {
        {"_tfbuilder_cuda.py", readBytes(":/python/cuda_hook.py")},
        {cudaFolderName + QString("/README.txt"),
         "TF Builder made this folder, so that TensorFlow finds CUDA. It is uninstalled with TensorFlow.\n"},
        {cudaFolderName + QString(".pth"), "import _tfbuilder_cuda\n"}};
}

} // namespace tfb

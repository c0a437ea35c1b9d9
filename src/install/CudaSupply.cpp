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
        if (!part.isAskedFor || own.isEmpty()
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
    for (const NvidiaPackage &part :
         choice.packages.isEmpty() ? QList<NvidiaPackage>() : table<NvidiaPackage>()) {
        const QString name = part.distributionFor(choice.version);
        if (const auto found =
                firstThat(distributions, [&](const PythonDistribution &one) { return one.name == name; })) {
            const QStringList own = found->files();
            files += own;
            libraries.insert(part.name, filtered(own, isLibrary));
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

    const QStringList hook{packages + "/_tfbuilder_cuda.py", root + ".pth"};
    writeFile(hook[0], readBytes(":/python/cuda_hook.py"));
    writeFile(hook[1], "import _tfbuilder_cuda\n");
    tensorflow.record(privateFiles + linker.made + hook);
}

} // namespace tfb

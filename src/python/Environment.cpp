#include "python/Environment.h"

#include "base/Files.h"
#include "base/Lists.h"
#include "python/Distributions.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tfb {
namespace {

std::optional<EnvironmentKind> kindOf(const QString &path, const QString &settings)
{
    const auto has = [&](const QString &key) {
        return settings.contains(
            QRegularExpression(u'^' + key + R"(\s*=)", QRegularExpression::MultilineOption));
    };
    if (has("home") && path.contains("/pypoetry/"))
        return EnvironmentKind::Poetry;
    if (has("uv"))
        return EnvironmentKind::Uv;
    if (has("home"))
        return has("virtualenv") ? EnvironmentKind::Virtualenv : EnvironmentKind::Venv;
    if (QFile::exists(path + "/conda-meta"))
        return EnvironmentKind::Conda;
    if (QFile::exists(path + "/bin/activate_this.py"))
        return EnvironmentKind::Virtualenv;
    if (const QString parent = folderOf(path);
        fileNameOf(parent) == "versions" && (parent.contains("pyenv") || QFile::exists(parent + "/../shims")))
        return EnvironmentKind::Pyenv;
    return std::nullopt;
}

Version pythonOf(const QString &path, const QString &settings)
{
    static const QRegularExpression recorded(R"(^version(?:_info)?\s*=(.*))",
                                             QRegularExpression::MultilineOption);
    const QStringList sources{
        recorded.match(settings).captured(1),
        fileNameOf(matchingPaths(path, "conda-meta/python-[0-9]*.json").value(0)),
        fileNameOf(QFileInfo(matchingPaths(path, "lib{,64}/python[23].*").value(0)).canonicalFilePath())};
    for (const QString &source : sources) {
        if (const Version version = versionIn(source); !version.isNull())
            return truncated(version, 3);
    }
    return {};
}

QString firstIn(const Environment &environment, const QString &name)
{
    for (const QString &packages : environment.packageFolders()) {
        if (QFile::exists(packages + u'/' + name))
            return packages + u'/' + name;
    }
    return {};
}

void findTensorFlow(Environment &environment)
{
    const bool hasPackage = !firstIn(environment, "tensorflow/__init__.py").isEmpty();
    const bool wasOurs = QFile::exists(environment.ourWheelFile());
    if (!hasPackage && !wasOurs)
        return;
    const QList<PythonDistribution> owners =
        filtered(distributionsIn(environment.packageFolders()), &PythonDistribution::ownsTensorFlow);
    if (owners.isEmpty())
        return;
    environment.tensorflowOwners = mapped(owners, [](const PythonDistribution &owner) {
        return fileNameOf(owner.metadata).section(u'-', 0, 0);
    });
    environment.tensorflow = owners.last().version;
    if (wasOurs) {
        // A second owner has written over our files, and taken them along if it has gone again.
        environment.ourWheel = readTextIfAny(environment.ourWheelFile());
        environment.isOverwritten = owners.size() > 1 || !hasPackage || !owners.first().wasInstalledByUs();
    }
}

} // namespace

QStringList Environment::packageFolders() const
{
    if (QFileInfo(path + "/lib64").isSymLink())
        return {packages()};
    return {packages(), path + "/lib64" + packages().mid((path + "/lib").size())};
}

bool Environment::hasCuda() const
{
    const QString folder = cudaFolderName;
    // 0.2.0 left the folder behind when TensorFlow went, but never the hook.
    return !firstIn(*this, folder + ".pth").isEmpty()
           && !(firstIn(*this, folder + "/nvvm") + firstIn(*this, folder + "/lib")).isEmpty();
}

std::optional<Environment> readEnvironment(const QString &folder)
{
    const QString path = QFileInfo(absolutePath(folder)).canonicalFilePath();
    if (path.isEmpty() || !QFile::exists(path + "/bin/python"))
        return std::nullopt;
    const QString settings = readTextIfAny(path + "/pyvenv.cfg");
    const auto kind = kindOf(path, settings);
    if (!kind)
        return std::nullopt;

    Environment environment{.path = path, .kind = *kind, .python = pythonOf(path, settings)};
    environment.hasRehearsal = !firstIn(environment, "tfbuilder_rehearsal/__init__.py").isEmpty();
    environment.canUndo = QFile::exists(environment.undoFolder());
    findTensorFlow(environment);
    return environment;
}

Environment requireEnvironment(const QString &folder)
{
    if (const auto environment = readEnvironment(folder))
        return *environment;
    throw InputError(Tr::tr("%1 is not a virtual environment or a conda environment with Python. TF Builder "
                            "never installs into the system’s Python.")
                         .arg(folder));
}

} // namespace tfb

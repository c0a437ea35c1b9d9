#include "python/Environment.h"

#include "base/Files.h"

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
        fileNameOf(QFileInfo(matchingPaths(path, "lib/python[23].*").value(0)).canonicalFilePath())};
    for (const QString &source : sources) {
        if (const Version version = versionIn(source); !version.isNull())
            return truncated(version, 3);
    }
    return {};
}

void findTensorFlow(const QString &packages, Environment &environment)
{
    static const QRegularExpression ownsPackage(R"(^tensorflow/__init__\.py,)",
                                                QRegularExpression::MultilineOption);
    if (!QFile::exists(packages + "/tensorflow"))
        return;
    for (const QString &folder : matchingPaths(packages, "*.dist-info")) {
        if (!readTextIfAny(folder + "/RECORD").contains(ownsPackage))
            continue;
        const QString nameAndVersion = QFileInfo(folder).completeBaseName();
        environment.tensorflowOwners << nameAndVersion.section(u'-', 0, 0);
        environment.tensorflow = nameAndVersion.section(u'-', 1);
    }
}

} // namespace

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
    const QString packages =
        path + "/lib/python" + majorMinor(environment.python).toString() + "/site-packages";
    environment.hasRehearsal = QFile::exists(packages + "/tfbuilder_rehearsal/__init__.py");
    environment.hasPip = QFile::exists(packages + "/pip");
    findTensorFlow(packages, environment);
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

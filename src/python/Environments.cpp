#include "python/Environments.h"

#include "base/FileLock.h"
#include "base/Files.h"
#include "base/Interruption.h"
#include "base/JsonFile.h"
#include "base/Lists.h"
#include "python/Conda.h"
#include "python/PackageVersion.h"
#include "python/Transaction.h"

#include <QDir>

namespace tfb {
namespace {

QStringList usualFolders()
{
    const QString home = QDir::homePath();
    QStringList folders = matchingPaths(
        home, "{.venv,venv,.virtualenvs/*,.venvs/*,venvs/*,Envs/*,*/.venv,*/venv,*/*/.venv,.pyenv/versions/"
              "*,.cache/pypoetry/virtualenvs/*,"
              ".local/share/virtualenvs/*,{*conda*,*forge*,micromamba,.conda,.local/share/mamba}{,/envs/*}}");
    folders += matchingPaths("/opt", "*conda*{,/envs/*}");
    folders += readTextIfAny(home + "/.conda/environments.txt").split(u'\n');
    folders << qEnvironmentVariable("VIRTUAL_ENV") << qEnvironmentVariable("CONDA_PREFIX");
    static const Variables homesOfEnvironments{
        {"WORKON_HOME", "*"}, {"PYENV_ROOT", "versions/*"}, {"MAMBA_ROOT_PREFIX", "envs/*"}};
    for (auto variable = homesOfEnvironments.cbegin(); variable != homesOfEnvironments.cend(); ++variable) {
        if (const QString folder = qEnvironmentVariable(qPrintable(variable.key())); !folder.isEmpty())
            folders += matchingPaths(folder, variable.value());
    }
    folders.removeAll(QString());
    return folders;
}

std::optional<Python> venvMaker(const Version &version, const Machine &host, const QString &specifier = {})
{
    return firstThat(known(host.pythons), [&](const Python &python) {
        return python.makesVenvs && version.isPrefixOf(python.version)
               && versionMeets(python.version.toString(), specifier);
    });
}

QStringList creationCommand(const Environments::Recipe &recipe, const QString &folder,
                            const Workplace &workplace)
{
    const Machine &host = workplace.host;
    const QString version = recipe.python.toString();
    if (recipe.conda) {
        return {condaClientIn(workplace),
                "create",
                "--yes",
                "--prefix",
                folder,
                "--override-channels",
                "--channel",
                "conda-forge",
                version.isEmpty() ? "python" : "python=" + version,
                "pip"};
    }
    if (const auto python = venvMaker(recipe.python, host))
        return {python->path, "-m", "venv", folder};
    if (const QString uv = host.program("uv"); !uv.isEmpty())
        return {uv, "venv", "--seed", "--python", version.isEmpty() ? "3" : version, folder};
    throw Error(Tr::tr("No Python %1 that can make virtual environments is installed. Install its venv "
                       "package, or make a conda environment.")
                    .arg(version)
                    .simplified());
}

} // namespace

Environments::Environments(const Folders &folders)
    : m_file(folders.settings + "/environments.json")
{
}

QStringList Environments::remembered() const
{
    return QFile::exists(m_file) ? fromJson<QStringList>(readJsonFile(m_file).value("folders"))
                                 : QStringList();
}

Findings Environments::problems() const
{
    try {
        remembered();
        return {};
    } catch (const InputError &problem) {
        return {{.kind = "file-damaged", .severity = Severity::Warning, .message = problem.message()}};
    }
}

QList<Environment> Environments::list() const
{
    QMap<QString, Environment> byPath;
    for (const QString &folder :
         sortedUnique((problems().isEmpty() ? remembered() : QStringList()) + usualFolders())) {
        std::optional<Environment> environment = readEnvironment(folder);
        if (environment && Transaction::recover(*environment))
            environment = readEnvironment(folder);
        if (environment)
            byPath.insert(environment->path, *environment);
    }
    return byPath.values();
}

Environment Environments::add(const QString &folder) const
{
    const Environment environment = requireEnvironment(folder);
    const FileLock lock(m_file + ".lock");
    writeJsonFile(m_file, QJsonObject{{"folders", toJson(sortedUnique(remembered() << environment.path))}});
    return environment;
}

Findings Environments::remember(const Environment &environment) const
{
    try {
        add(environment.path);
        return {};
    } catch (const Error &problem) {
        return {{.kind = "file-damaged", .severity = Severity::Warning, .message = problem.message()}};
    }
}

Environments::Recipe Environments::suggest(const Version &python, const Machine &host,
                                           const QString &specifier)
{
    const QString stem = QDir::homePath() + "/venvs/tensorflow";
    QString folder = stem;
    for (int number = 2; QFile::exists(folder); ++number)
        folder = stem + u'-' + QString::number(number);
    const std::optional<Python> maker = venvMaker(python, host, specifier);
    // With limits, the patch may matter too.
    return {folder, !maker, maker && !specifier.isEmpty() ? maker->version : python};
}

void Environments::requireFree(const QString &folder)
{
    const QString path = absolutePath(folder);
    if (isThere(path) && (!QFileInfo(path).isDir() || !namesIn(path).isEmpty()))
        throw InputError(Tr::tr("%1 already exists, and is not an empty folder.").arg(path));
}

Environment Environments::create(const Recipe &recipe, const Workplace &workplace) const
{
    requireFree(recipe.folder);
    QDir folder(absolutePath(recipe.folder));
    const bool existed = folder.exists();
    const QStringList argv = creationCommand(recipe, folder.path(), workplace);
    // conda refuses even an empty folder.
    if (existed && recipe.conda)
        folder.rmdir(folder.path());
    if (const Outcome outcome =
            run({.argv = argv}, {.onOutput = workplace.onOutput, .stopRequested = wasInterrupted});
        !outcome.succeeded()) {
        if (!existed)
            folder.removeRecursively();
        throw Error(Tr::tr("%1 could not make the environment: %2.")
                        .arg(fileNameOf(argv.first()), outcome.summary().text()));
    }
    const Environment environment = requireEnvironment(folder.path());
    for (const QString &problem : textsOf(remember(environment)))
        workplace.say(problem);
    return environment;
}

} // namespace tfb

#include "python/PackageClients.h"

#include "base/CachePart.h"
#include "base/Files.h"
#include "knowledge/Traits.h"
#include "wheels/Archive.h"

#include <QDir>
#include <QTemporaryDir>

namespace tfb {
namespace {

constexpr auto testedUv = "uv>=0.9,<0.15";

} // namespace

PackageClients::PackageClients(Workplace workplace, Environment environment)
    : m_workplace(std::move(workplace))
    , m_environment(std::move(environment))
    , m_pipSettings(m_environment.path)
{
    const CachePart own = CacheParts(m_workplace.folders).installer;
    claim(own);
    m_folder = own.path;
    m_uv = QFileInfo(m_folder + "/uv").isExecutable() ? m_folder + "/uv" : m_workplace.host.program("uv");
}

Variables PackageClients::settingsOfEnvironment() const
{
    Variables variables = m_pipSettings.variables();
    variables.insert("UV_PROJECT", projectFolder());
    return variables;
}

Command PackageClients::pip(const QString &python, const QString &prefix, const QStringList &arguments) const
{
    const QString launcher = m_folder + "/run_pip.py";
    writeFile(launcher, readBytes(":/python/run_pip.py"));
    return isolated({.argv = QStringList{python, "-B", launcher, prefix} + arguments,
                     .env = m_pipSettings.variables(),
                     .cwd = "/"});
}

Command PackageClients::ownPip(const QString &prefix, const QStringList &arguments) const
{
    return pip(m_environment.interpreter(), prefix, arguments);
}

Command PackageClients::recentPip(const QStringList &arguments) const
{
    QList<Python> pythons = filtered(known(m_workplace.host.pythons), &Python::makesVenvs);
    // A venv that uv made has no pip, and its Python may have none to lend.
    const bool hasOwnPip = !m_environment.path.isEmpty() && QFile::exists(m_environment.packages() + "/pip");
    if (!m_environment.path.isEmpty())
        pythons.insert(hasOwnPip ? 0 : pythons.size(), {m_environment.interpreter(), m_environment.python});
    const auto recent = firstThat(
        pythons, [](const Python &python) { return hasTrait(python.version, trait::pythonHasRecentPip); });
    if (!recent)
        throw Error(
            Tr::tr("Asking the package index needs Python 3.8 or later with pip. Install its venv package."));
    return pip(recent->path, m_environment.path.isEmpty() ? m_folder : m_environment.path, arguments);
}

bool PackageClients::getUv()
{
    if (hasUv())
        return true;
    try {
        const QTemporaryDir scratch(m_folder + "/uv-XXXXXX");
        runShown(recentPip({"download", "--no-deps", "--only-binary=:all:", "--retries=1", "--dest",
                            scratch.path(), testedUv}),
                 m_workplace.onOutput);
        extractProgram(matchingPaths(scratch.path(), "uv-*.whl").value(0), "/scripts/uv", m_folder + "/uv");
        m_uv = m_folder + "/uv";
    } catch (const Error &) {
        m_workplace.say(Tr::tr("uv is not to be had, so the slower pip is used."));
    }
    return hasUv();
}

// uv reads the settings of a project: the one that holds the environment, or else the one that we are in.
QString PackageClients::projectFolder() const
{
    const QString above = folderOf(m_environment.path);
    const bool isProject =
        !m_environment.path.isEmpty() && !matchingPaths(above, "{uv,pyproject}.toml").isEmpty();
    return qEnvironmentVariable("UV_PROJECT", isProject ? above : QDir::currentPath());
}

Command PackageClients::uv(const QStringList &arguments) const
{
    // With links into the cache, an edit in one environment would show in all.
    Variables env{{"UV_CACHE_DIR", m_folder + "/cache"}, {"UV_LINK_MODE", "copy"}, {"NO_COLOR", "1"}};
    env.insert({{"UV_PYTHON", m_environment.path.isEmpty() ? known(m_workplace.host.pythons).value(0).path
                                                           : m_environment.interpreter()},
                {"UV_PROJECT", projectFolder()}});
    return isolated({.argv = QStringList{m_uv} + arguments, .env = env});
}

Outcome PackageClients::compile(Command command, const QString &outputName) const
{
    // The user's settings may name an output file of their own, which uv would overwrite.
    const QTemporaryDir folder(m_folder + "/compiled-XXXXXX");
    command.argv << "--output-file" << folder.filePath(outputName);
    return run(command);
}

UvSources PackageClients::uvSources()
{
    if (UvSources::settingsText(projectFolder()).isEmpty() || !getUv())
        return {};
    // Not shown, since the addresses come with their passwords.
    const Outcome answer = compile(
        uv({"pip", "compile", "-", "--offline", "--no-header", "--emit-index-url", "--emit-find-links"}),
        "none.txt");
    if (!answer.succeeded())
        throw Error(Tr::tr("uv cannot read its settings: %1")
                        .arg(QString::fromUtf8(answer.errors).section(u'\n', 0, 0)));
    return UvSources::read(QString::fromUtf8(answer.output), projectFolder());
}

} // namespace tfb

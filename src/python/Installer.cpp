#include "python/Installer.h"

#include "base/CachePart.h"
#include "base/Files.h"
#include "base/Interruption.h"
#include "base/Lists.h"
#include "knowledge/Traits.h"
#include "logs/Diagnose.h"
#include "python/Distributions.h"
#include "python/Moves.h"
#include "python/PipSettings.h"
#include "wheels/Archive.h"
#include "wheels/Inspect.h"

#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QScopeGuard>

#include <future>

namespace tfb {
namespace {

constexpr auto testedUv = "uv>=0.9,<0.15";

bool suitsUv(const Environment &environment)
{
    return hasTrait(environment.python, trait::pythonSuitsUv);
}

void extractUv(const QString &wheel, const QString &program)
{
    for (ZipReader zip(wheel); zip.next();) {
        if (!zip.name().endsWith("/scripts/uv"))
            continue;
        QByteArray bytes;
        zip.read([&](QByteArrayView piece) { bytes.append(piece); });
        writeFile(program, bytes);
        QFile::setPermissions(program, QFile::permissions(program) | QFile::ExeOwner);
    }
}

} // namespace

QByteArray runShown(const Command &command, const OutputSink &onOutput)
{
    QByteArray output;
    onOutput("$ " + shellLine(command.argv).toUtf8() + '\n');
    const Outcome outcome = run(command, {.onOutput =
                                              [&](const QByteArray &bytes) {
                                                  output += bytes;
                                                  onOutput(bytes);
                                              },
                                          .stopRequested = wasInterrupted});
    if (outcome.succeeded())
        return output;
    Findings causes = diagnose(output);
    if (!hasError(causes) || outcome.ending == Outcome::Stopped)
        causes = {{.kind = "unknown",
                   .message = Tr::tr("The installer failed: %1.").arg(outcome.summary().text())}};
    throw InstallerError(causes);
}

Command isolated(Command command)
{
    // Removed, since before 3.7 Python takes an empty PYTHONHOME at its word.
    const QProcessEnvironment users = QProcessEnvironment::systemEnvironment();
    Variables env = inheritedVariables(users.keys());
    for (const char *name : {"PYTHONHOME", "PYTHONPATH", "PIP_TARGET", "PIP_PREFIX"})
        env.remove(name);
    env.insert({{"PYTHONNOUSERSITE", "1"},
                {"PIP_USER", "no"},
                {"PIP_REQUIRE_VIRTUALENV", "no"},
                {"PIP_DISABLE_PIP_VERSION_CHECK", "1"}});
    env.insert(command.env);
    command.env = env;
    command.inheritsEnvironment = false;
    return command;
}

Installer::Installer(const Environment &environment, const Machine &host, const Folders &folders,
                     OutputSink onOutput)
    : m_environment(environment)
    , m_onOutput(std::move(onOutput))
{
    const CachePart own = CacheParts(folders).installer;
    claim(own);
    m_folder = own.path;
    if (suitsUv(environment))
        m_uv = QFileInfo(m_folder + "/uv").isExecutable() ? m_folder + "/uv" : host.program("uv");

    // An old pip would pass over every uv, for want of a newer Python.
    Python newest{environment.interpreter(), environment.python};
    for (const Python &python : known(host.pythons)) {
        if (python.makesVenvs && python.version > newest.version
            && !hasTrait(newest.version, trait::pythonPipFindsUv))
            newest = python;
    }
    m_newestPython = newest.path;
}

void Installer::getUv(const QString &scratch)
{
    if (!m_uv.isEmpty() || !suitsUv(m_environment))
        return;
    try {
        pip(m_newestPython, m_environment.path,
            {"download", "--no-deps", "--only-binary=:all:", "--retries=1", "--dest", scratch, testedUv});
        extractUv(matchingPaths(scratch, "uv-*.whl").value(0), m_folder + "/uv");
        m_uv = m_folder + "/uv";
    } catch (const Error &) {
        m_onOutput(Tr::tr("uv is not to be had, so the slower pip is used.").toUtf8() + '\n');
    }
}

QByteArray Installer::uv(const QStringList &arguments, const OutputSink &onOutput) const
{
    Variables env = pipSettingsForUv(m_environment);
    // With links into the cache, an edit in one environment would show in all.
    env.insert({{"UV_CACHE_DIR", m_folder + "/cache"},
                {"UV_LINK_MODE", "copy"},
                {"UV_PYTHON", m_environment.interpreter()},
                {"NO_COLOR", "1"}});
    return runShown(isolated({.argv = QStringList{m_uv} + arguments, .env = env, .cwd = "/"}), onOutput);
}

void Installer::pip(const QString &python, const QString &prefix, const QStringList &arguments) const
{
    const QString launcher = m_folder + "/run_pip.py";
    writeFile(launcher, readText(":/python/run_pip.py").toUtf8());
    runShown(isolated({.argv = QStringList{python, "-B", launcher, prefix} + arguments, .cwd = "/"}),
             m_onOutput);
}

std::optional<Variables> Installer::foresee(const Wanted &wanted) const
{
    if (m_uv.isEmpty())
        return std::nullopt;
    const QStringList arguments{"pip", "install", "--dry-run", "--reinstall-package=" + wanted.name,
                                wanted.requirement};
    // Even a dry run leaves uv's lock file behind.
    const QString lock = m_environment.path + "/.lock";
    const auto tidy = qScopeGuard([&lock, wasThere = QFile::exists(lock)] {
        if (!wasThere)
            QFile::remove(lock);
    });
    const QByteArray output =
        uv(arguments + (wanted.withDependencies ? wanted.pins : QStringList{"--no-deps"}), m_onOutput);

    static const QRegularExpression addition(R"(^ \+ ([\w.-]+)(?:==(\S+)$|.*? (?:@|\(from) ([^\s)]+)))",
                                             QRegularExpression::MultilineOption);
    Variables versions;
    const QString text = QString::fromUtf8(output);
    for (const QRegularExpressionMatch &match : addition.globalMatch(text))
        versions.insert(normalisedName(match.captured(1)), match.captured(2) + match.captured(3));
    if (!versions.contains(wanted.name))
        throw InstallerError(
            {{.kind = "unknown", .message = Tr::tr("uv did not say what it would install.")}});
    return versions;
}

// TensorFlow unpacks to 2 GB, and is seldom installed twice. So it goes through a cache that is thrown away,
// from which it can be linked instead of copied, while its dependencies come from the lasting one.
void Installer::stageWithUv(const Wanted &wanted, const Variables &versions, const QString &prefix,
                            const QString &scratch) const
{
    QStringList others;
    for (auto other = versions.cbegin(); other != versions.cend(); ++other) {
        if (other.key() != wanted.name)
            others << other.key() + (other.value().contains("://") ? " @ " : "==") + other.value();
    }
    const QStringList install{"pip", "install", "--no-deps", "--prefix"};
    const QString beside = scratch + "/dependencies";
    QByteArray ownOutput;
    std::future<QByteArray> own = std::async(std::launch::async, [&] {
        return uv(install
                      + QStringList{prefix, "--cache-dir", scratch + "/cache", "--link-mode=hardlink",
                                    wanted.requirement},
                  [&](const QByteArray &bytes) { ownOutput += bytes; });
    });
    if (!others.isEmpty())
        uv(install + QStringList{beside} + others, m_onOutput);
    own.wait();
    m_onOutput(ownOutput);
    own.get();

    for (const Move &move : planMoves(prefix, {}, beside, scratch + "/displaced"))
        move.carryOut();
    QFile::remove(prefix + "/.lock");
}

void Installer::stage(const Wanted &wanted, const std::optional<Variables> &foreseen, const QString &prefix,
                      const QString &scratch) const
{
    if (foreseen) {
        stageWithUv(wanted, *foreseen, prefix, scratch);
        return;
    }

    const QStringList install{"install",  "--no-compile", "--no-warn-script-location",
                              "--prefix", prefix,         wanted.requirement};
    if (wanted.withDependencies)
        pip(m_environment.interpreter(), prefix, install + wanted.pins);
    // pip passes over a wheel of the version that is installed.
    const QList<PythonDistribution> staged =
        distributionsIn(prefix + m_environment.packages().mid(m_environment.path.size()));
    if (!mapped(staged, &PythonDistribution::name).contains(wanted.name))
        pip(m_environment.interpreter(), prefix, install + QStringList{"--ignore-installed", "--no-deps"});
}

void Installer::unpack(const QStringList &requirements, const QString &folder) const
{
    if (m_uv.isEmpty())
        pip(m_environment.interpreter(), folder,
            QStringList{"install", "--no-compile", "--target", folder} + requirements);
    else
        uv(QStringList{"pip", "install", "--target", folder} + requirements, m_onOutput);
}

} // namespace tfb

#include "python/Install.h"

#include "knowledge/ReleaseRules.h"
#include "logs/Diagnose.h"
#include "python/Fit.h"
#include "python/Runtime.h"

namespace tfb {
namespace {

/// The environment's own pip, which knows the user's index and proxy; uv where there is none.
class Installer
{
public:
    Installer(const Environment &environment, const Machine &host)
        : m_python(environment.interpreter())
        , m_uv(environment.hasPip ? QString() : host.program("uv"))
        , m_needsPip(!environment.hasPip && m_uv.isEmpty())
    {
    }

    QList<QStringList> preparation() const
    {
        return m_needsPip ? QList<QStringList>{{m_python, "-m", "ensurepip"}} : QList<QStringList>();
    }

    QStringList install(const QStringList &arguments) const
    {
        // uv would otherwise link to its cache, where an edit in one environment shows in all.
        return (m_uv.isEmpty()
                    ? QStringList{m_python, "-m", "pip", "install"}
                    : QStringList{m_uv, "pip", "install", "--python", m_python, "--link-mode=copy"})
               + arguments;
    }

    QStringList uninstall(const QStringList &names) const
    {
        return (m_uv.isEmpty() ? QStringList{m_python, "-m", "pip", "uninstall", "--yes"}
                               : QStringList{m_uv, "pip", "uninstall", "--python", m_python})
               + names;
    }

private:
    QString m_python;
    QString m_uv;
    bool m_needsPip;
};

// What can fail for want of a network comes first; what removes anything needs none.
QList<QStringList> commandsFor(const InstallRequest &request, const Machine &host)
{
    const Artifact &wheel = request.wheel;
    const Installer installer(request.environment, host);
    const QStringList owners =
        wheel.info.holdsTensorFlow ? request.environment.tensorflowOwners : QStringList();
    const QStringList rivals = filtered(
        owners, [&](const QString &name) { return normalisedName(name) != normalisedName(wheel.info.name); });

    QList<QStringList> commands = installer.preparation();
    const bool fetches = request.withDependencies && !wheel.info.requirements.isEmpty();
    const bool addsCuda =
        canBringCuda(wheel.info) && !missingRuntime(wheel.info, request.environment, host).isEmpty();
    if (fetches)
        commands << installer.install(QStringList{wheel.path + (addsCuda ? "[and-cuda]" : "")}
                                      + (wheel.info.holdsTensorFlow
                                             ? needsOf(versionIn(wheel.info.version)).installPins
                                             : QStringList()));
    if (!rivals.isEmpty())
        commands << installer.uninstall(rivals);
    // pip skips a wheel of the installed version, and a rival takes the shared files with it.
    if (!fetches || !owners.isEmpty() || !wheel.info.holdsTensorFlow)
        commands << installer.install({"--force-reinstall", "--no-deps", "--no-index", wheel.path});
    return commands;
}

/// Stops at the first that fails, and says why.
Findings runAll(const QList<QStringList> &commands, const OutputSink &onOutput)
{
    for (const QStringList &argv : commands) {
        QByteArray output;
        onOutput("$ " + shellLine(argv).toUtf8() + '\n');
        const Outcome outcome = run({.argv = argv, .env = isolatingVariables(), .cwd = "/"},
                                    {.onOutput = [&](const QByteArray &bytes) {
                                        output += bytes;
                                        onOutput(bytes);
                                    }});
        if (outcome.succeeded())
            continue;
        const Findings causes = diagnose(output);
        return hasError(causes)
                   ? causes
                   : Findings{{.kind = "unknown",
                               .message = Tr::tr("The installer failed: %1.").arg(outcome.summary())}};
    }
    return {};
}

} // namespace

Variables isolatingVariables()
{
    return {{"PYTHONHOME", ""},
            {"PYTHONPATH", ""},
            {"PYTHONNOUSERSITE", "1"},
            {"PIP_USER", "no"},
            {"PIP_TARGET", ""},
            {"PIP_PREFIX", ""},
            {"PIP_REQUIRE_VIRTUALENV", "no"},
            {"PIP_DISABLE_PIP_VERSION_CHECK", "1"}};
}

Findings install(const InstallRequest &request, const Machine &host, const OutputSink &onOutput)
{
    if (!request.wheel.isWheel())
        throw InputError(Tr::tr("%1 is not a wheel.").arg(request.wheel.path));
    const WheelInfo &wheel = request.wheel.info;
    const Findings findings = fitInEnvironment(wheel, request.environment) + fitOnMachine(wheel, host);
    if (const Findings all = findings + missingRuntime(wheel, request.environment, host); hasError(all))
        return all;
    const Findings failure = runAll(commandsFor(request, host), onOutput);
    // Asked again, since the wheel may have brought what was missing.
    return failure + findings + missingRuntime(wheel, request.environment, host);
}

Findings installFromIndex(const QString &requirement, const Version &release, const Environment &environment,
                          const Machine &host, const OutputSink &onOutput)
{
    const Installer installer(environment, host);
    return runAll(installer.preparation()
                      << installer.install(QStringList{requirement} + needsOf(release).installPins),
                  onOutput);
}

} // namespace tfb

#include "python/Install.h"

#include "base/Files.h"
#include "base/Interruption.h"
#include "knowledge/Profile.h"
#include "python/CondaRecords.h"
#include "python/CudaSupply.h"
#include "python/Fit.h"
#include "python/Runtime.h"

#include <QRegularExpression>

namespace tfb {
namespace {

/// One install, from the question of what will change to the commit.
class Installing
{
public:
    Installing(const InstallRequest &request, const InstallContext &context)
        : m_request(request)
        , m_environment(request.environment)
        , m_context(context)
        , m_transaction(m_environment)
        , m_installer(m_environment, context.host, context.folders, context.onOutput)
        , m_installed(distributionsIn(m_environment.packages()))
    {
        if (request.withDependencies && request.withCuda)
            m_recipe = runtimeRecipeFor(request.wheel, context.host);
    }

    bool suppliesCuda() const { return !m_recipe.isEmpty(); }
    QString unmistakablePath(const Artifact &wheel) const;
    QList<Change> perform(const Wanted &wanted);

private:
    QList<PythonDistribution> staged() const
    {
        return distributionsIn(m_transaction.staged(m_environment.packages()));
    }
    bool needsRuntime() const { return suppliesCuda() && !holdsRuntime(m_environment, m_recipe); }
    QList<PythonDistribution> displacedBy(const QStringList &names) const;
    QList<Change> announce(const Wanted &wanted, Variables versions) const;
    void finishStage(const Wanted &wanted) const;

    const InstallRequest &m_request;
    const Environment &m_environment;
    const InstallContext &m_context;
    Transaction m_transaction;
    Installer m_installer;
    QList<PythonDistribution> m_installed;
    RuntimeRecipe m_recipe;
};

// Installers refuse a file that a browser has renamed. And uv knows a wheel by its path and time, so it would
// take one build for another unless the path holds the hash.
QString Installing::unmistakablePath(const Artifact &wheel) const
{
    const QString ending = u'/' + wheel.sha256 + u'/' + wheel.info.properFileName();
    if (wheel.path.endsWith(ending))
        return wheel.path;
    const QString path = m_transaction.scratch() + ending;
    makeFolder(folderOf(path));
    QFile::link(wheel.path, path);
    return path;
}

QList<PythonDistribution> Installing::displacedBy(const QStringList &names) const
{
    return filtered(m_installed, [&](const PythonDistribution &old) {
        return names.contains(old.name) || (m_request.wheel.info.holdsTensorFlow && old.ownsTensorFlow());
    });
}

QList<Change> Installing::announce(const Wanted &wanted, Variables versions) const
{
    versions.insert(wanted.name, m_request.wheel.info.version);
    if (needsRuntime())
        versions.insert(cudaDistribution, majorMinor(m_request.wheel.info.cuda).toString());
    QMap<QString, Change> changes;
    for (auto version = versions.cbegin(); version != versions.cend(); ++version)
        changes.insert(version.key(), {version.key(), {}, version.value()});
    for (const PythonDistribution &old : displacedBy(versions.keys()))
        changes.insert(old.name, {old.name, old.version, versions.value(old.name)});

    QString text = "==> " + Tr::tr("What will change") + u'\n';
    for (const Change &change : std::as_const(changes)) {
        const QString none = Tr::tr("none");
        text += "  " + change.name + ": " + (change.before.isEmpty() ? none : change.before) + " → "
                + (change.after.isEmpty() ? none : change.after) + u'\n';
    }
    m_context.onOutput(text.toUtf8());
    return changes.values();
}

void Installing::finishStage(const Wanted &wanted) const
{
    const auto own =
        firstThat(staged(), [&](const PythonDistribution &added) { return added.name == wanted.name; });
    if (!own)
        throw Error(Tr::tr("The installer reported success, but installed no %1.").arg(wanted.name));

    const CudaSupplier supplier{m_environment,  m_transaction,     m_installer,
                                m_context.host, m_context.folders, m_context.onOutput};
    if (needsRuntime())
        supplier.stageRuntime(m_recipe, m_request.wheel.info.cuda);
    if (suppliesCuda())
        supplier.stageHook(*own, m_request.wheel.info.cuda);
    if (m_request.wheel.info.holdsTensorFlow) {
        writeFile(own->metadata + "/INSTALLER", "tfbuilder\n");
        writeFile(m_transaction.staged(m_environment.ourWheelFile()), m_request.wheel.sha256.toUtf8());
    }
}

QList<Change> Installing::perform(const Wanted &wanted)
{
    if (wanted.withDependencies)
        m_installer.getUv(m_transaction.scratch());
    const std::optional<Variables> foreseen = m_installer.foresee(wanted);
    QList<Change> changes = foreseen ? announce(wanted, *foreseen) : QList<Change>();
    if (!foreseen || !m_request.isDryRun)
        m_installer.stage(wanted, foreseen, m_transaction.stage(), m_transaction.scratch());
    if (!foreseen) {
        Variables versions;
        for (const PythonDistribution &distribution : staged())
            versions.insert(distribution.name, distribution.version);
        changes = announce(wanted, versions);
    }
    if (m_request.isDryRun)
        return changes;

    finishStage(wanted);
    QStringList doomed;
    for (const PythonDistribution &old : displacedBy(mapped(staged(), &PythonDistribution::name)))
        doomed += old.files();
    if (m_request.wheel.info.holdsTensorFlow)
        doomed += retireCondasTensorFlow(m_environment, m_transaction);
    if (wasInterrupted())
        throw Error(Tr::tr("The installer failed: %1.").arg(Tr::tr("stopped on request")));
    m_transaction.commit(doomed);
    return changes;
}

} // namespace

InstallResult install(const InstallRequest &request, const InstallContext &context)
{
    if (!request.wheel.isWheel())
        throw InputError(Tr::tr("%1 is not a wheel.").arg(request.wheel.path));
    const WheelInfo &wheel = request.wheel.info;
    Findings findings = fitInEnvironment(wheel, request.environment) + fitOnMachine(wheel, context.host)
                        + oldCxxLibrary(wheel, request.environment);
    if (hasError(findings))
        return {findings};

    try {
        Installing installing(request, context);
        if (!installing.suppliesCuda())
            findings += missingCuda(wheel, request.environment, context.host);
        const Wanted wanted{normalisedName(wheel.name), installing.unmistakablePath(request.wheel),
                            wheel.holdsTensorFlow ? upstream().needsOf(versionIn(wheel.version)).installPins
                                                  : QStringList(),
                            request.withDependencies && !wheel.requirements.isEmpty()};
        return {findings, installing.perform(wanted)};
    } catch (const InstallerError &error) {
        return {error.causes + findings};
    }
}

InstallResult installFromIndex(const QString &requirement, const Version &release,
                               const Environment &environment, const InstallContext &context)
{
    static const QRegularExpression name(R"([\w.-]+)");
    const InstallRequest request{{.info = {.version = release.toString(), .holdsTensorFlow = true}},
                                 environment};
    try {
        return {{},
                Installing(request, context)
                    .perform({normalisedName(name.match(requirement).captured()), requirement,
                              upstream().needsOf(release).installPins})};
    } catch (const InstallerError &error) {
        return {error.causes};
    }
}

} // namespace tfb

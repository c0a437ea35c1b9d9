#include "install/Install.h"

#include "base/Files.h"
#include "base/Interruption.h"
#include "base/JsonFile.h"
#include "install/CondaRecords.h"
#include "install/CudaSupply.h"
#include "install/Fit.h"
#include "install/InstallPins.h"
#include "install/Runtime.h"
#include "install/Settlement.h"
#include "install/StageView.h"
#include "knowledge/OfficialWheels.h"

#include <QUrl>

namespace tfb {
namespace {

/// Which versions of the dependencies to take.
struct Vintage
{
    QString title;
    QStringList constraints;
    QString publishedBefore;
};

Findings asWarnings(Findings findings)
{
    for (Finding &finding : findings)
        finding.severity = std::max(finding.severity, Severity::Warning);
    return findings;
}

QString changesText(const QList<Change> &changes)
{
    const auto line = [](const Change &change) -> QString {
        const QString none = Tr::tr("none");
        return "\n  " + change.name + ": " + (change.before.isEmpty() ? none : change.before) + " → "
               + (change.after.isEmpty() ? none : change.after);
    };
    return Tr::tr("What will change") + mapped(changes, line).join(QString());
}

/// One install, from the question of what will change to the commit.
class Installing
{
public:
    Installing(const InstallRequest &request, const Workplace &workplace, const Neighbours &neighbours,
               const CudaChoice &cuda)
        : m_request(request)
        , m_wheel(request.wheel.info)
        , m_environment(request.environment)
        , m_workplace(workplace)
        , m_neighbours(neighbours)
        , m_cuda(cuda)
        , m_transaction(m_environment)
        , m_installer(m_environment, m_transaction, workplace, distributionsSeenBy(m_environment, false),
                      needsIndex())
    {
    }

    InstallReport perform();

private:
    bool suppliesCuda() const { return m_request.withDependencies && !m_cuda.isEmpty(); }
    bool needsIndex() const
    {
        return m_request.withDependencies && (!m_wheel.requirements.isEmpty() || !m_cuda.packages.isEmpty());
    }
    QString unmistakablePath() const;
    QList<Vintage> olderVintages() const;
    Settlement settle(const Vintage &vintage) const;
    QStringList fillStage(Settlement &settlement) const;
    void sign(const PythonDistribution &own, const Distributions &staged) const;
    std::optional<Verification> verifyStage(const QStringList &doomed) const;
    bool attempt(const Vintage &vintage);
    void fallBack();

    const InstallRequest &m_request;
    const WheelInfo &m_wheel;
    const Environment &m_environment;
    const Workplace &m_workplace;
    const Neighbours &m_neighbours;
    const CudaChoice &m_cuda;
    Transaction m_transaction;
    Installer m_installer;

    QList<Variables> m_tried;
    std::optional<QStringList> m_doomed; ///< while the stage holds what the report describes
    InstallReport m_report;
};

// Installers refuse a file that a browser has renamed. And uv knows a wheel by its path and time, so it would
// take one build for another unless the path holds the hash.
QString Installing::unmistakablePath() const
{
    const QString ending = u'/' + m_request.wheel.sha256 + u'/' + m_wheel.properFileName();
    if (m_request.wheel.path.endsWith(ending))
        return m_request.wheel.path;
    const QString path = m_transaction.scratch() + ending;
    if (!isThere(path))
        makeLink(path, m_request.wheel.path);
    return path;
}

QList<Vintage> Installing::olderVintages() const
{
    const Version release = versionIn(m_wheel.version);
    const OfficialWheel &nearest = OfficialWheel::nearestTo(release);
    // As limits, since another Python may have no wheel of those very versions.
    const Vintage proven{
        .title =
            Tr::tr("Trying the dependencies that are known to work with %1").arg(nearest.version.toString()),
        .constraints = mapped(nearest.workingSet, [](QString pin) { return pin.replace("==", "<="); })};
    QList<Vintage> vintages;
    if (!proven.constraints.isEmpty())
        vintages << proven;
    if (const QString day = m_installer.dayAfterRelease(nearest.package + "==" + release.toString());
        !day.isEmpty()) {
        const bool isKnown = majorMinor(nearest.version) == majorMinor(release);
        vintages.insert(isKnown ? vintages.size() : 0,
                        {.title = Tr::tr("Trying the dependencies that there were on %1").arg(day),
                         .publishedBefore = day});
    }
    return vintages;
}

Settlement Installing::settle(const Vintage &vintage) const
{
    Wanted wanted{.name = normalisedName(m_wheel.name),
                  .wheel = unmistakablePath(),
                  .withDependencies = needsIndex(),
                  .constraints = vintage.constraints,
                  .publishedBefore = vintage.publishedBefore};
    wanted.constraints += mapped(installPinsOf(m_wheel), &Requirement::toString);
    if (suppliesCuda())
        wanted.requirements = m_cuda.requirements(m_neighbours.versions(), m_request.upgradesNeighbours);
    return {m_request, m_neighbours, m_cuda, m_installer, wanted};
}

void Installing::sign(const PythonDistribution &own, const Distributions &staged) const
{
    // `pip freeze` shows this address. An official wheel is known by its name and version.
    const QString origin = own.metadata + "/direct_url.json";
    const QJsonObject archive{{"hashes", QJsonObject{{"sha256", m_request.wheel.sha256}}}};
    if (m_request.wheel.isOfficial())
        QFile::remove(origin);
    else
        writeFile(
            origin,
            compactJson(
                QJsonObject{{"url", QUrl::fromLocalFile(m_request.wheel.path).toString(QUrl::FullyEncoded)},
                            {"archive_info", archive}})
                .toUtf8());
    own.record({origin});
    if (!m_wheel.holdsTensorFlow)
        return;

    own.markAsOurs();
    writeFile(m_transaction.staged(m_environment.ourWheelFile()), m_request.wheel.sha256.toUtf8());
    // So that they can go again when no TensorFlow needs them. One that the user had stays the user's.
    for (const PythonDistribution &added : staged) {
        const auto isUsers = [&](const PythonDistribution &old) {
            return old.name == added.name && !old.wasInstalledByUs();
        };
        if (added.name.startsWith("nvidia-") && std::ranges::none_of(m_neighbours.present(), isUsers))
            added.markAsOurs();
    }
}

/// Returns the paths that are to leave the environment.
QStringList Installing::fillStage(Settlement &settlement) const
{
    m_installer.stage(settlement.wanted(), settlement.incoming());
    const Distributions staged = m_installer.staged();
    const QString name = settlement.wanted().name;
    const auto own = firstThat(staged, [&](const PythonDistribution &added) { return added.name == name; });
    if (!own)
        throw Error(Tr::tr("The installer reported success, but installed no %1.").arg(name));
    const qsizetype announced = settlement.changes().size();
    const QSet<QString> kept = settlement.protectFiles(staged, m_transaction);
    if (settlement.changes().size() != announced)
        m_workplace.say(changesText(settlement.changes()));

    const CudaSupplier supplier{m_environment, m_transaction, m_installer, m_workplace, m_cuda, *own};
    if (suppliesCuda())
        supplier.stagePrivateParts();
    supplier.connect(staged + settlement.staying());
    sign(*own, staged);

    QStringList doomed = retireCondaPackages(settlement.leaving(), m_environment, m_transaction);
    for (const PythonDistribution &old : settlement.leaving())
        doomed += old.files();
    return filtered(doomed, [&](const QString &path) { return !kept.contains(path); });
}

std::optional<Verification> Installing::verifyStage(const QStringList &doomed) const
{
    if (!m_request.verifies || !(m_wheel.holdsTensorFlow || m_wheel.isRehearsal()))
        return std::nullopt;
    m_workplace.say(Tr::tr("Verifying, before anything changes"));
    const StageView view(m_environment, m_transaction, doomed);
    return verify({.python = view.python(),
                   .packageFolders = m_transaction.stagedPackageFolders(),
                   .isRehearsal = m_wheel.isRehearsal(),
                   .hasCuda = suppliesCuda(),
                   .hasGpu = hasVisibleGpu(m_workplace.host),
                   .expectsGpu = suppliesCuda() && !m_request.target && hasVisibleGpu(m_workplace.host)},
                  m_workplace.onOutput);
}

/// False if other dependencies might do better.
bool Installing::attempt(const Vintage &vintage)
{
    if (m_installer.resolvesInStage())
        m_doomed.reset();
    Settlement settlement = settle(vintage);
    if (m_tried.contains(settlement.incoming()))
        return false;
    m_tried << settlement.incoming();
    m_workplace.say(changesText(settlement.changes()));
    if (!m_request.isDryRun) {
        m_doomed.reset();
        m_doomed = fillStage(settlement);
        m_report.verification = verifyStage(*m_doomed);
    }
    m_report.findings = settlement.warnings();
    m_report.changes = settlement.changes();
    return !m_report.verification || !m_report.verification->mayBeDependencies;
}

void Installing::fallBack()
{
    for (const Vintage &vintage : olderVintages()) {
        m_workplace.say(vintage.title);
        try {
            if (wasInterrupted() || attempt(vintage))
                return;
        } catch (const InstallerError &error) {
            m_workplace.say(error.message().text());
        }
    }
}

InstallReport Installing::perform()
{
    if (!attempt({}) && m_wheel.holdsTensorFlow && needsIndex())
        fallBack();
    if (wasInterrupted())
        throw Error(Tr::tr("The installer failed: %1.").arg(Tr::tr("stopped on request")));
    if (m_request.isDryRun)
        return m_report;

    if (const std::optional<Verification> &verification = m_report.verification) {
        m_report.findings = (m_request.isForced ? asWarnings(verification->findings) : verification->findings)
                            + m_report.findings;
        if (verification->result == Verdict::Failed && !m_request.isForced) {
            m_report.waysOn = {WayOn::Anyway};
            return m_report;
        }
    }
    if (!m_doomed) {
        Settlement newest = settle({});
        m_doomed = fillStage(newest);
        m_report.changes = newest.changes();
    }
    m_transaction.commit(*m_doomed);
    m_report.isInstalled = true;
    return m_report;
}

} // namespace

QString InstallReport::summary() const
{
    const QString verdict = verification ? verification->summary : QString();
    if (isInstalled)
        return Tr::tr("Installed. %1").arg(verdict).trimmed();
    return hasError(findings) ? Tr::tr("The environment is as it was. %1").arg(verdict).trimmed() : QString();
}

InstallReport install(const InstallRequest &request, const Workplace &workplace)
{
    if (!request.wheel.isWheel())
        throw InputError(Tr::tr("%1 is not a wheel.").arg(request.wheel.path));
    const WheelInfo &wheel = request.wheel.info;
    Machine machine = workplace.host;
    if (request.target) {
        machine.gpus = request.target->gpus;
        machine.driver = request.target->driver;
    }
    Findings findings = fitInEnvironment(wheel, request.environment) + fitOnMachine(wheel, machine)
                        + oldCxxLibrary(wheel, request.environment);
    if (hasError(findings))
        return {.findings = findings};

    Transaction::recover(request.environment);
    const Neighbours neighbours(distributionsSeenBy(request.environment, true), request.environment.python);
    const CudaChoice cuda =
        request.withCuda ? chooseCuda(request.wheel, machine, neighbours.versions()) : CudaChoice();
    if (cuda.isEmpty() || !request.withDependencies)
        findings += missingCuda(wheel, request.environment, machine);
    else if (!cuda.obstacles.isEmpty() && !request.isForced)
        return {.findings = cuda.obstacles, .waysOn = {WayOn::WithoutCuda, WayOn::Anyway}};

    try {
        InstallReport report = Installing(request, workplace, neighbours, cuda).perform();
        report.findings += findings;
        return report;
    } catch (const ConflictError &error) {
        return {.findings = error.causes + findings, .waysOn = error.waysOn};
    } catch (const InstallerError &error) {
        return {.findings = error.causes + findings};
    }
}

} // namespace tfb

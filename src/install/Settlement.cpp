#include "install/Settlement.h"

#include "base/Files.h"
#include "base/Interruption.h"
#include "python/PackageVersion.h"

#include <QRegularExpression>

namespace tfb {
namespace {

/// Under this name 0.2.0 installed its copy of CUDA, which only the TensorFlow beside it can use.
constexpr auto formerCudaCopy = "tfbuilder-cuda";

bool isNvidias(const QString &name)
{
    return name.startsWith("nvidia-");
}

/// NVIDIA's packages of one library for two versions of CUDA have files of the same names.
bool areTwins(const QString &first, const QString &second)
{
    static const QRegularExpression suffix(R"(-cu\d+$)");
    return isNvidias(first) && first != second && first.contains(suffix) && second.contains(suffix)
           && QString(first).remove(suffix) == QString(second).remove(suffix);
}

Finding conflict(const QString &message)
{
    return {.kind = "package-conflict", .message = message};
}

} // namespace

Settlement::Settlement(const InstallRequest &request, const Neighbours &neighbours, const CudaChoice &cuda,
                       const Installer &installer, Wanted wanted)
    : m_request(request)
    , m_neighbours(neighbours)
    , m_wanted(std::move(wanted))
{
    if (request.wheel.info.holdsTensorFlow) {
        m_replaced << formerCudaCopy;
        for (const PythonDistribution &old :
             filtered(neighbours.present(), &PythonDistribution::ownsTensorFlow)) {
            m_replaced << old.name;
            m_companions += mapped(Requirement::parseAll(old.requirementLines()), &Requirement::name);
        }
    }
    resolve(installer);
    if (request.wheel.info.holdsTensorFlow && request.withDependencies && request.withCuda)
        retireUnneededCuda(cuda);
    // Told by the names, which spares the download.
    const QStringList newcomers = m_incoming.keys();
    for (const QString &name : newcomers) {
        if (const auto twin =
                firstThat(newcomers, [&](const QString &other) { return areTwins(name, other); }))
            throw ConflictError(
                conflict(
                    Tr::tr("%1 would overwrite files of %2 %3.").arg(name, *twin, m_incoming.value(*twin))),
                {WayOn::NewEnvironment, WayOn::WithoutCuda});
    }
    for (const PythonDistribution &old : staying()) {
        for (const QString &newcomer : newcomers) {
            if (isOwn(old) && areTwins(old.name, newcomer))
                settleClash(old, newcomer);
        }
    }
}

void Settlement::resolve(const Installer &installer)
{
    for (QList<Pin> heeded;;) {
        try {
            m_incoming = installer.resolve(m_wanted);
        } catch (const InstallerError &) {
            if (heeded.isEmpty() || wasInterrupted())
                throw;
            refuse(heeded);
        }
        m_incoming.insert(m_wanted.name, m_request.wheel.info.version);

        // A pin on the old TensorFlow holds for the new, whatever their names.
        Variables seen = m_incoming;
        for (const QString &name : std::as_const(m_replaced))
            seen.insert(name, m_request.wheel.info.version);
        const QList<Pin> broken = m_neighbours.pinsBrokenBy(seen, m_replaced);
        if (!m_request.withDependencies) {
            m_warnings = mapped(broken, [](const Pin &pin) {
                return Finding{
                    .kind = "package-conflict", .severity = Severity::Warning, .message = pin.text() + u'.'};
            });
        }
        if (broken.isEmpty() || !m_request.withDependencies)
            return;

        const QStringList before = m_wanted.requirements + m_wanted.constraints;
        for (const Pin &pin : broken) {
            if (m_companions.contains(pin.owner.name))
                m_wanted.requirements << pin.owner.name;
            else if (m_request.upgradesNeighbours)
                m_wanted.requirements << pin.owner.name + ">=" + pin.owner.version.section(u'+', 0, 0);
            else if (pin.requirement.name == m_wanted.name || m_replaced.contains(pin.requirement.name))
                refuse({pin});
            else
                m_wanted.constraints << pin.requirement.toString();
        }
        m_wanted.withDependencies = true;
        if (sortedUnique(m_wanted.requirements + m_wanted.constraints) == sortedUnique(before))
            refuse(broken);
        heeded += broken;
    }
}

void Settlement::refuse(const QList<Pin> &pins) const
{
    // Most of the pins could have been met. Those against the wheel's own requirements tell why not all.
    const QList<Requirement> own =
        Requirement::parseAll(m_request.wheel.info.requirements + m_wanted.requirements);
    const QList<Pin> telling = filtered(pins, [&](const Pin &pin) {
        const QString today = m_neighbours.versions().value(pin.requirement.name);
        return std::ranges::any_of(own, [&](const Requirement &requirement) {
            return requirement.name == pin.requirement.name
                   && requirement.holdsFor(m_request.environment.python)
                   && !versionMeets(today, requirement.specifier);
        });
    });
    const QList<Pin> named = telling.isEmpty() ? pins : telling;

    QList<WayOn> ways{WayOn::NewEnvironment};
    if (!m_request.upgradesNeighbours)
        ways << WayOn::UpgradeNeighbours;
    if (std::ranges::any_of(named, [](const Pin &pin) { return isNvidias(pin.requirement.name); }))
        ways << WayOn::WithoutCuda;
    const WheelInfo &wheel = m_request.wheel.info;
    throw ConflictError(
        conflict(Tr::tr("%1 %2 would break what is installed: %3.")
                     .arg(wheel.name, wheel.version, sortedUnique(mapped(named, &Pin::text)).join("; "))),
        ways);
}

void Settlement::retireUnneededCuda(const CudaChoice &cuda)
{
    const QStringList wanted = mapped(cuda.packages, &CudaPackage::name);
    const Distributions ours = filtered(staying(), [&](const PythonDistribution &old) {
        return isNvidias(old.name) && isOwn(old) && old.wasInstalledByUs() && !wanted.contains(old.name);
    });
    m_replaced += m_neighbours.unneeded(mapped(ours, &PythonDistribution::name), m_replaced);
}

void Settlement::settleClash(const PythonDistribution &old, const QString &newcomer)
{
    if (m_neighbours.unneeded(m_companions, m_replaced).contains(old.name)) {
        m_replaced << old.name;
        return;
    }
    QList<WayOn> ways{WayOn::NewEnvironment};
    if (isNvidias(newcomer))
        ways << WayOn::WithoutCuda;
    const QStringList users = m_neighbours.usersOf(old.name);
    const QString message =
        users.isEmpty() ? Tr::tr("%1 would overwrite files of %2 %3.").arg(newcomer, old.name, old.version)
                        : Tr::tr("%1 would overwrite files of %2 %3, which is needed by %4.")
                              .arg(newcomer, old.name, old.version, users.join(", "));
    throw ConflictError(conflict(message), ways);
}

QSet<QString> Settlement::protectFiles(const Distributions &staged, const Transaction &transaction)
{
    QHash<QString, QString> newcomers; // by the staged path
    for (const PythonDistribution &added : staged) {
        for (const QString &path : added.files())
            newcomers.insert(path, added.name);
    }
    QSet<QString> kept;
    for (const PythonDistribution &old :
         filtered(staying(), [this](const PythonDistribution &one) { return isOwn(one); })) {
        const QStringList files = old.files();
        const QStringList shared = filtered(files, [&](const QString &path) {
            return newcomers.contains(transaction.staged(path)) && QFileInfo(path).isFile()
                   && !path.endsWith(".pyc");
        });
        // TensorFlow and TensorBoard both bring the script `tensorboard`, in the words of their installers.
        const auto clash = firstThat(shared, [&](const QString &path) {
            return folderOf(path) != m_request.environment.path + "/bin"
                   && sha256OfFile(path) != sha256OfFile(transaction.staged(path));
        });
        if (clash) {
            settleClash(old, newcomers.value(transaction.staged(*clash)));
            continue;
        }
        for (const QString &path : shared) {
            QFile::remove(transaction.staged(path));
            newcomers.remove(transaction.staged(path));
        }
        kept += QSet<QString>(files.begin(), files.end());
    }
    return kept;
}

bool Settlement::isOwn(const PythonDistribution &distribution) const
{
    return m_request.environment.packageFolders().contains(folderOf(distribution.metadata));
}

QStringList Settlement::leavingNames() const
{
    return QStringList(m_incoming.keyBegin(), m_incoming.keyEnd()) + m_replaced;
}

Distributions Settlement::leaving() const
{
    return filtered(m_neighbours.present(), [this, names = leavingNames()](const PythonDistribution &old) {
        return isOwn(old) && names.contains(old.name);
    });
}

Distributions Settlement::staying() const
{
    return filtered(m_neighbours.present(), [names = leavingNames()](const PythonDistribution &old) {
        return !names.contains(old.name);
    });
}

QList<Change> Settlement::changes() const
{
    QMap<QString, Change> changes;
    for (auto version = m_incoming.cbegin(); version != m_incoming.cend(); ++version)
        changes.insert(version.key(), {version.key(), {}, version.value()});
    for (const PythonDistribution &old : leaving())
        changes.insert(old.name, {old.name, old.version, m_incoming.value(old.name)});
    return changes.values();
}

} // namespace tfb

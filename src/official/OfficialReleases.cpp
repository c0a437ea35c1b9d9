#include "official/OfficialReleases.h"

#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Parallel.h"
#include "python/Index.h"

#include <QDir>
#include <QJsonDocument>

namespace tfb {
namespace {

/// Changes with the settings that say which index is asked. A hash, since they may hold a password.
QString settingsKey()
{
    return shortHash(PipSettings({}).variables().values()
                     << UvSources::settingsText(qEnvironmentVariable("UV_PROJECT", QDir::currentPath())));
}

OfficialWheel predicted(const Version &version)
{
    OfficialWheel wheel = OfficialWheel::nearestTo(version);
    if (wheel.version != version) {
        wheel.version = version;
        wheel.evidence = Evidence::Untested;
    }
    return wheel;
}

QList<OfficialWheel> releasesIn(const QStringList &files)
{
    QMap<Version, OfficialWheel> releases;
    for (const QString &file : files) {
        const WheelName name = WheelName::parse(file).value_or(WheelName());
        const Version version = versionIn(name.version);
        // Only final releases, and only under the name that their wheels for GPUs had.
        if (version.toString() != name.version || OfficialWheel::nearestTo(version).package != name.name)
            continue;
        if (!releases.contains(version))
            releases.insert(version, predicted(version))->python.clear();
        OfficialWheel &release = releases[version];
        release.python = sortedUnique(
            release.python + (name.python().isNull() ? predicted(version).python : QList{name.python()}));
        if (version > table<OfficialWheel>().last().version)
            release.glibc = name.glibc();
    }
    return releases.values();
}

} // namespace

OfficialReleases::OfficialReleases(const Folders &folders)
    : m_file(folders.cache + "/release-wheels")
{
}

std::optional<QStringList> OfficialReleases::listedFiles() const
{
    const QJsonObject stored = QJsonDocument::fromJson(readTextIfAny(m_file).toUtf8()).object();
    return stored["settings"] == settingsKey() ? std::optional(stored["files"].toVariant().toStringList())
                                               : std::nullopt;
}

void OfficialReleases::store(const QStringList &files) const
{
    writeJsonFile(m_file, QJsonObject{{"settings", settingsKey()}, {"files", toJson(files)}});
}

QList<OfficialWheel> OfficialReleases::all() const
{
    QList<OfficialWheel> releases = releasesIn(listedFiles().value_or(QStringList()));
    if (releases.isEmpty())
        releases = table<OfficialWheel>();
    std::ranges::reverse(releases);
    return releases;
}

std::optional<OfficialWheel> OfficialReleases::find(const Version &wanted) const
{
    const auto found =
        firstThat(all(), [&](const OfficialWheel &wheel) { return wanted.isPrefixOf(wheel.version); });
    // The table has only each release's last patch.
    const bool mayBeEarlierPatch =
        !found && listedFiles().value_or(QStringList()).isEmpty()
        && majorMinor(OfficialWheel::nearestTo(wanted).version) == majorMinor(wanted);
    return mayBeEarlierPatch ? predicted(wanted) : found;
}

void OfficialReleases::refresh(const Workplace &workplace, bool isHasty) const
{
    PackageClients clients(workplace);
    const Index index(clients);
    const QStringList packages = sortedUnique(mapped(table<OfficialWheel>(), &OfficialWheel::package));
    QStringList files;
    for (const QList<WheelName> &wheels :
         mappedInParallel(packages, [&](const QString &package) { return index.wheelsOf(package, isHasty); }))
        files += mapped(wheels, &WheelName::fileName);
    store(files);
}

void OfficialReleases::refreshIfStale(const Workplace &workplace) const
{
    const std::optional<QStringList> files = listedFiles();
    if (files && QFileInfo(m_file).lastModified().addDays(1) > QDateTime::currentDateTime())
        return;
    try {
        refresh(workplace, true);
    } catch (const Error &) {
        store(files.value_or(QStringList()));
    }
}

} // namespace tfb

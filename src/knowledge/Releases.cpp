#include "knowledge/Releases.h"

namespace tfb {

const Release &releaseFor(const Version &version)
{
    const QList<Release> &releases = table<Release>();
    const auto after = std::ranges::find_if(
        releases, [&](const Release &release) { return release.minor > majorMinor(version); });
    return after == releases.begin() ? releases.first() : *std::prev(after);
}

const Release &rehearsalRelease()
{
    static const auto release = fromJson<Release>(tableRows("rehearsal").first());
    return release;
}

Era eraOf(const Release &release)
{
    return firstThat(table<Era>(), [&](const Era &era) { return era.name == release.era; }).value_or(Era());
}

QString tagFor(const QString &version)
{
    const Version number = versionIn(version);
    const Release &release = releaseFor(number);
    if (number == release.minor || version == versionIn(release.tag).toString())
        return release.isFinal() || number == release.minor ? release.tag : u'v' + version;
    return u'v' + version + (number.segmentCount() == 2 ? ".0" : "");
}

std::optional<Version> replacementForMissing(const QString &version)
{
    // Never tagged, or (1.12.1) tagged on the wrong commit.
    static const QStringList traps{"1.12.1", "1.13.0", "1.15.1", "2.16.0"};
    const Version number = versionIn(version);
    const Release &release = releaseFor(number);
    const Release &newest = table<Release>().last();
    const Version last = versionIn(release.tag);
    // The newest releases may still get patches that the table does not know.
    const bool closed = release.minor.majorVersion() < newest.minor.majorVersion()
                        || release.minor.minorVersion() < newest.minor.minorVersion() - 2;
    if (traps.contains(version) || (closed && (majorMinor(number) != release.minor || number > last)))
        return last;
    return std::nullopt;
}

QStringList finalReleases()
{
    QStringList versions = mapped(filtered(table<Release>(), &Release::isFinal),
                                  [](const Release &release) { return versionIn(release.tag).toString(); });
    std::ranges::reverse(versions);
    return versions;
}

} // namespace tfb

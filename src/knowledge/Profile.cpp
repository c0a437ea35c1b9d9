#include "knowledge/Profile.h"

namespace tfb {
namespace {

Profile withTables(Profile profile)
{
    const QString folder = "profiles/" + profile.name;
    profile.releases = readTable<Release>(folder + "/releases");
    profile.traits = readTable<TraitRange>(folder + "/traits");
    profile.needs = readTable<Needs>(folder + "/needs");
    profile.features = readTable<Feature>(folder + "/features");
    profile.mends = readTable<Mend>(folder + "/mends");
    profile.misfits = readTable<Misfit>(folder + "/misfits");
    profile.proofs = readTable<Proof>(folder + "/proofs");
    return profile;
}

} // namespace

const QList<Profile> &profiles()
{
    static const QList<Profile> all = mapped(readTable<Profile>("profiles"), withTables);
    return all;
}

const Profile &upstream()
{
    return profiles().first();
}

const Profile &profileNamed(const QString &name)
{
    const auto found = std::ranges::find(profiles(), name, &Profile::name);
    return found == profiles().end() ? upstream() : *found;
}

const Release &Profile::releaseFor(const Version &version) const
{
    const auto after = std::ranges::find_if(
        releases, [&](const Release &release) { return release.minor > majorMinor(version); });
    return after == releases.begin() ? releases.first() : *std::prev(after);
}

bool Profile::has(ReleaseTrait trait, const Version &release) const
{
    const TraitRange &known = traitIn(upstream().traits, trait.name);
    return std::ranges::any_of(
        traits, [&](const TraitRange &row) { return row.name == known.name && row.holds(release); });
}

Needs Profile::needsOf(const Version &release) const
{
    Needs all;
    for (const Needs &row : rowsFor(needs, release)) {
        all.answers.insert(row.answers);
        all.programs += row.programs;
        all.standIns += row.standIns;
        all.fragileFiles += row.fragileFiles;
        all.fragileCudaFiles += row.fragileCudaFiles;
        all.pip += row.pip;
        all.pipAlone += row.pipAlone;
        all.configureWrites += row.configureWrites;
        all.installPins += row.installPins;
    }
    return all;
}

Evidence Profile::evidenceOf(const Pairing &pairing) const
{
    Evidence strongest = Evidence::Untested;
    for (const Proof &proof : proofs) {
        if (proof.covers(pairing))
            strongest = std::min(strongest, proof.evidence);
    }
    return strongest;
}

QString Profile::tagFor(const QString &version) const
{
    const Version number = versionIn(version);
    const Release &release = releaseFor(number);
    if (number == release.minor || version == versionIn(release.tag).toString())
        return release.isFinal() || number == release.minor ? release.tag : u'v' + version;
    return u'v' + version + (number.segmentCount() == 2 ? ".0" : "");
}

std::optional<Version> Profile::replacementForMissing(const QString &version) const
{
    const Version number = versionIn(version);
    const Release &release = releaseFor(number);
    const Release &newest = releases.last();
    const Version last = versionIn(release.tag);
    // The newest releases may still get patches that the table does not know.
    const bool closed = release.minor.majorVersion() < newest.minor.majorVersion()
                        || release.minor.minorVersion() < newest.minor.minorVersion() - 2;
    if (unreleased.contains(version) || (closed && (majorMinor(number) != release.minor || number > last)))
        return last;
    return std::nullopt;
}

QStringList Profile::finalReleases() const
{
    QStringList versions = mapped(filtered(releases, &Release::isFinal),
                                  [](const Release &release) { return versionIn(release.tag).toString(); });
    std::ranges::reverse(versions);
    return versions;
}

} // namespace tfb

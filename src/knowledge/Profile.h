#pragma once

#include "knowledge/Proof.h"
#include "knowledge/ReleaseRules.h"
#include "knowledge/Releases.h"
#include "knowledge/Traits.h"

namespace tfb {

/// A family of sources that are built with configure and Bazel, such as upstream TensorFlow. It is a row of
/// profiles.json, with the tables in the folder of its name.
struct Profile
{
    QString name;
    QString title; ///< %1 is the release
    QString repository;
    QString builtInTree; ///< in place of a repository
    QString summary;     ///< for the editor
    QString notice;      ///< for the top of a build's log
    bool isRehearsal = false;
    bool takesOptions = false; ///< features, outputs and the wheel's name; otherwise it ignores them
    QStringList unreleased;
    qint64 downloadMiB = 0;
    qint64 diskMiB = 0;
    qint64 heaviestFileMiB = 0; ///< the memory that compiling it takes
    int leastMinutes = 0;
    int mostMinutes = 0;
    QList<qint64> pace;  ///< the CPU-seconds of a whole compile, at evenly spaced shares of its actions
    Version paceRelease; ///< that it was measured on

    QList<Release> releases; ///< oldest first
    QList<TraitRange> traits;
    QList<Needs> needs;
    QList<Feature> features;
    QList<Mend> mends;
    QList<Misfit> misfits;
    QList<Proof> proofs;

    static void describe(auto &self, auto &&field)
    {
        field("name", self.name);
        field("title", self.title);
        field("repository", self.repository);
        field("builtInTree", self.builtInTree);
        field("summary", self.summary);
        field("notice", self.notice);
        field("isRehearsal", self.isRehearsal);
        field("takesOptions", self.takesOptions);
        field("unreleased", self.unreleased);
        field("downloadMiB", self.downloadMiB);
        field("diskMiB", self.diskMiB);
        field("heaviestFileMiB", self.heaviestFileMiB);
        field("leastMinutes", self.leastMinutes);
        field("mostMinutes", self.mostMinutes);
        field("pace", self.pace);
        field("paceRelease", self.paceRelease);
    }

    /// The row of a version; for one that has none, the last row before it (or the first of all).
    const Release &releaseFor(const Version &version) const;
    bool has(ReleaseTrait trait, const Version &release) const;
    /// The sum of all rows that hold for a release.
    Needs needsOf(const Version &release) const;

    /// The strongest that any toolchain like this has.
    Evidence evidenceOf(const Pairing &pairing) const;

    /// The git tag of a version as users write it: "2.3.1", "2.22.0-rc0", or "2.3" for its last patch.
    QString tagFor(const QString &version) const;
    /// For a version that was never released, the nearest one that was.
    std::optional<Version> replacementForMissing(const QString &version) const;
    /// The last patch of each, newest first.
    QStringList finalReleases() const;
};

const QList<Profile> &profiles();
/// Upstream's, if there is none of that name.
const Profile &profileNamed(const QString &name);
const Profile &upstream();

/// The rows whose `releases` range holds the version.
template <class Row>
QList<Row> rowsFor(const QList<Row> &rows, const Version &release)
{
    return filtered(rows, [&](const Row &row) { return within(release, row.releases); });
}

} // namespace tfb

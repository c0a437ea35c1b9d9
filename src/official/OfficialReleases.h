#pragma once

#include "knowledge/OfficialWheels.h"
#include "python/PackageClients.h"

namespace tfb {

/// TensorFlow's own wheels for GPUs: those that the user's index had when it was last asked, and until then
/// those of our table. What only the wheel itself can tell is taken from the nearest release that we know.
class OfficialReleases
{
public:
    explicit OfficialReleases(const Folders &folders);

    /// Newest first.
    QList<OfficialWheel> all() const;
    /// "2.16" stands for its last patch, and null for the newest.
    std::optional<OfficialWheel> find(const Version &wanted) const;

    /// Asks the index. Blocks; throws Error.
    void refresh(const Workplace &workplace, bool isHasty = false) const;
    /// The same, briefly and at most once a day, and it goes without if there is no answer.
    void refreshIfStale(const Workplace &workplace) const;

private:
    /// Nothing if the index was never asked, or another is set up by now.
    std::optional<QStringList> listedFiles() const;
    void store(const QStringList &files) const;

    QString m_file;
};

} // namespace tfb

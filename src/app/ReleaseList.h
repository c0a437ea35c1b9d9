#pragma once

#include "official/OfficialReleases.h"

#include <QStringList>

namespace tfb {

/// The releases that the repository and the package index had when they were last asked.
class ReleaseList
{
public:
    explicit ReleaseList(const Folders &folders);

    /// Asks a git repository for its tags; TensorFlow's own if none is given. Blocks; throws Error.
    void refresh(const QString &repository = {}) const;
    /// Those that came out after TF Builder's tables were written, newest first.
    QStringList newerThanTables() const;

private:
    QString m_file;
    OfficialReleases m_wheels;
};

} // namespace tfb

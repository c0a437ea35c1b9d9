#pragma once

#include "base/Folders.h"

#include <QStringList>

namespace tfb {

/// The releases that the repository had when it was last asked.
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
};

} // namespace tfb

#pragma once

#include "python/Requirement.h"

#include <QMap>

namespace tfb {

/// What an installer wrote down about a file. Either may be missing.
struct RecordedFile
{
    QByteArray sha256; ///< in hexadecimal
    std::optional<qint64> size;
};

/// What an installer has put into a site-packages folder.
struct PythonDistribution
{
    QString name; ///< normalised
    QString version;
    QString metadata; ///< its .dist-info or .egg-info

    /// Whether it installed the package `tensorflow`, whatever it is called.
    bool ownsTensorFlow() const;
    /// As its metadata spells them.
    QStringList requirementLines() const;
    bool wasInstalledByUs() const;

    /// By their absolute and clean paths. Empty if it has no RECORD.
    QMap<QString, RecordedFile> recordedFiles() const;
    /// Absolute and clean, with `metadata` itself. Some may be gone, and some may be folders.
    QStringList files() const;

    /// Makes uninstalling remove these files, which are new or changed. One that is gone is forgotten.
    void record(const QStringList &paths) const;
    void markAsOurs() const;
};

using Distributions = QList<PythonDistribution>;

Distributions distributionsIn(const QStringList &packageFolders);
/// Each one's version, by its name. Of two with one name the first counts, as it does for Python.
QMap<QString, QString> versionsOf(const Distributions &distributions);

} // namespace tfb

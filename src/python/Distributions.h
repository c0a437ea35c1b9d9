#pragma once

#include <QStringList>

namespace tfb {

/// What an installer has put into a site-packages folder.
struct PythonDistribution
{
    QString name; ///< normalised
    QString version;
    QString metadata; ///< its .dist-info or .egg-info

    /// Whether it installed the package `tensorflow`, whatever it is called.
    bool ownsTensorFlow() const;
    /// Absolute and clean, with `metadata` itself. Some may be gone, and some may be folders.
    QStringList files() const;
    /// Adds files to those that uninstalling it removes.
    void record(const QStringList &paths) const;
};

QList<PythonDistribution> distributionsIn(const QString &packages);

} // namespace tfb

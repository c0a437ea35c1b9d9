#pragma once

#include "base/Process.h"

namespace tfb {

/// Something to examine: this machine, a folder or a Docker image. Questions come in batches, because
/// asking an image costs a container each time. May be asked from several threads at once.
class System
{
public:
    struct Entry
    {
        QString path;
        QString realPath; ///< with every link resolved
    };

    System() = default;
    virtual ~System() = default;
    Q_DISABLE_COPY_MOVE(System)

    /// What exists of the absolute shell patterns, in their order.
    virtual QList<Entry> list(const QStringList &patterns) const = 0;
    /// The first 256 KiB of each file; empty for one that cannot be read.
    virtual QStringList read(const QStringList &paths) const = 0;
    /// Runs each command in the C locale, with a time limit.
    virtual QList<Outcome> run(const QList<QStringList> &commands) const = 0;
    virtual QString variable(const QString &name) const = 0;

    static constexpr int readLimit = 256 * 1024;
};

/// A path as a pattern that matches only itself.
QString literalPattern(QString path);

/// Each of the names in each of the folders.
QStringList combined(const QStringList &folders, const QStringList &names);

/// The entries, less those that are the same file as an earlier one.
QList<System::Entry> distinct(const QList<System::Entry> &entries);

} // namespace tfb

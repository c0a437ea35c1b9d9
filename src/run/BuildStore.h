#pragma once

#include "base/Folders.h"
#include "base/Process.h"
#include "run/BuildRecord.h"

namespace tfb {

/// A folder for each build, with its record, log and plan. Its supervisor holds a lock there for as long
/// as it lives, so an unfinished record whose lock is free is reported as interrupted.
class BuildStore
{
public:
    struct Contents
    {
        QList<BuildRecord> builds; ///< newest first
        Findings problems;
    };

    explicit BuildStore(const Folders &folders);

    /// Oldest first, which is the order of the queue.
    QStringList ids() const;
    /// Finished records never change, so those that the caller has are not read again.
    Contents list(const QList<BuildRecord> &known = {}) const;
    /// Throws InputError.
    BuildRecord load(const QString &id) const;
    bool isAlive(const QString &id) const;

    /// Queues the build and starts its supervisor, which outlives the caller. The secrets go into its
    /// environment.
    BuildRecord start(BuildRecord record, const QString &program, const Variables &secrets = {}) const;
    void save(const BuildRecord &record) const;
    /// Asks; the supervisor answers by finishing.
    void requestCancel(const QString &id) const;
    bool cancelRequested(const QString &id) const;
    /// Throws InputError unless the build has started and not finished.
    void requestPause(const QString &id, bool paused) const;
    bool pauseRequested(const QString &id) const;

    QString pathOf(const QString &id, const QString &name) const;
    QString logPath(const QString &id) const { return pathOf(id, "log"); }

private:
    QString m_folder;
};

} // namespace tfb

#pragma once

#include "base/Folders.h"
#include "base/Lists.h"
#include "run/BuildRecord.h"
#include "run/Plan.h"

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

    /// Oldest first.
    QStringList ids() const;
    /// Finished records never change, so those that the caller has are not read again.
    Contents list(const QList<BuildRecord> &known = {}) const;
    /// Throws InputError.
    BuildRecord load(const QString &id) const;
    bool isAlive(const QString &id) const;

    /// Damaged ones are passed over.
    std::optional<BuildRecord> newestThat(const std::function<bool(const BuildRecord &)> &fits) const;
    /// The last that the build made; empty if it made none, or that cannot be read.
    Plan planOf(const QString &id) const;

    /// Free only while the queue is locked.
    QString nextId() const;
    void save(const BuildRecord &record) const;
    /// Asks; the supervisor answers by finishing.
    void requestCancel(const QString &id) const;
    bool cancelRequested(const QString &id) const;
    /// Throws InputError unless the build has started and not finished.
    void requestPause(const QString &id, bool paused) const;
    bool pauseRequested(const QString &id) const;

    /// Somebody has opened a shell in its workspace.
    void noteShell(const QString &id) const;
    bool hadShell(const QString &id) const;

    /// Those that are of use only while the build runs.
    void removeWorkingFiles(const QString &id) const;

    QString folder() const { return m_folder; }
    QString pathOf(const QString &id, const QString &name) const;
    QString logPath(const QString &id) const { return pathOf(id, "log"); }
    QString samplesPath(const QString &id) const { return pathOf(id, "samples"); }

private:
    QString m_folder;
};

} // namespace tfb

#pragma once

#include "base/FileLock.h"
#include "run/BuildStore.h"

namespace tfb {

/// The order in which builds take their turns. Only ids are stored; a build leaves the queue by finishing
/// or by losing its supervisor. Safe to use from several processes.
class Queue
{
public:
    explicit Queue(const Folders &folders);

    /// Gives the build its number, and starts its supervisor, which outlives the caller. The secrets go into
    /// its environment.
    BuildRecord add(BuildRecord record, const QString &program, const Variables &secrets = {}) const;

    /// The builds that have not started, the next one first.
    QStringList waiting() const;
    /// `place` counts from 1 among those that wait. Throws InputError if the build is not one of them.
    void move(const QString &id, qsizetype place) const;
    /// Brief builds and the others each have a line of their own.
    bool isTurnOf(const QString &id) const;

    /// While the result lives no build can be added. Throws Error if one is queued or running.
    std::unique_ptr<FileLock> keepEmpty() const;

private:
    /// Those whose supervisors live, in order.
    QStringList living() const;
    void store(const QStringList &ids) const;

    BuildStore m_builds;
    QString m_file;
    QString m_lock;
};

} // namespace tfb

#pragma once

#include "base/FileLock.h"
#include "python/Environment.h"
#include "python/Moves.h"

namespace tfb {

/// Changes an environment all at once or not at all. What is new is first put together in a stage inside it.
/// Then a journal lists the renames that swap it in, and what they displace is kept until the next change.
/// Rolling back, after a failure or a kill, and undoing are the same: the renames in reverse.
class Transaction
{
public:
    /// First rolls back one that was killed, unless packages have changed since. Throws Error if another is
    /// under way.
    explicit Transaction(const Environment &environment);
    /// Rolls back unless it was committed.
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    /// Laid out like the environment.
    QString stage() const { return m_next + "/stage"; }
    /// The place in the stage for a path of the environment.
    QString staged(const QString &path) const { return stage() + path.mid(m_environment.path.size()); }
    QStringList stagedPackageFolders() const;
    /// For files that are of use only meanwhile.
    QString scratch() const { return m_next + "/scratch"; }

    /// Leaves it ready to be filled.
    void clearStage() const;
    /// The files and whole folders that a commit would take out of the environment.
    QStringList outgoing(const QStringList &doomed) const;
    void commit(const QStringList &doomed);
    /// Takes back the last that was committed. Throws Error if there is none, or the environment has changed.
    void undo();

    /// Rolls back one that was killed halfway through its renames, if there is one and it can be.
    static bool recover(const Environment &environment);

private:
    QList<Move> movesFor(const QStringList &doomed) const;
    void rollBack() const;
    void requireUnchanged() const;

    Environment m_environment;
    std::unique_ptr<FileLock> m_lock;
    QString m_next;
    QString m_last;
    QString m_old;
};

} // namespace tfb

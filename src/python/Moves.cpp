#include "python/Moves.h"

#include "base/Files.h"

#include <QDir>
#include <QSet>

#include <cerrno>
#include <cstdio>

namespace tfb {
namespace {

/// In a folder that is being filled piece by piece.
constexpr auto fillingMark = "/.tfbuilder-moving";

/// Paths start with a slash, and the root is the empty one.
class MovePlanner
{
public:
    MovePlanner(QString root, const QStringList &doomed)
        : m_root(std::move(root))
    {
        for (const QString &absolute : doomed) {
            if (!absolute.startsWith(m_root + u'/'))
                continue;
            QString path = absolute.mid(m_root.size());
            m_doomed << path;
            for (bool isNew = true; isNew && !path.isEmpty();) {
                const qsizetype slash = path.lastIndexOf(u'/');
                isNew = !m_children.contains(path.left(slash));
                m_children[path.left(slash)] << path.mid(slash + 1);
                path.truncate(slash);
            }
        }
    }

    /// The fewest paths below the folder that cover what is doomed there.
    QStringList cover(const QString &folder) const
    {
        const QSet<QString> doomedNames = m_children.value(folder);
        QStringList paths;
        bool isWhole = !folder.isEmpty() && !QFileInfo(m_root + folder).isSymLink();
        for (const QString &name : namesIn(m_root + folder)) {
            const QString path = folder + u'/' + name;
            QStringList below;
            if (m_doomed.contains(path))
                below << path;
            else if (doomedNames.contains(name))
                below = cover(path);
            paths += below;
            isWhole =
                isWhole && (below == QStringList{path} || name == "__pycache__" || name.endsWith(".pyc"));
        }
        return isWhole && QFileInfo(m_root + folder).isDir() ? QStringList{folder} : paths;
    }

    /// Adds to `outgoing` what is in the way.
    QStringList incoming(const QString &stage, const QString &folder, QSet<QString> &outgoing) const
    {
        QStringList paths;
        for (const QString &name : namesIn(stage + folder)) {
            const QString path = folder + u'/' + name;
            const QFileInfo present(m_root + path);
            const bool isTaken = !outgoing.contains(path) && isThere(present.filePath());
            if (isTaken && present.isSymLink() && QFileInfo(stage + path).isSymLink() && folder.isEmpty())
                continue; // lib64, which the stage only mirrors
            if (isTaken && present.isDir() && QFileInfo(stage + path).isDir()) {
                paths += incoming(stage, path, outgoing);
                continue;
            }
            if (isTaken)
                outgoing << path;
            paths << path;
        }
        return paths;
    }

private:
    QString m_root;
    QSet<QString> m_doomed;
    QHash<QString, QSet<QString>> m_children;
};

} // namespace

bool Move::isHalfDone() const
{
    return isThere(to + fillingMark) || (isThere(from + fillingMark) && isThere(to));
}

void Move::carryOut() const
{
    if (!isHalfDone()) {
        if (!isThere(from) || isThere(to))
            return;
        makeFolder(folderOf(to));
        if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0) {
            QDir().rmdir(to + fillingMark);
            return;
        }
        if (errno != EXDEV || !QFileInfo(from).isDir() || QFileInfo(from).isSymLink())
            throw Error(Tr::tr("Cannot move %1: %2.").arg(from, qt_error_string()));
    }
    // A container's overlay moves files, but no folder that came with its image.
    makeFolder(to + fillingMark);
    QDir().rmdir(from + fillingMark);
    for (const QString &name : namesIn(from))
        Move{from + u'/' + name, to + u'/' + name}.carryOut();
    QFile::setPermissions(to, QFile::permissions(isThere(from) ? from : to));
    QDir().rmdir(from);
    QDir().rmdir(to + fillingMark);
}

QList<Move> planMoves(const QString &root, const QStringList &doomed, const QString &stage,
                      const QString &aside)
{
    const MovePlanner planner(root, doomed);
    const QStringList covered = planner.cover({});
    QSet<QString> outgoing(covered.begin(), covered.end());
    const QStringList incoming = planner.incoming(stage, {}, outgoing);

    QStringList sorted = outgoing.values();
    sorted.sort(); // a folder before anything in it, which is then gone along with it
    QList<Move> moves;
    for (const QString &path : std::as_const(sorted))
        moves << Move{root + path, aside + path};
    for (const QString &path : incoming)
        moves << Move{stage + path, root + path};
    return moves;
}

} // namespace tfb

#include "python/Transaction.h"

#include "base/Files.h"
#include "base/JsonFile.h"
#include "python/Moves.h"

#include <QDirIterator>

#include <cstdio>

namespace tfb {
namespace {

bool isThere(const QString &path)
{
    const QFileInfo info(path);
    return info.exists() || info.isSymLink();
}

void move(const QString &from, const QString &to)
{
    if (!isThere(from) || isThere(to))
        return;
    makeFolder(folderOf(to));
    if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        throw Error(Tr::tr("Cannot move %1: %2.").arg(from, qt_error_string()));
}

QList<Move> movesIn(const QString &folder)
{
    const QString journal = folder + "/journal.json";
    return QFile::exists(journal) ? fromJson<QList<Move>>(readJsonFile(journal).value("moves"))
                                  : QList<Move>();
}

/// Changes whenever pip, uv or conda adds, removes or reinstalls anything.
QString inventoryOf(const Environment &environment)
{
    QStringList entries;
    for (const QString &path :
         matchingPaths(environment.packages(), "{*.dist-info/RECORD,*.egg-info,*.egg-link}")
             + matchingPaths(environment.path, "conda-meta/*.json"))
        entries << path.mid(environment.path.size())
                << QString::number(QFileInfo(path).lastModified().toMSecsSinceEpoch());
    return shortHash(entries);
}

/// Empty if there is none. Python's own bytecode does not count.
QString fileNewerThan(const QDateTime &time, const QString &path)
{
    const auto isNewer = [&](const QFileInfo &file) {
        return !file.filePath().endsWith(".pyc") && !file.isSymLink() && file.isFile()
               && file.lastModified() > time;
    };
    for (QDirIterator files(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (isNewer(files.nextFileInfo()))
            return files.filePath();
    }
    return isNewer(QFileInfo(path)) ? path : QString();
}

} // namespace

Transaction::Transaction(const Environment &environment)
    : m_environment(environment)
    , m_lock(FileLock::tryFor(environment.path, std::chrono::seconds(1)))
    , m_next(environment.ourFolder() + "/next")
    , m_last(environment.undoFolder())
    , m_old(environment.ourFolder() + "/old")
{
    if (!m_lock)
        throw Error(Tr::tr("TF Builder is already at work in %1.").arg(environment.path));
    rollBack();
}

Transaction::~Transaction()
{
    try {
        rollBack();
    } catch (const Error &) {
        // The journal stays, and the next transaction tries again and says why it cannot.
        return;
    }
}

void Transaction::rollBack() const
{
    const QString &root = m_environment.path;
    const QList<Move> moves = movesIn(m_next);
    for (auto step = moves.crbegin(); step != moves.crend(); ++step)
        move(root + step->to, root + step->from);
    // First, since with half of the stage gone the journal would be read wrongly.
    QFile::remove(m_next + "/journal.json");
    if (!moves.isEmpty())
        move(m_old, m_last);
    removeFolders(matchingPaths(m_environment.ourFolder(), "{next,old}"));
    QDir().rmdir(m_environment.ourFolder());
}

void Transaction::commit(const QStringList &doomed)
{
    const QString &root = m_environment.path;
    removeFolders(matchingPaths(m_next, "scratch"));
    const QList<Move> moves = planMoves(root, doomed, stage(), m_next + "/aside");
    writeJsonFile(m_next + "/journal.json", QJsonObject{{"moves", toJson(moves)}});
    for (const Move &step : moves)
        move(root + step.from, root + step.to);
    writeFile(m_next + "/inventory", inventoryOf(m_environment).toUtf8());
    move(m_last, m_old);
    move(m_next, m_last);
}

void Transaction::requireUnchanged() const
{
    const QString inventory = m_last + "/inventory";
    if (readTextIfAny(inventory) != inventoryOf(m_environment))
        throw Error(Tr::tr("Packages were installed or removed in %1 since then, so it cannot be undone.")
                        .arg(m_environment.path));
    for (const Move &step : movesIn(m_last)) {
        if (const QString edited =
                fileNewerThan(QFileInfo(inventory).lastModified(), m_environment.path + step.to);
            !edited.isEmpty())
            throw Error(Tr::tr("%1 was changed since then, and undoing would lose that.").arg(edited));
    }
}

void Transaction::undo()
{
    if (!QFile::exists(m_last))
        throw Error(Tr::tr("There is no install to undo in %1.").arg(m_environment.path));
    requireUnchanged();
    move(m_last, m_next);
    rollBack();
}

bool Transaction::recover(const Environment &environment)
{
    if (!QFile::exists(environment.ourFolder() + "/next/journal.json") || FileLock::isHeld(environment.path))
        return false;
    try {
        const Transaction rollingBack(environment);
        return true;
    } catch (const Error &) {
        return false;
    }
}

} // namespace tfb

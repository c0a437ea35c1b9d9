#include "python/Transaction.h"

#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Lists.h"
#include "python/Moves.h"

#include <QDirIterator>

namespace tfb {
namespace {

// Its paths are relative, so that it never leads out of an environment that was copied or moved.
void writeJournal(const QString &folder, const QString &root, const QList<Move> &moves)
{
    const auto relative = [&](const Move &move) {
        return Move{move.from.mid(root.size()), move.to.mid(root.size())};
    };
    writeJsonFile(folder + "/journal.json", QJsonObject{{"moves", toJson(mapped(moves, relative))}});
}

QList<Move> readJournal(const QString &folder, const QString &root)
{
    const QString path = folder + "/journal.json";
    const auto absolute = [&](const Move &move) { return Move{root + move.from, root + move.to}; };
    return QFile::exists(path) ? mapped(fromJson<QList<Move>>(readJsonFile(path).value("moves")), absolute)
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
    const QList<Move> moves = readJournal(m_next, m_environment.path);
    for (auto step = moves.crbegin(); step != moves.crend(); ++step)
        step->reversed().carryOut();
    // First, since with half of the stage gone the journal would be read wrongly.
    QFile::remove(m_next + "/journal.json");
    if (!moves.isEmpty())
        Move{m_old, m_last}.carryOut();
    removeFolders(matchingPaths(m_environment.ourFolder(), "{next,old}"));
    QDir().rmdir(m_environment.ourFolder());
}

void Transaction::commit(const QStringList &doomed)
{
    const QString &root = m_environment.path;
    removeFolders(matchingPaths(m_next, "scratch"));
    const QList<Move> moves = planMoves(root, doomed, stage(), m_next + "/aside");
    writeJournal(m_next, root, moves);
    for (const Move &step : moves)
        step.carryOut();
    writeFile(m_next + "/inventory", inventoryOf(m_environment).toUtf8());
    Move{m_last, m_old}.carryOut();
    Move{m_next, m_last}.carryOut();
}

void Transaction::requireUnchanged() const
{
    const QString inventory = m_last + "/inventory";
    if (readTextIfAny(inventory) != inventoryOf(m_environment))
        throw Error(Tr::tr("Packages were installed or removed in %1 since then, so it cannot be undone.")
                        .arg(m_environment.path));
    for (const Move &step : readJournal(m_last, m_environment.path)) {
        if (const QString edited = fileNewerThan(QFileInfo(inventory).lastModified(), step.to);
            !edited.isEmpty())
            throw Error(Tr::tr("%1 was changed since then, and undoing would lose that.").arg(edited));
    }
}

void Transaction::undo()
{
    if (!QFile::exists(m_last))
        throw Error(Tr::tr("There is no install to undo in %1.").arg(m_environment.path));
    requireUnchanged();
    Move{m_last, m_next}.carryOut();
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

#include "python/Transaction.h"

#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Lists.h"
#include "python/Distributions.h"

#include <QDir>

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

/// What pip, uv and conda write anew whenever they install something.
QStringList installersRecordsIn(const Environment &environment)
{
    QStringList paths;
    for (const QString &packages : environment.packageFolders())
        paths += matchingPaths(packages, "{*.dist-info/RECORD,*.egg-info,*.egg-link}");
    return paths + matchingPaths(environment.path, "conda-meta/*.json");
}

/// Changes whenever anything is added, removed or reinstalled.
QString inventoryOf(const Environment &environment)
{
    QStringList entries;
    for (const QString &path : installersRecordsIn(environment))
        entries << path.mid(environment.path.size())
                << QString::number(QFileInfo(path).lastModified().toMSecsSinceEpoch());
    return shortHash(entries);
}

/// Whether somebody has installed or removed something after the kill that left this journal.
bool wasOvertaken(const QString &folder, const QList<Move> &moves, const Environment &environment)
{
    const QDateTime written = QFileInfo(folder + "/journal.json").lastModified();
    const auto isLater = [&](const QString &path) {
        return QFileInfo(path).isFile() && QFileInfo(path).lastModified() > written;
    };
    const auto isLost = [&](const Move &move) {
        return move.from.startsWith(folder + "/stage/") && !isThere(move.from) && !isThere(move.to);
    };
    return std::ranges::any_of(installersRecordsIn(environment), isLater)
           || std::ranges::any_of(moves, isLost);
}

/// A file that was moved here keeps its old time, so its content has to tell.
bool isAsInstalled(const QFileInfo &file, const RecordedFile &recorded, const QDateTime &installed)
{
    if (file.isSymLink() || !file.isFile())
        return true;
    if (file.lastModified() > installed)
        return false;
    return file.metadataChangeTime() <= installed
           || recorded.sha256.isEmpty()
           // 0.2.0 rewrote this one without a word in the RECORD.
           || file.fileName() == "INSTALLER"
           || (recorded.size.value_or(file.size()) == file.size()
               && sha256OfFile(file.filePath()) == recorded.sha256);
}

/// The first file that undoing would remove although the install did not put it there; empty if none.
QString firstStranger(const QList<Move> &moves, const Environment &environment, const QDateTime &installed)
{
    QMap<QString, RecordedFile> known;
    for (const PythonDistribution &distribution : distributionsIn(environment.packageFolders())) {
        const QMap<QString, RecordedFile> recorded = distribution.recordedFiles();
        known.insert(recorded);
        for (const QString &path : recorded.isEmpty() ? distribution.files() : QStringList())
            known.insert(path, {});
    }
    for (const Move &move : moves) {
        if (move.to.startsWith(environment.ourFolder() + "/next/"))
            continue;
        const bool isFolder = QFileInfo(move.to).isDir() && !QFileInfo(move.to).isSymLink();
        for (const QString &path : isFolder ? filesBelow(move.to) : QStringList{move.to}) {
            const bool isKnown = !isFolder || known.contains(path) || known.contains(folderOf(path));
            const bool isBytecode =
                path.endsWith(".pyc") && (path.contains("/__pycache__/") || known.contains(path.chopped(1)));
            if (!isBytecode && !(isKnown && isAsInstalled(QFileInfo(path), known.value(path), installed)))
                return path;
        }
    }
    return {};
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
    for (const Move &move : {Move{m_last, m_next}, Move{m_last, m_old}}) {
        if (move.isHalfDone())
            move.carryOut();
    }
    // A repair stands. What was moved aside is kept, since it may not all have been replaced.
    if (const QList<Move> moves = readJournal(m_next, environment.path);
        !moves.isEmpty() && wasOvertaken(m_next, moves, environment)) {
        const QString stamp = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-hhmmss");
        Move{m_next + "/aside", environment.ourFolder() + "/displaced-" + stamp}.carryOut();
        QFile::remove(m_next + "/journal.json");
    }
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

QStringList Transaction::stagedPackageFolders() const
{
    return mapped(m_environment.packageFolders(), [this](const QString &folder) { return staged(folder); });
}

void Transaction::clearStage() const
{
    removeFolders({stage()});
    makeFolder(stage() + "/lib");
    // Fedora's and SUSE's Python install through this link.
    if (QFileInfo(m_environment.path + "/lib64").isSymLink())
        makeLink(stage() + "/lib64", "lib");
}

QList<Move> Transaction::movesFor(const QStringList &doomed) const
{
    return planMoves(m_environment.path, doomed, stage(), m_next + "/aside");
}

QStringList Transaction::outgoing(const QStringList &doomed) const
{
    return mapped(
        filtered(movesFor(doomed), [this](const Move &move) { return move.to.startsWith(m_next + u'/'); }),
        &Move::from);
}

void Transaction::commit(const QStringList &doomed)
{
    const QString &root = m_environment.path;
    removeFolders(matchingPaths(m_next, "scratch"));
    const QList<Move> moves = movesFor(doomed);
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
    const QString stranger = firstStranger(readJournal(m_last, m_environment.path), m_environment,
                                           QFileInfo(inventory).lastModified());
    if (!stranger.isEmpty())
        throw Error(Tr::tr("%1 was changed since then, and undoing would lose that.").arg(stranger));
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

#include "wheels/Library.h"

#include "base/CachePart.h"
#include "base/FileLock.h"
#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Lists.h"
#include "wheels/Sharing.h"

#include <QDir>
#include <QJsonDocument>
#include <QScopeGuard>

#include <QStandardPaths>
#include <cstdio>
#include <future>

namespace tfb {
namespace {

/// Goes up whenever inspection learns something that installing relies on.
constexpr int currentInspection = 1;

WheelInfo archiveInfo(const QString &path)
{
    const QString fileName = fileNameOf(path);
    return {.name = fileName.section(u'-', 0, 0), .version = fileName.section(u'-', 1, 1)};
}

std::optional<Provenance> provenanceIn(const QString &folder)
{
    const QString path = folder + "/provenance.json";
    return QFile::exists(path) ? std::optional(readJsonFileAs<Provenance>(path)) : std::nullopt;
}

/// What can be saved of an entry that may be damaged. Throws InputError for one of a newer version.
QJsonObject remainsOfEntryIn(const QString &folder)
{
    const QString path = folder + "/entry.json";
    return QJsonDocument::fromJson(readTextIfAny(path).toUtf8()).isObject() ? readJsonFile(path)
                                                                            : QJsonObject();
}

Finding damage(const QString &message, Severity severity)
{
    return {.kind = "file-damaged", .severity = severity, .message = message};
}

void moveToTrash(const QString &path)
{
    // If Qt 6.4 cannot make the trash, it makes one in the current folder, where nobody would look.
    makeFolder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Trash");
    if (QFile folder(path); !folder.moveToTrash())
        throw Error(
            Sentence("cannot-trash", "Cannot move %1 to the trash: %2.").arg(path, folder.errorString()));
}

} // namespace

Library::Library(const Folders &folders)
    : m_folder(folders.data + "/library")
    , m_folders(folders)
{
}

// The caches may have moved since this object was made.
WheelInfo Library::inspect(const QString &path) const
{
    const CachePart scratch = CacheParts(m_folders.asPreferred()).scratch;
    claim(scratch);
    return inspectWheel(path, scratch.path);
}

QStringList Library::folders() const
{
    return matchingPaths(m_folder, "[0-9a-f]*");
}

Artifact Library::load(const QString &folder) const
{
    auto artifact = readJsonFileAs<Artifact>(folder + "/entry.json");
    // The library may have been moved since.
    artifact.path = folder + u'/' + fileNameOf(artifact.path);
    if (!artifact.runtimeFolder.isEmpty())
        artifact.runtimeFolder = runtimeFolder(fileNameOf(artifact.runtimeFolder));
    return artifact;
}

Library::Contents Library::list() const
{
    Contents contents;
    for (const QString &folder : folders()) {
        try {
            contents.artifacts << load(folder);
        } catch (const InputError &problem) {
            contents.problems << damage(problem.message().text(), Severity::Warning);
            contents.problems.last().fix = Fix{.advice = Tr::tr("Make the list again from the stored files."),
                                               .command = "tfbuilder-cli wheel reindex"};
        }
    }
    std::ranges::sort(contents.artifacts, std::greater(), &Artifact::added);
    return contents;
}

Artifact Library::find(const QString &hashPrefix) const
{
    const QStringList found = filtered(folders(), [&](const QString &folder) {
        return !hashPrefix.isEmpty() && fileNameOf(folder).startsWith(hashPrefix, Qt::CaseInsensitive);
    });
    if (found.isEmpty())
        throw InputError(
            Sentence("no-such-wheel", "“%1” is neither a file nor the start of a hash in the library.")
                .arg(hashPrefix));
    if (found.size() > 1)
        throw InputError(
            Sentence("ambiguous-hash", "Several hashes start with “%1”; give more of it.").arg(hashPrefix));
    if (const Artifact stored = load(found.first());
        stored.inspection >= currentInspection || !stored.info.holdsTensorFlow || !verify(stored).isEmpty())
        return stored;
    renewEntry(found.first());
    return load(found.first());
}

std::optional<Provenance> Library::provenance(const Artifact &artifact) const
{
    const std::optional<Provenance> own = provenanceIn(m_folder + u'/' + artifact.sha256);
    return own ? own : recordBeside(artifact.path, artifact.sha256);
}

Artifact Library::describe(const QString &path) const
{
    // A file that is refused is not read to its end.
    std::atomic<bool> isRefused = false;
    std::future<QString> sha256 =
        std::async(std::launch::async, [&] { return sha256OfFile(path, [&] { return isRefused.load(); }); });
    const auto stopHashing = qScopeGuard([&] { isRefused = true; });
    Artifact artifact{.path = absolutePath(path), .size = QFileInfo(path).size(), .info = inspect(path)};
    artifact.sha256 = sha256.get();
    const Artifact recorded = entryFor(path, artifact.info, provenance(artifact).value_or(Provenance()));
    artifact.info = recorded.info;
    artifact.runtimeFolder = recorded.runtimeFolder;
    return artifact;
}

// The record knows what no binary tells.
Artifact Library::entryFor(const QString &path, const WheelInfo &info, const Provenance &provenance) const
{
    Artifact artifact{.path = path,
                      .sha256 = fileNameOf(folderOf(path)),
                      .added = QDateTime::currentDateTimeUtc(),
                      .configName = provenance.config["name"].toString(),
                      .method = provenance.config.isEmpty() ? QString()
                                                            : provenance.config["method"].toString("source"),
                      .inspection = currentInspection,
                      .info = info};
    artifact.info.cpu = provenance.cpu;
    // Every CUDA 11 calls its runtime libcudart.so.11.0, and only releases from 2.3 say more themselves.
    if (!info.cuda.isNull() && !provenance.cuda.isNull() && !agree(info.cuda, provenance.cuda))
        artifact.info.cuda = provenance.cuda;
    if (!info.cudnn.isNull() && info.cudnn.isPrefixOf(provenance.cudnn))
        artifact.info.cudnn = provenance.cudnn;
    if (!provenance.runtime.isEmpty())
        artifact.runtimeFolder = runtimeFolder(provenance.runtime);
    return artifact;
}

Artifact Library::addWheel(const QString &path, const std::optional<Provenance> &provenance) const
{
    return addInspected(path, inspect(path), provenance);
}

Artifact Library::addInspected(const QString &path, const WheelInfo &info,
                               const std::optional<Provenance> &provenance) const
{
    return store(path, info.properFileName(), info, provenance);
}

Artifact Library::addArchive(const QString &path, const Provenance &provenance) const
{
    return store(path, fileNameOf(path), archiveInfo(path), provenance);
}

// The entry is put together aside and then renamed, so the library never holds half of one.
Artifact Library::store(const QString &source, const QString &fileName, const WheelInfo &info,
                        std::optional<Provenance> provenance) const
{
    const FileLock lock(m_folder + "/lock");
    QDir incoming(m_folder + "/incoming");
    incoming.removeRecursively();
    const auto cleanUp = qScopeGuard([&] { incoming.removeRecursively(); });

    const QString sha256 = copyFile(source, incoming.filePath(fileName));
    const QString folder = m_folder + u'/' + sha256;
    const QJsonObject earlier = remainsOfEntryIn(folder);
    if (const std::optional<Provenance> stored = provenanceIn(folder))
        provenance = stored;
    else if (!provenance)
        provenance = recordBeside(source, sha256);

    Artifact artifact = entryFor(folder + u'/' + fileName, info, provenance.value_or(Provenance()));
    artifact.size = QFileInfo(source).size();
    artifact.note = earlier["note"].toString();
    writeJsonFile(incoming.filePath("entry.json"), toJson(artifact));
    if (provenance)
        writeJsonFile(incoming.filePath("provenance.json"), toJson(provenance));

    const auto moveIn = [&](const QString &name) {
        if (std::rename(QFile::encodeName(incoming.path() + name).constData(),
                        QFile::encodeName(folder + name).constData())
            != 0)
            throw Error(Sentence("cannot-write", "Cannot write %1: %2.").arg(folder, qt_error_string()));
    };
    if (!QFile::exists(folder)) {
        moveIn({});
        return artifact;
    }
    for (const QString &name : incoming.entryList(QDir::Files))
        moveIn(u'/' + name);
    return artifact;
}

Artifact Library::annotate(const Artifact &artifact, const QString &note) const
{
    const QString folder = folderOf(find(artifact.sha256).path);
    const FileLock lock(m_folder + "/lock");
    Artifact stored = load(folder);
    stored.note = note.simplified();
    writeJsonFile(folder + "/entry.json", toJson(stored));
    return stored;
}

void Library::remove(const Artifact &artifact) const
{
    const FileLock lock(m_folder + "/lock");
    moveToTrash(m_folder + u'/' + artifact.sha256);
    if (QFile::exists(artifact.runtimeFolder)
        && !mapped(list().artifacts, &Artifact::runtimeFolder).contains(artifact.runtimeFolder))
        moveToTrash(artifact.runtimeFolder);
}

void Library::keepNewest(const Artifact &newest, int count) const
{
    // In the order of their builds, since a clock can be wrong.
    QMultiMap<qint64, Artifact> older;
    for (const Artifact &other : list().artifacts) {
        if (other.sha256 == newest.sha256 || other.configName != newest.configName
            || other.info.name != newest.info.name || !other.note.isEmpty())
            continue;
        if (const std::optional<Provenance> made = provenance(other); made && !made->imported)
            older.insert(-made->build.toLongLong(), other);
    }
    for (const Artifact &old : older.values().mid(count - 1))
        remove(old);
}

void Library::keepRuntime(const QString &name) const
{
    const QString folder = incomingRuntime();
    const FileLock lock(m_folder + "/lock");
    if (QFile::exists(runtimeFolder(name)))
        removeFolders({folder});
    else if (!QDir().rename(folder, runtimeFolder(name)))
        throw Error(
            Sentence("cannot-write", "Cannot write %1: %2.").arg(runtimeFolder(name), qt_error_string()));
}

Findings Library::verify(const Artifact &artifact) const
{
    if (QFile::exists(artifact.path) && sha256OfFile(artifact.path) == artifact.sha256)
        return {};
    return {damage(Tr::tr("%1 has changed since it was added.").arg(artifact.path), Severity::Error)};
}

void Library::renewEntry(const QString &folder) const
{
    const QString path = matchingPaths(folder, "*.{whl,tar.gz}").value(0, folder + "/*.whl");
    Artifact artifact = entryFor(path, path.endsWith(".whl") ? inspect(path) : archiveInfo(path),
                                 provenanceIn(folder).value_or(Provenance()));
    artifact.size = QFileInfo(path).size();
    artifact.added = QFileInfo(path).lastModified();

    const FileLock lock(m_folder + "/lock");
    const QJsonObject earlier = remainsOfEntryIn(folder);
    readJson(earlier["added"], artifact.added, "added");
    artifact.note = earlier["note"].toString();
    writeJsonFile(folder + "/entry.json", toJson(artifact));
}

Findings Library::reindex() const
{
    Findings problems;
    for (const QString &folder : folders()) {
        try {
            renewEntry(folder);
        } catch (const InputError &problem) {
            problems << damage(problem.message().text(), Severity::Error);
        }
    }
    return problems;
}

} // namespace tfb

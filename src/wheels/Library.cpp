#include "wheels/Library.h"

#include "base/FileLock.h"
#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Lists.h"
#include "wheels/Sharing.h"

#include <QDir>
#include <QJsonDocument>
#include <QScopeGuard>

#include <cstdio>
#include <future>

namespace tfb {
namespace {

WheelInfo archiveInfo(const QString &path)
{
    const QString fileName = fileNameOf(path);
    return {.name = fileName.section(u'-', 0, 0), .version = fileName.section(u'-', 1, 1)};
}

QJsonObject provenanceIn(const QString &folder)
{
    const QString path = folder + "/provenance.json";
    return QFile::exists(path) ? readJsonFile(path) : QJsonObject();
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
    if (QFile folder(path); !folder.moveToTrash())
        throw Error(Tr::tr("Cannot move %1 to the trash: %2.").arg(path, folder.errorString()));
}

} // namespace

Library::Library(const Folders &folders)
    : m_folder(folders.data + "/library")
    , m_scratch(folders.cache + "/scratch")
{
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
            contents.problems << damage(problem.message(), Severity::Warning);
            contents.problems.last().fix = Fix{.text = Tr::tr("Make the list again from the stored files."),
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
            Tr::tr("“%1” is neither a file nor the start of a hash in the library.").arg(hashPrefix));
    if (found.size() > 1)
        throw InputError(Tr::tr("Several hashes start with “%1”; give more of it.").arg(hashPrefix));
    return load(found.first());
}

QJsonObject Library::provenance(const Artifact &artifact) const
{
    const QJsonObject own = provenanceIn(m_folder + u'/' + artifact.sha256);
    return own.isEmpty() ? recordBeside(artifact.path, artifact.sha256) : own;
}

Artifact Library::describe(const QString &path) const
{
    // A file that is refused is not read to its end.
    std::atomic<bool> isRefused = false;
    std::future<QString> sha256 =
        std::async(std::launch::async, [&] { return sha256OfFile(path, [&] { return isRefused.load(); }); });
    const auto stopHashing = qScopeGuard([&] { isRefused = true; });
    Artifact artifact{
        .path = absolutePath(path), .size = QFileInfo(path).size(), .info = inspectWheel(path, m_scratch)};
    artifact.sha256 = sha256.get();
    const Artifact recorded = entryFor(path, artifact.info, provenance(artifact));
    artifact.info = recorded.info;
    artifact.runtimeFolder = recorded.runtimeFolder;
    return artifact;
}

// The record knows what no binary tells.
Artifact Library::entryFor(const QString &path, const WheelInfo &info, const QJsonObject &provenance) const
{
    Artifact artifact{.path = path,
                      .sha256 = fileNameOf(folderOf(path)),
                      .added = QDateTime::currentDateTimeUtc(),
                      .configName = provenance["config"]["name"].toString(),
                      .info = info};
    readJson(provenance["cpu"], artifact.info.cpu, "cpu");
    // Every CUDA 11 calls its runtime libcudart.so.11.0, and only releases from 2.3 say more themselves.
    if (const auto cuda = fromJson<Version>(provenance["cuda"]); !info.cuda.isNull() && !cuda.isNull())
        artifact.info.cuda = majorMinor(cuda);
    if (const auto cudnn = fromJson<Version>(provenance["cudnn"]);
        !info.cudnn.isNull() && info.cudnn.isPrefixOf(cudnn))
        artifact.info.cudnn = cudnn;
    if (provenance.contains("runtime"))
        artifact.runtimeFolder = runtimeFolder(provenance["runtime"].toString());
    return artifact;
}

Artifact Library::addWheel(const QString &path, const QJsonObject &provenance) const
{
    const WheelInfo info = inspectWheel(path, m_scratch);
    return store(path, info.properFileName(), info, provenance);
}

Artifact Library::addArchive(const QString &path, const QJsonObject &provenance) const
{
    return store(path, fileNameOf(path), archiveInfo(path), provenance);
}

// The entry is put together aside and then renamed, so the library never holds half of one.
Artifact Library::store(const QString &source, const QString &fileName, const WheelInfo &info,
                        QJsonObject provenance) const
{
    const FileLock lock(m_folder + "/lock");
    QDir incoming(m_folder + "/incoming");
    incoming.removeRecursively();
    const auto cleanUp = qScopeGuard([&] { incoming.removeRecursively(); });

    const QString sha256 = copyFile(source, incoming.filePath(fileName));
    const QString folder = m_folder + u'/' + sha256;
    const QJsonObject earlier = remainsOfEntryIn(folder);
    if (const QJsonObject stored = provenanceIn(folder); !stored.isEmpty())
        provenance = stored;
    else if (provenance.isEmpty())
        provenance = recordBeside(source, sha256);

    Artifact artifact = entryFor(folder + u'/' + fileName, info, provenance);
    artifact.size = QFileInfo(source).size();
    artifact.note = earlier["note"].toString();
    writeJsonFile(incoming.filePath("entry.json"), toJson(artifact));
    if (!provenance.isEmpty())
        writeJsonFile(incoming.filePath("provenance.json"), provenance);

    const auto moveIn = [&](const QString &name) {
        if (std::rename(QFile::encodeName(incoming.path() + name).constData(),
                        QFile::encodeName(folder + name).constData())
            != 0)
            throw Error(Tr::tr("Cannot write %1: %2.").arg(folder, qt_error_string()));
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
    const FileLock lock(m_folder + "/lock");
    Artifact stored = find(artifact.sha256);
    stored.note = note.simplified();
    writeJsonFile(folderOf(stored.path) + "/entry.json", toJson(stored));
    return stored;
}

void Library::remove(const Artifact &artifact) const
{
    moveToTrash(m_folder + u'/' + artifact.sha256);
    if (QFile::exists(artifact.runtimeFolder)
        && !mapped(list().artifacts, &Artifact::runtimeFolder).contains(artifact.runtimeFolder))
        moveToTrash(artifact.runtimeFolder);
}

void Library::keepNewest(const Artifact &like, int count) const
{
    const QList<Artifact> alike = filtered(list().artifacts, [&](const Artifact &other) {
        return other.configName == like.configName && other.info.name == like.info.name
               && other.note.isEmpty() && provenance(other).contains("build")
               && !provenance(other).contains("imported");
    });
    for (const Artifact &old : alike.mid(count))
        remove(old);
}

Findings Library::verify(const Artifact &artifact) const
{
    if (QFile::exists(artifact.path) && sha256OfFile(artifact.path) == artifact.sha256)
        return {};
    return {damage(Tr::tr("%1 has changed since it was added.").arg(artifact.path), Severity::Error)};
}

Findings Library::reindex() const
{
    const FileLock lock(m_folder + "/lock");
    Findings problems;
    for (const QString &folder : folders()) {
        try {
            const QString path = matchingPaths(folder, "*.{whl,tar.gz}").value(0, folder + "/*.whl");
            const QJsonObject earlier = remainsOfEntryIn(folder);
            Artifact artifact =
                entryFor(path, path.endsWith(".whl") ? inspectWheel(path, m_scratch) : archiveInfo(path),
                         provenanceIn(folder));
            artifact.size = QFileInfo(path).size();
            artifact.added = QFileInfo(path).lastModified();
            readJson(earlier["added"], artifact.added, "added");
            artifact.note = earlier["note"].toString();
            writeJsonFile(folder + "/entry.json", toJson(artifact));
        } catch (const InputError &problem) {
            problems << damage(problem.message(), Severity::Error);
        }
    }
    return problems;
}

} // namespace tfb

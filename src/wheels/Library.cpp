#include "wheels/Library.h"

#include "base/FileLock.h"
#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Lists.h"

#include <QDir>

namespace tfb {

Library::Library(const Folders &folders)
    : m_folder(folders.data + "/library")
    , m_scratch(folders.cache + "/scratch")
{
}

Artifact Library::load(const QString &folder) const
{
    auto artifact = fromJson<Artifact>(readJsonFile(folder + "/entry.json"));
    // The library may have been moved since.
    artifact.path = folder + u'/' + fileNameOf(artifact.path);
    return artifact;
}

Library::Contents Library::list() const
{
    Contents contents;
    for (const QString &folder : matchingPaths(m_folder, "[0-9a-f]*")) {
        try {
            contents.artifacts << load(folder);
        } catch (const InputError &problem) {
            contents.problems << Finding{
                .kind = "file-damaged", .severity = Severity::Warning, .message = problem.message()};
        }
    }
    std::ranges::sort(contents.artifacts, std::greater(), &Artifact::added);
    return contents;
}

Artifact Library::find(const QString &hashPrefix) const
{
    const QStringList folders = filtered(matchingPaths(m_folder, "[0-9a-f]*"), [&](const QString &folder) {
        return !hashPrefix.isEmpty() && fileNameOf(folder).startsWith(hashPrefix, Qt::CaseInsensitive);
    });
    if (folders.isEmpty())
        throw InputError(
            Tr::tr("“%1” is neither a file nor the start of a hash in the library.").arg(hashPrefix));
    if (folders.size() > 1)
        throw InputError(Tr::tr("Several hashes start with “%1”; give more of it.").arg(hashPrefix));
    return load(folders.first());
}

QJsonObject Library::provenance(const Artifact &artifact) const
{
    const QString path = m_folder + u'/' + artifact.sha256 + "/provenance.json";
    return QFile::exists(path) ? readJsonFile(path) : QJsonObject();
}

Artifact Library::describe(const QString &path) const
{
    const WheelInfo info = inspectWheel(path, m_scratch);
    return {.path = absolutePath(path),
            .sha256 = sha256OfFile(path),
            .size = QFileInfo(path).size(),
            .info = info};
}

Artifact Library::addWheel(const QString &path, const QJsonObject &provenance) const
{
    const WheelInfo info = inspectWheel(path, m_scratch);
    return store(path, info.properFileName(), info, provenance);
}

Artifact Library::addArchive(const QString &path, const QJsonObject &provenance) const
{
    const QString fileName = fileNameOf(path);
    return store(path, fileName,
                 {.name = fileName.section(u'-', 0, 0), .version = fileName.section(u'-', 1, 1)}, provenance);
}

// The entry is put together aside and then renamed, so the library never holds half of one.
Artifact Library::store(const QString &source, const QString &fileName, const WheelInfo &info,
                        const QJsonObject &provenance) const
{
    const FileLock lock(m_folder + "/lock");
    QDir incoming(m_folder + "/incoming");
    incoming.removeRecursively();
    const auto cleanUp = qScopeGuard([&] { incoming.removeRecursively(); });

    const QString sha256 = copyFile(source, incoming.filePath(fileName));
    const QString folder = m_folder + u'/' + sha256;
    const QString configName = provenance["config"]["name"].toString();
    const Artifact artifact{folder + u'/' + fileName,        sha256,     QFileInfo(source).size(),
                            QDateTime::currentDateTimeUtc(), configName, info};
    if (QFile::exists(folder + "/entry.json"))
        return load(folder);

    writeJsonFile(incoming.filePath("entry.json"), toJson(artifact));
    if (!provenance.isEmpty())
        writeJsonFile(incoming.filePath("provenance.json"), provenance);
    if (!QDir().rename(incoming.path(), folder))
        throw Error(Tr::tr("Cannot write %1: %2.").arg(folder, qt_error_string()));
    return artifact;
}

void Library::remove(const Artifact &artifact) const
{
    if (QFile folder(m_folder + u'/' + artifact.sha256); !folder.moveToTrash())
        throw Error(Tr::tr("Cannot move %1 to the trash: %2.").arg(folder.fileName(), folder.errorString()));
}

QString Library::exportTo(const Artifact &artifact, const QString &folder) const
{
    const QString path = absolutePath(folder) + u'/' + fileNameOf(artifact.path);
    if (!QFile::exists(path))
        copyFile(artifact.path, path);
    else if (sha256OfFile(path) != artifact.sha256)
        throw Error(Tr::tr("%1 already exists, and is a different file.").arg(path));
    return path;
}

} // namespace tfb

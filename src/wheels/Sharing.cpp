#include "wheels/Sharing.h"

#include "base/Files.h"
#include "base/JsonFile.h"

#include <QUrl>

namespace tfb {
namespace {

constexpr auto recordSuffix = ".tfbuilder.json";
constexpr auto pageStart = "<!DOCTYPE html>\n<meta name=\"generator\" content=\"TF Builder\">\n";

void requireFreeOrSame(const QString &path, const Artifact &artifact)
{
    if (QFile::exists(path) && sha256OfFile(path) != artifact.sha256)
        throw Error(Sentence("other-file-exists", "%1 already exists, and is a different file.").arg(path));
}

void copyUnlessThere(const Artifact &artifact, const QString &path)
{
    if (!QFile::exists(path) && copyFile(artifact.path, path) != artifact.sha256) {
        QFile::remove(path);
        throw Error(Sentence("changed-since-added", "%1 has changed since it was added.").arg(artifact.path));
    }
}

void requireOurPage(const QString &folder)
{
    if (const QString page = folder + "/index.html";
        QFile::exists(page) && !readText(page).startsWith(pageStart))
        throw Error(Sentence("other-file-exists", "%1 already exists, and is a different file.").arg(page));
}

QString anchor(const QString &name, const QString &suffix)
{
    return "<a href=\"" + QString::fromLatin1(QUrl::toPercentEncoding(name)) + suffix + "\">"
           + name.toHtmlEscaped() + "</a><br>\n";
}

} // namespace

QString exportWheel(const Artifact &artifact, const std::optional<Provenance> &provenance,
                    const QString &folder)
{
    const QString path = absolutePath(folder) + u'/'
                         + (artifact.isWheel() ? artifact.info.properFileName() : fileNameOf(artifact.path));
    requireFreeOrSame(path, artifact);
    copyUnlessThere(artifact, path);
    if (provenance) {
        QJsonObject record = toJson(provenance).toObject();
        record.insert("sha256", artifact.sha256);
        writeJsonFile(path + recordSuffix, record);
    }
    return path;
}

std::optional<Provenance> recordBeside(const QString &path, const QString &sha256)
{
    if (!QFile::exists(path + recordSuffix) || readJsonFile(path + recordSuffix).value("sha256") != sha256)
        return std::nullopt;
    auto record = readJsonFileAs<Provenance>(path + recordSuffix);
    record.runtime.clear(); // what the build kept did not travel
    record.imported = true;
    return record;
}

void exportIndex(const QList<Artifact> &wheels, const QString &folder)
{
    const QString root = absolutePath(folder);
    QMap<QString, Artifact> byPath;
    requireOurPage(root);
    for (const Artifact &wheel : wheels) {
        if (!wheel.isWheel())
            throw InputError(Sentence("not-a-wheel", "%1 is not a wheel.").arg(wheel.path));
        const QString path =
            root + u'/' + normalisedName(wheel.info.name) + u'/' + wheel.info.properFileName();
        if (byPath.value(path, wheel).sha256 != wheel.sha256)
            throw InputError(Sentence("wheel-names-clash",
                                      "Two of the wheels are named %1, and an index can hold only one.")
                                 .arg(fileNameOf(path)));
        requireFreeOrSame(path, wheel);
        requireOurPage(folderOf(path));
        byPath.insert(path, wheel);
    }

    QSet<QString> projects;
    for (auto wheel = byPath.cbegin(); wheel != byPath.cend(); ++wheel) {
        copyUnlessThere(wheel.value(), wheel.key());
        projects << folderOf(wheel.key());
    }
    for (const QString &project : std::as_const(projects)) {
        QString page = pageStart;
        for (const QString &path : matchingPaths(project, "*.whl"))
            page += anchor(fileNameOf(path),
                           "#sha256=" + (byPath.contains(path) ? byPath[path].sha256 : sha256OfFile(path)));
        writeFile(project + "/index.html", page.toUtf8());
    }
    QString page = pageStart;
    for (const QString &path : matchingPaths(root, "*/index.html"))
        page += anchor(fileNameOf(folderOf(path)), "/");
    writeFile(root + "/index.html", page.toUtf8());
}

} // namespace tfb

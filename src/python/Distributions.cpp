#include "python/Distributions.h"

#include "base/Files.h"
#include "base/Lists.h"
#include "wheels/Inspect.h"

#include <QDir>
#include <QRegularExpression>

namespace tfb {
namespace {

constexpr auto ourName = "tfbuilder\n";

QStringList linesOf(const QString &path)
{
    // Not readText(), whose limit TensorFlow's RECORD may pass.
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text)
               ? QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts)
               : QStringList();
}

QString resolved(const QString &folder, const QString &path)
{
    return QDir::cleanPath(path.startsWith(u'/') ? path : folder + u'/' + path);
}

// A line is "path,hash,size", and a path with a comma or a quote is quoted.
QString pathInRecord(const QString &line)
{
    const qsizetype lastComma = line.lastIndexOf(u',');
    const QString path = line.left(std::max<qsizetype>(0, line.lastIndexOf(u',', lastComma - 1)));
    return path.size() > 1 && path.startsWith(u'"') ? path.mid(1).chopped(1).replace("\"\"", "\"") : path;
}

QStringList topLevelNames(const QString &metadata)
{
    return linesOf(metadata + "/top_level.txt");
}

QString headersOf(const QString &metadata)
{
    if (metadata.endsWith(".dist-info"))
        return readTextIfAny(metadata + "/METADATA");
    return readTextIfAny(QFileInfo(metadata).isDir() ? metadata + "/PKG-INFO" : metadata);
}

// In requires.txt, a heading "[extra:marker]" holds for the lines below it.
QStringList requirementsOfEgg(const QString &metadata)
{
    QStringList lines;
    QStringList markers;
    for (const QString &line : linesOf(metadata + "/requires.txt")) {
        if (!line.startsWith(u'[')) {
            lines << (markers.isEmpty() ? line : line + "; " + markers.join(" and "));
            continue;
        }
        const QString heading = line.mid(1).section(u']', 0, -2);
        markers.clear();
        if (const QString extra = heading.section(u':', 0, 0); !extra.isEmpty())
            markers << "extra == '" + extra + u'\'';
        if (const QString marker = heading.section(u':', 1); !marker.isEmpty())
            markers << u'(' + marker + u')';
    }
    return lines;
}

/// Whether others may have files in the folder too, as many have in `google`.
bool isSharedFolder(const PythonDistribution &egg, const QString &module)
{
    const QString packages = folderOf(egg.metadata);
    const QString folder = packages + u'/' + module;
    const auto claimsIt = [&](const PythonDistribution &other) {
        const QMap<QString, RecordedFile> files = other.recordedFiles();
        const auto next = files.lowerBound(folder + u'/');
        return other.metadata != egg.metadata
               && (topLevelNames(other.metadata).contains(module)
                   || (next != files.cend() && next.key().startsWith(folder + u'/')));
    };
    return QFileInfo(folder).isDir()
           && (linesOf(egg.metadata + "/namespace_packages.txt").contains(module)
               || !QFile::exists(folder + "/__init__.py")
               || std::ranges::any_of(distributionsIn({packages}), claimsIt));
}

// Unless pip has listed the files, an egg names only its modules and its sources.
QStringList filesOfEgg(const PythonDistribution &egg)
{
    if (const QStringList listed = linesOf(egg.metadata + "/installed-files.txt"); !listed.isEmpty()) {
        return filtered(mapped(listed, [&](const QString &path) { return resolved(egg.metadata, path); }),
                        [](const QString &path) { return !QFileInfo(path).isDir(); });
    }
    QStringList paths;
    for (const QString &module : topLevelNames(egg.metadata)) {
        if (!isSharedFolder(egg, module)) {
            paths << module << module + ".py" << module + ".pyc";
            continue;
        }
        for (const QString &source : linesOf(egg.metadata + "/SOURCES.txt")) {
            const QString path = source.mid((u'/' + source).indexOf(u'/' + module + u'/'));
            if (path.startsWith(module + u'/') && path != module + "/__init__.py")
                paths << path;
        }
    }
    return mapped(paths, [&](const QString &path) { return resolved(folderOf(egg.metadata), path); });
}

} // namespace

bool PythonDistribution::ownsTensorFlow() const
{
    // The short list spares reading the long one for nearly all others.
    if (const QStringList names = topLevelNames(metadata); !names.isEmpty() && !names.contains("tensorflow"))
        return false;
    QFile record(metadata + "/RECORD");
    if (!record.open(QIODevice::ReadOnly))
        return QStringList{"tensorflow", "tensorflow-gpu", "tensorflow-cpu"}.contains(name);
    while (!record.atEnd()) {
        if (record.readLine().startsWith("tensorflow/__init__.py,"))
            return true;
    }
    return false;
}

QStringList PythonDistribution::requirementLines() const
{
    const QStringList lines = headerValues(headersOf(metadata), "Requires-Dist");
    return lines.isEmpty() ? requirementsOfEgg(metadata) : lines;
}

bool PythonDistribution::wasInstalledByUs() const
{
    return readTextIfAny(metadata + "/INSTALLER") == ourName;
}

QMap<QString, RecordedFile> PythonDistribution::recordedFiles() const
{
    const QString packages = folderOf(metadata);
    QMap<QString, RecordedFile> files;
    for (const QString &line : linesOf(metadata + "/RECORD")) {
        const QString path = pathInRecord(line);
        if (path.isEmpty())
            continue;
        RecordedFile &file = files[resolved(packages, path)];
        if (const QString hash = line.section(u',', -2, -2); hash.startsWith("sha256="))
            file.sha256 =
                QByteArray::fromBase64(hash.mid(7).toLatin1(), QByteArray::Base64UrlEncoding).toHex();
        if (const QString size = line.section(u',', -1); !size.isEmpty())
            file.size = size.toLongLong();
    }
    return files;
}

QStringList PythonDistribution::files() const
{
    if (!QFile::exists(metadata + "/RECORD"))
        return filesOfEgg(*this) << metadata;
    const QString packages = folderOf(metadata);
    QStringList paths = mapped(linesOf(metadata + "/RECORD"), pathInRecord);
    paths.removeAll(QString());
    return mapped(paths, [&](const QString &path) { return resolved(packages, path); }) << metadata;
}

void PythonDistribution::record(const QStringList &paths) const
{
    const QDir packages(folderOf(metadata));
    const QStringList names =
        mapped(paths, [&](const QString &path) { return packages.relativeFilePath(path); });
    QStringList lines = filtered(linesOf(metadata + "/RECORD"),
                                 [&](const QString &line) { return !names.contains(pathInRecord(line)); });
    for (QString name : names) {
        if (isThere(packages.filePath(name)))
            lines << u'"' + name.replace("\"", "\"\"") + "\",,";
    }
    writeFile(metadata + "/RECORD", lines.join(u'\n').toUtf8() + '\n');
}

void PythonDistribution::markAsOurs() const
{
    writeFile(metadata + "/INSTALLER", ourName);
    record({metadata + "/INSTALLER"});
}

Distributions distributionsIn(const QStringList &packageFolders)
{
    Distributions distributions;
    for (const QString &packages : packageFolders) {
        for (const QString &metadata : matchingPaths(packages, "{*.dist-info,*.egg-info,EGG-INFO}")) {
            const QString stem =
                QFileInfo(metadata.endsWith("/EGG-INFO") ? packages : metadata).completeBaseName();
            const QString version = stem.contains(u'-')
                                        ? stem.section(u'-', 1, 1)
                                        : headerValues(headersOf(metadata), "Version").value(0);
            distributions << PythonDistribution{normalisedName(stem.section(u'-', 0, 0)), version, metadata};
        }
    }
    return distributions;
}

QMap<QString, QString> versionsOf(const Distributions &distributions)
{
    QMap<QString, QString> versions;
    for (auto distribution = distributions.crbegin(); distribution != distributions.crend(); ++distribution)
        versions.insert(distribution->name, distribution->version);
    return versions;
}

} // namespace tfb

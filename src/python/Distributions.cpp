#include "python/Distributions.h"

#include "base/Files.h"
#include "base/Lists.h"
#include "wheels/Inspect.h"

#include <QDir>

namespace tfb {
namespace {

// A line is "path,hash,size", and a path with a comma or a quote is quoted.
QString pathInRecord(const QString &line)
{
    const QString path = line.section(u',', 0, -3);
    return path.startsWith(u'"') ? path.mid(1).chopped(1).replace("\"\"", "\"") : path;
}

QStringList topLevelNames(const QString &metadata)
{
    return readTextIfAny(metadata + "/top_level.txt").simplified().split(u' ', Qt::SkipEmptyParts);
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

QStringList PythonDistribution::files() const
{
    const QString packages = folderOf(metadata);
    QStringList paths;
    if (QFile record(metadata + "/RECORD"); record.open(QIODevice::ReadOnly)) {
        paths = mapped(QString::fromUtf8(record.readAll()).split(u'\n'), pathInRecord);
    } else {
        // An egg-info names only its modules, and a namespace among them is shared with others.
        const QStringList shared =
            readTextIfAny(metadata + "/namespace_packages.txt").simplified().split(u' ');
        for (const QString &module : topLevelNames(metadata)) {
            if (!shared.contains(module))
                paths << module << module + ".py" << module + ".pyc";
        }
    }
    paths.removeAll(QString());
    return mapped(paths,
                  [&](const QString &path) {
                      return QDir::cleanPath(path.startsWith(u'/') ? path : packages + u'/' + path);
                  })
           << metadata;
}

void PythonDistribution::record(const QStringList &paths) const
{
    const QDir packages(folderOf(metadata));
    QString text = readTextIfAny(metadata + "/RECORD").trimmed();
    for (const QString &path : paths)
        text += "\n\"" + packages.relativeFilePath(path).replace("\"", "\"\"") + "\",,";
    writeFile(metadata + "/RECORD", text.trimmed().toUtf8() + '\n');
}

QList<PythonDistribution> distributionsIn(const QString &packages)
{
    return mapped(matchingPaths(packages, "*.{dist,egg}-info"), [](const QString &metadata) {
        const QString stem = QFileInfo(metadata).completeBaseName();
        return PythonDistribution{normalisedName(stem.section(u'-', 0, 0)), stem.section(u'-', 1, 1),
                                  metadata};
    });
}

} // namespace tfb

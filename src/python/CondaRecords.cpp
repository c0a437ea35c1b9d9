#include "python/CondaRecords.h"

#include "base/Files.h"

#include <QDir>
#include <QJsonDocument>

namespace tfb {

QStringList retireCondasTensorFlow(const Environment &environment, const Transaction &transaction)
{
    QStringList paths;
    QStringList names;
    QString removals;
    for (const QString &path :
         matchingPaths(environment.path, "conda-meta/tensorflow{,-base,-cpu,-gpu}-[0-9]*.json")) {
        // Too large for readJsonFile().
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
        const QJsonObject package = QJsonDocument::fromJson(file.readAll()).object();
        for (const QString &owned : fromJson<QStringList>(package["files"]))
            paths << QDir::cleanPath(environment.path + u'/' + owned);
        paths << path;
        names << u'\'' + package["name"].toString() + u'\'';
        removals += "-" + package["channel"].toString() + "::" + QFileInfo(path).completeBaseName() + u'\n';
    }
    if (names.isEmpty())
        return {};

    const QString history = environment.path + "/conda-meta/history";
    const QString entry = "==> " + QDateTime::currentDateTime().toString("yyyy-MM-dd hh:mm:ss")
                          + " <==\n# cmd: tfbuilder-cli install\n" + removals + "# remove specs: ["
                          + names.join(", ") + "]\n";
    writeFile(transaction.staged(history), (readTextIfAny(history) + entry).toUtf8());
    return paths;
}

} // namespace tfb

#include "install/CondaRecords.h"

#include "base/Files.h"
#include "base/Lists.h"
#include "wheels/Inspect.h"

#include <QDir>
#include <QJsonDocument>

namespace tfb {

QStringList retireCondaPackages(const Distributions &leaving, const Environment &environment,
                                const Transaction &transaction)
{
    // conda has names of its own, and packages that hold nothing and only require another.
    QStringList leavingNames = mapped(leaving, &PythonDistribution::name);
    if (std::ranges::any_of(leaving, &PythonDistribution::ownsTensorFlow))
        leavingNames << "tensorflow" << "tensorflow-cpu" << "tensorflow-gpu";
    const QByteArrayList marks = mapped(leaving, [](const PythonDistribution &old) {
        return ("site-packages/" + fileNameOf(old.metadata)).toUtf8();
    });

    QStringList paths;
    QStringList names;
    QString removals;
    for (const QString &path :
         leaving.isEmpty() ? QStringList() : matchingPaths(environment.path, "conda-meta/*.json")) {
        // Too large for readJsonFile().
        QFile file(path);
        openFile(file, QIODevice::ReadOnly);
        const QByteArray text = file.readAll();
        if (!leavingNames.contains(normalisedName(fileNameOf(path).section(u'-', 0, -3)))
            && std::ranges::none_of(marks, [&](const QByteArray &mark) { return text.contains(mark); }))
            continue;
        const QJsonObject package = QJsonDocument::fromJson(text).object();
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

#include "base/JsonFile.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tfb {

QJsonObject readJsonFile(const QString &path)
{
    const QByteArray text = readText(path).toUtf8();
    QJsonParseError problem{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &problem);
    if (problem.error != QJsonParseError::NoError) {
        const qsizetype line = text.left(problem.offset).count('\n') + 1;
        throw InputError(Sentence("not-valid-json", "%1 is not valid JSON: %2 on line %3.")
                             .arg(path, problem.errorString(), QString::number(line)));
    }
    if (!document.isObject())
        throw InputError(Sentence("not-a-json-object", "%1 must hold one JSON object.").arg(path));
    if (document.object().value("format").toDouble() > storedFormat)
        throw InputError(
            Sentence("written-by-newer-version", "%1 was written by a newer version of TF Builder.")
                .arg(path));
    return document.object();
}

void writeJsonFile(const QString &path, const QJsonValue &object)
{
    QJsonObject stored = object.toObject();
    stored.insert("format", storedFormat);
    writeFile(path, QJsonDocument(stored).toJson());
}

QString compactJson(const QJsonValue &value)
{
    // A document cannot be a bare value, so it is a list of one, less the brackets.
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
        .mid(1)
        .chopped(1);
}

QJsonObject mergePatched(QJsonObject target, const QJsonObject &patch)
{
    for (auto entry = patch.begin(); entry != patch.end(); ++entry) {
        const QJsonValue value = entry.value();
        if (value.isNull())
            target.remove(entry.key());
        else if (value.isObject())
            target.insert(entry.key(), mergePatched(target.value(entry.key()).toObject(), value.toObject()));
        else
            target.insert(entry.key(), value);
    }
    return target;
}

} // namespace tfb

#include "knowledge/Table.h"

#include "base/Files.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tfb {

void refuseTable(const QString &name, const QString &reason)
{
    throw std::logic_error(("resources/data/" + name + ".json: " + reason).toStdString());
}

QJsonArray parseTable(const QString &name, const QString &text)
{
    QJsonParseError problem{};
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &problem);
    if (!document.isArray())
        refuseTable(name,
                    "not a list; " + problem.errorString() + " at byte " + QString::number(problem.offset));
    return document.array();
}

QJsonArray tableRows(const QString &name)
{
    return parseTable(name, readTextIfAny(":/data/" + name + ".json"));
}

void requireUnderstood(const QString &name, const QJsonValue &given, const QJsonValue &understood)
{
    static const QRegularExpression range(R"(\A(\d+(\.\d+)*)?(\.\.(\d+(\.\d+)*)?)?\z)");
    const QJsonArray items = given.toArray();
    for (qsizetype i = 0; i < items.size(); ++i)
        requireUnderstood(name, items.at(i), understood[i]);

    const QJsonObject object = given.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QString key = member.key();
        const bool isRange = key.endsWith("Range") || key == "releases" || key == "versions";
        if (key != "about" && understood[key].isUndefined())
            refuseTable(name, "nothing reads the key " + key);
        if (isRange && !member->toString().contains(range))
            refuseTable(name, member->toString() + " is not a range");
        requireUnderstood(name, member.value(), understood[key]);
    }
}

} // namespace tfb

#include "knowledge/Table.h"

#include "base/Files.h"

#include <QJsonDocument>

namespace tfb {

QJsonArray tableRows(const QString &name)
{
    return QJsonDocument::fromJson(readText(":/data/" + name + ".json").toUtf8()).array();
}

} // namespace tfb

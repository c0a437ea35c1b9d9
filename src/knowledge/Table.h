#pragma once

#include "base/Json.h"
#include "base/Lists.h"

namespace tfb {

/// A table is built in, so a mistake in one is a fault of the program. These throw std::logic_error.
[[noreturn]] void refuseTable(const QString &name, const QString &reason);
QJsonArray parseTable(const QString &name, const QString &text);
/// Every key must have been read, but for "about", which is a comment; and every range must be one.
void requireUnderstood(const QString &name, const QJsonValue &given, const QJsonValue &understood);

QJsonArray tableRows(const QString &name);

/// The rows of resources/data/<name>.json.
template <class Row>
QList<Row> readTable(const QString &name)
{
    const QJsonArray given = tableRows(name);
    try {
        const auto rows = fromJson<QList<Row>>(given);
        requireUnderstood(name, given, toJson(rows));
        return rows;
    } catch (const InputError &problem) {
        refuseTable(name, problem.message().english());
    }
}

/// Those of Row::file, read on first use.
template <class Row>
const QList<Row> &table()
{
    static const QList<Row> rows = readTable<Row>(QLatin1String(Row::file));
    return rows;
}

} // namespace tfb

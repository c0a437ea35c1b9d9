#pragma once

#include "base/Json.h"
#include "base/Lists.h"

namespace tfb {

QJsonArray tableRows(const QString &name);

/// The rows of resources/data/<Row::file>.json, read on first use.
template <class Row>
const QList<Row> &table()
{
    static const auto rows = fromJson<QList<Row>>(tableRows(QLatin1String(Row::file)));
    return rows;
}

/// The rows whose `releases` range holds the version.
template <class Row>
QList<Row> rowsFor(const Version &release)
{
    return filtered(table<Row>(), [&](const Row &row) { return within(release, row.releases); });
}

} // namespace tfb

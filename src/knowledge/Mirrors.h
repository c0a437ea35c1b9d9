#pragma once

#include "knowledge/Table.h"

namespace tfb {

/// Where else Bazel may look for an archive. Its checksum decides, so a mirror need not be trusted.
struct Mirrors
{
    static constexpr auto file = "mirrors";

    QString origin;     ///< how the address starts, without its scheme
    QStringList others; ///< each takes the place of that start

    static void describe(auto &self, auto &&field)
    {
        field("origin", self.origin);
        field("others", self.others);
    }
};

/// As Bazel's downloader reads it. The address that the source names is tried first.
inline QString downloaderConfig(const QList<Mirrors> &rows)
{
    QString text;
    for (const Mirrors &row : rows) {
        for (const QString &start : QStringList{row.origin} + row.others)
            text += "rewrite " + QString(row.origin).replace(".", "\\.") + "(.*) " + start + "$1\n";
    }
    return text;
}

} // namespace tfb

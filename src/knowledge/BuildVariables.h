#pragma once

#include "knowledge/Table.h"

#include <QRegularExpression>

namespace tfb {

/// Environment variables that builds are known to use. Any other may hold a secret, whatever it is called.
struct BuildVariables
{
    static constexpr auto file = "variables";

    QStringList names; ///< regular expressions

    static void describe(auto &self, auto &&field) { field("names", self.names); }
};

inline bool isBuildVariable(const QString &name)
{
    static const QRegularExpression known(
        QRegularExpression::anchoredPattern(mapped(table<BuildVariables>(), [](const BuildVariables &row) {
                                                return row.names.join(u'|');
                                            }).join(u'|')));
    return known.match(name).hasMatch();
}

} // namespace tfb

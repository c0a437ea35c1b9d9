#pragma once

#include "config/Keys.h"

#include <QJsonValue>

namespace tfb {

/// The one spelling of a value as people write it: "v2.3.1" gives "2.3.1", "SM_86" gives ["8.6"].
/// Null if it chooses nothing. Relative paths start from `folder`. Throws InputError.
QJsonValue canonicalValue(const KeyInfo &key, const QJsonValue &value, const QString &folder);

/// The candidate that takes the fewest edits to reach.
QString nearestWord(const QString &word, const QStringList &candidates);

} // namespace tfb

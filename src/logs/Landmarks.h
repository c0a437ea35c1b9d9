#pragma once

#include <QStringList>

namespace tfb {

/// Sets of lower-case words, each such that every match of the regular expression holds one of its words.
/// Looking for a rare one first is far quicker than running the expression over all the text.
/// Empty where none can be named for certain.
QList<QStringList> landmarksOf(const QString &pattern);

} // namespace tfb

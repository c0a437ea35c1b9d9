#pragma once

#include <QStringList>

#include <optional>

namespace tfb {

struct FilePlace
{
    QString path;
    int line = 0;
};

/// The existing file that a line of a log names as file:line, at the column if there are several.
/// The folders are tried in order, so that the user's own checkout comes before our copy of it.
std::optional<FilePlace> filePlaceIn(const QString &text, qsizetype column, const QStringList &folders);

} // namespace tfb

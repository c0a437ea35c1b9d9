#include "logs/FilePlace.h"

#include <QDir>
#include <QRegularExpression>

namespace tfb {

std::optional<FilePlace> filePlaceIn(const QString &text, qsizetype column, const QStringList &folders)
{
    static const QRegularExpression place(R"re((?<![\w./+-])([\w./+-]++)(?::|\(|", line )(\d{1,9}))re");
    static const QRegularExpression workspace("^/.*/toolchains/[^/]+/[^/]+/source/");
    std::optional<FilePlace> first;
    for (const auto &match : place.globalMatch(text)) {
        const QString named = match.captured(1);
        QStringList candidates;
        for (const QString &folder : folders)
            candidates << QDir(folder).filePath(QString(named).remove(workspace));
        if (named.startsWith(u'/'))
            candidates << named;
        const auto existing =
            std::ranges::find_if(candidates, [](const QString &path) { return QFileInfo(path).isFile(); });
        if (existing == candidates.end())
            continue;
        const FilePlace found{QDir::cleanPath(*existing), match.captured(2).toInt()};
        if (match.capturedStart() <= column && column <= match.capturedEnd())
            return found;
        if (!first)
            first = found;
    }
    return first;
}

} // namespace tfb

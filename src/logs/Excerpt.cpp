#include "logs/Excerpt.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"
#include "logs/Chunks.h"
#include "logs/LogText.h"

namespace tfb {

QString excerpt(const LogIndex &index, const RowMap &rows, TextPosition from, TextPosition to)
{
    QString text;
    qint64 bytesLeft = 64 * mebibyte;
    for (const RowMap::Run &run : rows.runsBetween(from.line, to.line)) {
        const qint64 start = index.offsetOf(run.first);
        const qint64 end = index.offsetOf(run.last + 1);
        bytesLeft -= end - start;
        if (bytesLeft < 0)
            throw InputError(Tr::tr("More than 64 MiB is selected. Save the log as a file instead."));
        int number = run.first;
        forEachChunk(*index.file(), start, end, [&](QByteArrayView chunk) {
            for (qsizetype position = 0; position < chunk.size(); ++number) {
                const QByteArrayView bytes = lineAround(chunk, position);
                position += bytes.size() + 1;
                QString line = displayText(bytes);
                if (number == to.line)
                    line.truncate(to.column);
                if (number == from.line)
                    line.remove(0, from.column);
                text += number == to.line ? line : line + u'\n';
            }
            return true;
        });
    }
    return text;
}

} // namespace tfb

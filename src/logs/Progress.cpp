#include "logs/Progress.h"

#include "logs/LogText.h"

#include <QRegularExpression>

namespace tfb {

std::optional<Progress> latestProgress(const LogFile &log, qint64 from)
{
    constexpr qint64 window = 256LL * 1024;
    static const QRegularExpression counter(R"(^_*\[([\d,]+) / ([\d,]+)\] ?(.*))");
    const QByteArrayList lines = log.read(std::max(from, log.size() - window), window).split('\n');
    for (auto line = lines.crbegin(); line != lines.crend(); ++line) {
        const QRegularExpressionMatch match = counter.match(displayText(*line));
        if (!match.hasMatch())
            continue;
        // With curses the count is followed by "2 actions running", and the actions stand below it.
        const QString below = line == lines.crbegin() ? QString() : displayText(*(line - 1));
        const bool listsActions = match.captured(3).endsWith(" running") && below.startsWith("    ");
        return Progress{match.captured(1).remove(u',').toInt(), match.captured(2).remove(u',').toInt(),
                        (listsActions ? below.trimmed() : match.captured(3)).left(200)};
    }
    return std::nullopt;
}

} // namespace tfb

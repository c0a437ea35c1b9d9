#include "logs/Progress.h"

#include "logs/LogText.h"

#include <QRegularExpression>

namespace tfb {

std::optional<Progress> latestProgress(const LogFile &log, qint64 from, const QString &pattern)
{
    constexpr qint64 window = 256LL * 1024;
    if (pattern.isEmpty())
        return std::nullopt;
    const QRegularExpression counter("\\A(?:" + pattern + u')');
    const QByteArrayList lines = log.read(std::max(from, log.size() - window), window).split('\n');
    QString below;
    for (auto line = lines.crbegin(); line != lines.crend(); ++line) {
        const QString text = displayText(*line);
        if (const auto match = counter.match(text + u'\n' + std::exchange(below, text)); match.hasMatch())
            return Progress{.done = match.captured(1).remove(u',').toInt(),
                            .total = match.captured(2).remove(u',').toInt(),
                            .activity = match.captured(3).left(200)};
    }
    return std::nullopt;
}

} // namespace tfb

#include "logs/Progress.h"

#include "logs/LogText.h"

#include <QRegularExpression>

namespace tfb {

std::optional<Progress> latestProgress(const LogFile &log, qint64 from)
{
    constexpr qint64 window = 256LL * 1024;
    static const QRegularExpression counter(R"(^\[([\d,]+) / ([\d,]+)\] ?(.*))");
    const QByteArrayList lines = log.read(std::max(from, log.size() - window), window).split('\n');
    for (auto line = lines.crbegin(); line != lines.crend(); ++line) {
        if (const auto match = counter.match(displayText(*line)); match.hasMatch())
            return Progress{match.captured(1).remove(u',').toInt(), match.captured(2).remove(u',').toInt(),
                            match.captured(3).left(200)};
    }
    return std::nullopt;
}

} // namespace tfb

#include "logs/CacheHits.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace tfb {

QString CacheHits::summary() const
{
    QStringList parts;
    for (const auto &[count, text] : {std::pair(remoteCache, Tr::tr("%1 from the remote cache")),
                                      {diskCache, Tr::tr("%1 from the disk cache")},
                                      {ranRemotely, Tr::tr("%1 run remotely")},
                                      {ranHere, Tr::tr("%1 run here")}}) {
        if (count > 0)
            parts << text.arg(count);
    }
    return parts.isEmpty() ? QString() : Tr::tr("Actions: %1").arg(parts.join(", "));
}

std::optional<CacheHits> latestCacheHits(const LogFile &log, qint64 from)
{
    constexpr qint64 window = 64LL * 1024;
    static const QRegularExpression summary(R"(INFO: \d+ process(?:es)?[:,] (.*)\.)");
    static const QRegularExpression part(R"((\d+) ([\w -]+))");
    const QString end = QString::fromUtf8(log.read(std::max(from, log.size() - window), window));
    QRegularExpressionMatch last;
    if (end.lastIndexOf(summary, &last) < 0)
        return std::nullopt;

    CacheHits hits;
    const QString parts = last.captured(1);
    for (const QRegularExpressionMatch &match : part.globalMatch(parts)) {
        const int count = match.capturedView(1).toInt();
        const QString how = match.captured(2);
        if (how == "remote cache hit")
            hits.remoteCache += count;
        else if (how == "disk cache hit")
            hits.diskCache += count;
        else if (how == "remote")
            hits.ranRemotely += count;
        else if (how != "internal" && how != "action cache hit")
            hits.ranHere += count;
    }
    return hits;
}

} // namespace tfb

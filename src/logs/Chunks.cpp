#include "logs/Chunks.h"

#include <cstring>

namespace tfb {
namespace {

qsizetype afterLastNewline(QByteArrayView text)
{
    const void *found =
        text.isEmpty() ? nullptr : ::memrchr(text.data(), '\n', static_cast<size_t>(text.size()));
    return found != nullptr ? static_cast<const char *>(found) - text.data() + 1 : 0;
}

qsizetype escapeLength(QByteArrayView text)
{
    const auto isIn = [&](qsizetype i, char low, char high) {
        return i < text.size() && text[i] >= low && text[i] <= high;
    };
    qsizetype end = 2;
    if (isIn(1, '[', '[')) {
        while (isIn(end, ' ', '?'))
            ++end;
        return end + (isIn(end, '@', '~') ? 1 : 0);
    }
    if (isIn(1, ']', ']')) { // a title or a link, ended by a bell or by another escape
        while (end < text.size() && text[end] != '\a' && text[end] != '\x1b' && text[end] != '\n')
            ++end;
        return end + (isIn(end, '\a', '\a') ? 1 : 0);
    }
    for (end = 1; isIn(end, ' ', '/');)
        ++end;
    return end + (isIn(end, '0', '~') ? 1 : 0);
}

} // namespace

void forEachChunk(const LogFile &log, qint64 from, qint64 to, const std::function<bool(QByteArrayView)> &take)
{
    constexpr qint64 usualSize = 256LL * 1024; // stays in the CPU's cache
    constexpr qint64 largestSize = 64 * usualSize;
    QByteArray buffer(usualSize, Qt::Uninitialized);
    while (from < to) {
        const qint64 count = log.readInto(buffer.data(), from, std::min<qint64>(buffer.size(), to - from));
        const QByteArrayView bytes(buffer.constData(), count);
        const qsizetype whole = count < buffer.size() ? count : afterLastNewline(bytes);
        if (whole == 0 && count > 0 && buffer.size() < largestSize) {
            buffer.resize(buffer.size() * 2);
            continue;
        }
        const QByteArrayView chunk = whole > 0 ? bytes.first(whole) : bytes;
        if (chunk.isEmpty() || !take(chunk))
            return;
        from += chunk.size();
    }
}

qint64 nextLineStart(const LogFile &log, qint64 position, qint64 limit)
{
    constexpr qint64 step = 64LL * 1024;
    for (; position < limit; position += step) {
        if (const qsizetype newline = log.read(position, step).indexOf('\n'); newline >= 0)
            return std::min(limit, position + newline + 1);
    }
    return limit;
}

qint64 endOfWholeLines(const LogFile &log, qint64 from)
{
    constexpr qint64 step = 64LL * 1024;
    for (qint64 end = log.size(); end > from; end -= step) {
        const qint64 start = std::max(from, end - step);
        if (const qsizetype newline = log.read(start, end - start).lastIndexOf('\n'); newline >= 0)
            return start + newline + 1;
    }
    return from;
}

QByteArrayView lineAround(QByteArrayView chunk, qsizetype position)
{
    const qsizetype start = afterLastNewline(chunk.first(position));
    const qsizetype end = chunk.indexOf('\n', position);
    return chunk.sliced(start, (end < 0 ? chunk.size() : end) - start);
}

QByteArrayView withoutEscapes(QByteArrayView text, QByteArray &storage)
{
    if (constexpr QByteArrayView byteOrderMark("\xEF\xBB\xBF"); text.startsWith(byteOrderMark))
        text = text.sliced(byteOrderMark.size());
    qsizetype escape = text.indexOf('\x1b');
    qsizetype carriageReturn = text.indexOf('\r');
    if (escape < 0 && carriageReturn < 0)
        return text;
    storage.resize(0);
    qsizetype done = 0;
    while (escape >= 0 || carriageReturn >= 0) {
        const bool isEscape = carriageReturn < 0 || (escape >= 0 && escape < carriageReturn);
        const qsizetype position = isEscape ? escape : carriageReturn;
        const bool endsLine =
            position + 1 == text.size() || text[position + 1] == '\n' || text[position + 1] == '\r';
        storage.append(text.sliced(done, position - done + (isEscape || endsLine ? 0 : 1)));
        done = position + (isEscape ? escapeLength(text.sliced(position)) : 1);
        if (escape >= 0 && escape < done)
            escape = text.indexOf('\x1b', done);
        if (carriageReturn >= 0 && carriageReturn < done)
            carriageReturn = text.indexOf('\r', done);
    }
    return storage.append(text.sliced(done));
}

} // namespace tfb

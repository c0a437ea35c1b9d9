#pragma once

#include "logs/LogFile.h"

#include <functional>

namespace tfb {

/// Reads from `from` to `to` in pieces that end with a whole line, until `take` returns false.
/// Only a line of more than 16 MiB is cut.
void forEachChunk(const LogFile &log, qint64 from, qint64 to,
                  const std::function<bool(QByteArrayView)> &take);

/// Just after the first newline at or after the position, but at most `limit`.
qint64 nextLineStart(const LogFile &log, qint64 position, qint64 limit);
/// Just after the last newline that follows `from`, or `from` if there is none.
qint64 endOfWholeLines(const LogFile &log, qint64 from);

/// The line around a position, without its newline.
QByteArrayView lineAround(QByteArrayView chunk, qsizetype position);

/// The text without byte-order mark, colour codes and line-end returns, in `storage` if there were any. Lines
/// stay in their places.
QByteArrayView withoutEscapes(QByteArrayView text, QByteArray &storage);

} // namespace tfb

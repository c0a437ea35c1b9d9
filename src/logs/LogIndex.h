#pragma once

#include "logs/LogFile.h"

#include <memory>

namespace tfb {

/// Finds the lines of a log, whose text stays on disk. It keeps one number for each 16 KiB, so a gigabyte
/// costs half a megabyte and any line is one small read away. A copy is a cheap snapshot for another thread.
/// Lines count from 0.
class LogIndex
{
public:
    LogIndex() = default;
    /// Knows no lines until it is extended. Throws InputError.
    explicit LogIndex(const QString &path);

    /// Takes in up to `budget` more bytes, and starts afresh if the file was truncated or replaced.
    /// Returns whether anything changed.
    bool extend(qint64 budget = std::numeric_limits<qint64>::max());

    const LogFile *file() const { return m_file.get(); }
    qint64 size() const { return m_size; }
    /// An unfinished last line counts.
    qint64 lineCount() const { return m_newlines + (m_endsInsideLine ? 1 : 0); }

    /// The end of the indexed part, for a line after the last.
    qint64 offsetOf(qint64 line) const;
    /// How many newlines come before the offset.
    qint64 lineAt(qint64 offset) const;
    /// As it should be shown; cut after `limit` bytes.
    QString line(qint64 number, qint64 limit = 1024LL * 1024) const;

private:
    std::shared_ptr<const LogFile> m_file;
    QList<qint64> m_newlinesBeforeBlock;
    qint64 m_size = 0;
    qint64 m_newlines = 0;
    bool m_endsInsideLine = false;
};

qint64 countNewlines(QByteArrayView bytes);

} // namespace tfb

#pragma once

#include "logs/LogFile.h"

#include <functional>
#include <memory>

#include <QList>

struct hs_database;

namespace tfb {

struct Query
{
    QString text;
    bool isRegex = false;
    bool caseSensitive = false;

    /// As a regular expression.
    QString pattern() const;
    bool operator==(const Query &other) const = default;
};

/// Finds the lines of a log that match, as they look without their colour codes. It runs on Hyperscan, in
/// time that grows only with the size of the log, so no pattern can hang it; in exchange it has no
/// back-references or look-around. Offsets must be the starts of lines. Safe to use from several threads.
class Search
{
public:
    /// The empty query matches every line. Throws InputError for a pattern that cannot be used.
    explicit Search(const Query &query);

    /// Uses every core.
    qint64 count(const LogFile &log, qint64 from, qint64 to) const;
    /// Hands over the matching lines in order, several at a time, each with its newline.
    void forEachLine(const LogFile &log, qint64 from, qint64 to,
                     const std::function<void(QByteArrayView)> &take) const;
    /// The numbers of the matching lines, counting from 0 at `from`. Uses every core.
    QList<qint64> lineNumbers(const LogFile &log, qint64 from, qint64 to) const;

private:
    class Scanner;

    using Database = std::shared_ptr<hs_database>;

    Database m_database; ///< null: every line matches
    QList<Database> m_landmarks;
};

} // namespace tfb

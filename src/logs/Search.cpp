#include "logs/Search.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Parallel.h"
#include "base/Tr.h"
#include "logs/Chunks.h"
#include "logs/LogIndex.h"

#include <QRegularExpression>
#include <QThread>

#include <hs.h>
#include <numeric>

namespace tfb {
namespace {

struct Span
{
    qint64 from;
    qint64 to;
};

QList<Span> spansForThreads(const LogFile &log, qint64 from, qint64 to)
{
    const qint64 share = std::max(2 * mebibyte, (to - from) / std::min(8, QThread::idealThreadCount()));
    QList<Span> spans;
    for (; from < to; from = spans.last().to)
        spans << Span{from, nextLineStart(log, from + share, to)};
    return spans;
}

} // namespace

/// One thread's pass over a part of the log.
class Search::Scanner
{
public:
    explicit Scanner(const hs_database *database)
        : m_database(database)
    {
        hs_scratch *scratch = nullptr;
        if (database != nullptr)
            hs_alloc_scratch(database, &scratch);
        m_scratch.reset(scratch);
    }

    /// Calls `take` with each chunk's text and those of its lines that match.
    void scan(const LogFile &log, Span span,
              const std::function<void(QByteArrayView, const QList<QByteArrayView> &)> &take)
    {
        forEachChunk(log, span.from, span.to, [&](QByteArrayView chunk) {
            const QByteArrayView text = withoutEscapes(chunk, m_storage);
            m_lines.resize(0);
            for (qsizetype position = 0; position < text.size();) {
                const qsizetype end = firstMatchEnd(text.sliced(position));
                if (end < 0)
                    break;
                // A match may have run over a newline, so it counts only if its last line matches alone.
                const QByteArrayView line = lineAround(text, position + std::max<qsizetype>(0, end - 1));
                const bool isFirstLine = line.data() == text.data() + position && end <= line.size();
                if (isFirstLine || firstMatchEnd(line) >= 0)
                    m_lines << line;
                position = line.end() - text.data() + 1;
            }
            take(text, m_lines);
            return true;
        });
    }

private:
    qsizetype firstMatchEnd(QByteArrayView text)
    {
        if (m_database == nullptr)
            return 0;
        qsizetype end = -1;
        const auto stopAtFirst = [](unsigned, unsigned long long, unsigned long long to, unsigned,
                                    void *context) {
            *static_cast<qsizetype *>(context) = static_cast<qsizetype>(to);
            return 1;
        };
        hs_scan(m_database, text.data(), static_cast<unsigned>(text.size()), 0, m_scratch.get(), stopAtFirst,
                &end);
        return end;
    }

    const hs_database *m_database;
    std::unique_ptr<hs_scratch, hs_error_t (*)(hs_scratch *)> m_scratch{nullptr, hs_free_scratch};
    QByteArray m_storage;
    QList<QByteArrayView> m_lines;
};

QString Query::pattern() const
{
    // Not QRegularExpression::escape(), whose backslash before a letter outside ASCII Hyperscan refuses.
    static const QRegularExpression special(R"(([\\^$.|?*+()\[\]{}]))");
    return isRegex ? text : QString(text).replace(special, R"(\\1)");
}

Search::Search(const Query &query)
{
    const QString pattern = query.pattern();
    const QRegularExpression check(pattern);
    if (!check.isValid())
        throw InputError(Tr::tr("The pattern cannot be used: %1").arg(check.errorString()));
    if (check.match(QString()).hasMatch() && check.match("\x01").hasMatch() && !pattern.contains(u'$'))
        return;

    const bool isAscii = std::ranges::all_of(pattern, [](QChar letter) { return letter.unicode() < 0x80; });
    const unsigned flags = HS_FLAG_MULTILINE | HS_FLAG_ALLOWEMPTY
                           | (query.caseSensitive ? 0 : HS_FLAG_CASELESS) | (isAscii ? 0 : HS_FLAG_UTF8);
    hs_database *database = nullptr;
    hs_compile_error *problem = nullptr;
    if (hs_compile(pattern.toUtf8().constData(), flags, HS_MODE_BLOCK, nullptr, &database, &problem)
        != HS_SUCCESS) {
        const QString cause = QString::fromUtf8(problem->message);
        hs_free_compile_error(problem);
        throw InputError(Tr::tr("The pattern cannot be used: %1").arg(cause));
    }
    m_database.reset(database, hs_free_database);
}

qint64 Search::count(const LogFile &log, qint64 from, qint64 to) const
{
    const QList<qint64> counts = mappedInParallel(spansForThreads(log, from, to), [&](const Span &span) {
        qint64 count = 0;
        Scanner(m_database.get()).scan(log, span, [&](QByteArrayView, const QList<QByteArrayView> &lines) {
            count += lines.size();
        });
        return count;
    });
    return std::reduce(counts.begin(), counts.end());
}

void Search::forEachLine(const LogFile &log, qint64 from, qint64 to,
                         const std::function<void(QByteArrayView)> &take) const
{
    Scanner(m_database.get()).scan(log, {from, to}, [&](QByteArrayView, const QList<QByteArrayView> &lines) {
        QByteArray together;
        for (const QByteArrayView line : lines)
            together.append(line).append('\n');
        take(together);
    });
}

QList<qint64> Search::lineNumbers(const LogFile &log, qint64 from, qint64 to) const
{
    struct Part
    {
        QList<qint64> numbers;
        qint64 newlines = 0;
    };
    const QList<Part> parts = mappedInParallel(spansForThreads(log, from, to), [&](const Span &span) {
        Part part;
        Scanner(m_database.get())
            .scan(log, span, [&](QByteArrayView text, const QList<QByteArrayView> &lines) {
                const char *counted = text.begin();
                for (const QByteArrayView line : lines) {
                    part.newlines += countNewlines({std::exchange(counted, line.begin()), line.begin()});
                    part.numbers << part.newlines;
                }
                part.newlines += countNewlines({counted, text.end()});
            });
        return part;
    });
    QList<qint64> numbers;
    qint64 before = 0;
    for (const Part &part : parts) {
        for (const qint64 number : part.numbers)
            numbers << before + number;
        before += part.newlines;
    }
    return numbers;
}

} // namespace tfb

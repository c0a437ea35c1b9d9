#include "logs/Search.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Lists.h"
#include "base/Parallel.h"
#include "base/Tr.h"
#include "logs/Chunks.h"
#include "logs/Landmarks.h"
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

std::shared_ptr<hs_database> compiled(const QString &pattern, unsigned flags)
{
    hs_database *database = nullptr;
    hs_compile_error *problem = nullptr;
    if (hs_compile(pattern.toUtf8().constData(), flags, HS_MODE_BLOCK, nullptr, &database, &problem)
        != HS_SUCCESS) {
        const QString cause = QString::fromUtf8(problem->message);
        hs_free_compile_error(problem);
        throw InputError(Tr::tr("The pattern cannot be used: %1").arg(cause));
    }
    return {database, hs_free_database};
}

} // namespace

/// One thread's pass over a part of the log.
class Search::Scanner
{
public:
    explicit Scanner(const Search &search)
        : m_search(search)
    {
        hs_scratch *scratch = nullptr;
        for (const Database &database : search.m_landmarks + QList{search.m_database}) {
            if (database)
                hs_alloc_scratch(database.get(), &scratch);
        }
        m_scratch.reset(scratch);
    }

    /// Calls `take` with each chunk's text and those of its lines that match.
    void scan(const LogFile &log, Span span,
              const std::function<void(QByteArrayView, const QList<QByteArrayView> &)> &take)
    {
        const hs_database *exact = m_search.m_database.get();
        const hs_database *finder = exact;
        int chunks = 0;
        forEachChunk(log, span.from, span.to, [&](QByteArrayView chunk) {
            const QByteArrayView text = withoutEscapes(chunk, m_storage);
            // Now and then, since what is rare in one part of a log is common in another.
            if (chunks++ % 64 == 0)
                finder = bestFinderFor(text.first(std::min<qsizetype>(text.size(), 65'536)));
            m_lines.resize(0);
            for (qsizetype position = 0; position < text.size();) {
                const qsizetype end = firstMatchEnd(finder, text.sliced(position));
                if (end < 0)
                    break;
                // A match may have run over a newline, so it counts only if its last line matches alone.
                const QByteArrayView line = lineAround(text, position + std::max<qsizetype>(0, end - 1));
                const bool isFirstLine = line.data() == text.data() + position && end <= line.size();
                if ((isFirstLine && finder == exact) || firstMatchEnd(exact, line) >= 0)
                    m_lines << line;
                position = line.end() - text.data() + 1;
            }
            take(text, m_lines);
            return true;
        });
    }

private:
    /// The landmark that is rarest in the sample, or the pattern itself if all are common.
    const hs_database *bestFinderFor(QByteArrayView sample)
    {
        constexpr qsizetype leastBytesPerHit = 2000;
        const auto count = [](unsigned, unsigned long long, unsigned long long, unsigned, void *hits) {
            ++*static_cast<qsizetype *>(hits);
            return 0;
        };
        const hs_database *best = m_search.m_database.get();
        qsizetype fewest = sample.size() / leastBytesPerHit;
        for (const Database &landmark : m_search.m_landmarks) {
            qsizetype hits = 0;
            hs_scan(landmark.get(), sample.data(), static_cast<unsigned>(sample.size()), 0, m_scratch.get(),
                    count, &hits);
            if (hits < fewest)
                std::tie(best, fewest) = std::pair(landmark.get(), hits);
        }
        return best;
    }

    qsizetype firstMatchEnd(const hs_database *database, QByteArrayView text)
    {
        if (database == nullptr)
            return 0;
        qsizetype end = -1;
        const auto stopAtFirst = [](unsigned, unsigned long long, unsigned long long to, unsigned,
                                    void *context) {
            *static_cast<qsizetype *>(context) = static_cast<qsizetype>(to);
            return 1;
        };
        hs_scan(database, text.data(), static_cast<unsigned>(text.size()), 0, m_scratch.get(), stopAtFirst,
                &end);
        return end;
    }

    const Search &m_search;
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
                           | (query.caseSensitive ? 0 : HS_FLAG_CASELESS)
                           | (isAscii && !query.isRegex ? 0 : HS_FLAG_UTF8);
    m_database = compiled(pattern, flags);
    if (!query.isRegex || Query{query.text}.pattern() == pattern)
        return;
    for (const QStringList &words : landmarksOf(pattern)) {
        const QStringList literals = mapped(words, [](const QString &word) { return Query{word}.pattern(); });
        m_landmarks << compiled(literals.join(u'|'), HS_FLAG_CASELESS);
    }
}

qint64 Search::count(const LogFile &log, qint64 from, qint64 to) const
{
    const QList<qint64> counts = mappedInParallel(spansForThreads(log, from, to), [&](const Span &span) {
        qint64 count = 0;
        Scanner(*this).scan(
            log, span, [&](QByteArrayView, const QList<QByteArrayView> &lines) { count += lines.size(); });
        return count;
    });
    return std::reduce(counts.begin(), counts.end());
}

void Search::forEachLine(const LogFile &log, qint64 from, qint64 to,
                         const std::function<void(QByteArrayView)> &take) const
{
    Scanner(*this).scan(log, {from, to}, [&](QByteArrayView, const QList<QByteArrayView> &lines) {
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
        Scanner(*this).scan(log, span, [&](QByteArrayView text, const QList<QByteArrayView> &lines) {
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

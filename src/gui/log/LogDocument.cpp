#include "gui/log/LogDocument.h"

#include "base/Files.h"
#include "logs/Chunks.h"
#include "logs/Diagnose.h"

namespace tfb::gui {

LogDocument::LogDocument(QObject *parent)
    : QObject(parent)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &LogDocument::startSlice);
}

void LogDocument::open(const QString &path)
{
    if (std::exchange(m_path, path) == path)
        return;
    m_index = {};
    m_errors = {};
    m_matches = {};
    refilter();
    emit restarted();
    startSlice();
}

void LogDocument::setQuery(const Query &query)
{
    if (std::exchange(m_query, query) == query)
        return;
    m_matches = {};
    m_problem.clear();
    startSlice();
    refilter();
}

void LogDocument::setFilter(Filter filter, int context)
{
    m_filter = filter;
    m_context = context;
    refilter();
}

void LogDocument::setWatching(bool watching)
{
    if (std::exchange(m_watching, watching) != watching && watching)
        startSlice();
}

void LogDocument::refilter()
{
    const bool showsAll = m_filter == Filter::None || (m_filter == Filter::Matches && m_query.text.isEmpty());
    m_rows = showsAll ? RowMap() : RowMap(m_context);
    m_rows.setLineCount(static_cast<int>(m_index.lineCount()));
    if (!showsAll) {
        for (const int line : m_filter == Filter::Errors ? errors() : matches())
            m_rows.add(line);
    }
    emit changed();
}

bool LogDocument::advance(Scan &scan, const LogIndex &index)
{
    if (!scan.search || scan.bytesSeen == index.size())
        return false;
    const qint64 from = index.offsetOf(scan.nextLine);
    // The first slice is small, since the next key that is typed throws it away.
    const qint64 to = nextLineStart(*index.file(), from + (from == 0 ? 64 : 256) * mebibyte, index.size());
    for (const qint64 number : scan.search->lineNumbers(*index.file(), from, to))
        scan.lines << scan.nextLine + static_cast<int>(number);
    scan.nextLine = static_cast<int>(index.lineAt(to));
    scan.bytesSeen = to;
    return true;
}

LogDocument::Slice LogDocument::work(Slice slice, const QString &path, const Query &query)
{
    if (slice.index.file() == nullptr) {
        // Just enough for the first screen.
        slice.index = LogIndex(path);
        slice.foundWork = slice.index.extend(mebibyte);
        return slice;
    }
    const LogIndex before = slice.index;
    slice.foundWork = slice.index.extend(256 * mebibyte);
    if (slice.index.file() != before.file())
        return {.index = slice.index, .foundWork = true};

    static const auto errorSearch = std::make_shared<const Search>(Query{errorLinePattern(), true, true});
    slice.errors.search = errorSearch;
    try {
        if (!slice.matches.search && !query.text.isEmpty())
            slice.matches.search = std::make_shared<const Search>(query);
    } catch (const InputError &problem) {
        slice.problem = problem.message().text();
    }
    // What the user waits for comes first.
    const bool searched = advance(slice.matches, slice.index);
    const bool mayLookForErrors = slice.index.size() - before.size() < 256 * mebibyte
                                  && (!searched || slice.matches.bytesSeen == slice.index.size());
    slice.foundWork |= searched;
    slice.foundWork |= mayLookForErrors && advance(slice.errors, slice.index);
    return slice;
}

void LogDocument::startSlice()
{
    m_timer.stop();
    if (m_path.isEmpty())
        return;
    m_caughtUp = false;
    // The lists stay here: the worker returns only what it adds.
    const auto position = [](const Scan &scan) {
        return Scan{scan.search, scan.nextLine, scan.bytesSeen, {}};
    };
    const Slice start{m_index, position(m_errors), position(m_matches), m_problem};
    const Query query = m_problem.isEmpty() ? m_query : Query();
    m_worker.run([start, path = m_path, query] { return work(start, path, query); },
                 [this](const Slice &slice) { adopt(slice); },
                 [this](const QString &message) {
                     m_problem = message;
                     emit changed();
                 });
}

void LogDocument::merge(Scan &scan, const Scan &progress, Filter fedFilter)
{
    const bool searchedAgain = progress.bytesSeen != scan.bytesSeen && !scan.lines.isEmpty()
                               && scan.lines.constLast() >= scan.nextLine;
    const bool lostItsMatch = searchedAgain && progress.lines.value(0, -1) != scan.lines.constLast();
    if (searchedAgain)
        scan.lines.removeLast();
    scan.lines += progress.lines;
    scan.search = progress.search;
    scan.nextLine = progress.nextLine;
    scan.bytesSeen = progress.bytesSeen;
    if (m_filter != fedFilter || !m_rows.isFiltered())
        return;
    if (lostItsMatch) {
        refilter();
        return;
    }
    for (const int line : progress.lines)
        m_rows.add(line);
}

void LogDocument::adopt(const Slice &slice)
{
    const bool isAnotherFile = m_index.file() != nullptr && slice.index.file() != m_index.file();
    const bool hasNews = slice.foundWork || slice.problem != m_problem;
    m_index = slice.index;
    m_problem = slice.problem;
    if (isAnotherFile) {
        m_errors = {};
        m_matches = {};
        refilter();
        emit restarted();
    }
    m_rows.setLineCount(static_cast<int>(m_index.lineCount()));
    merge(m_errors, slice.errors, Filter::Errors);
    merge(m_matches, slice.matches, Filter::Matches);

    const auto isDone = [this](const Scan &scan) { return scan.bytesSeen == m_index.size(); };
    m_caughtUp = isDone(m_errors) && (m_query.text.isEmpty() || !m_problem.isEmpty() || isDone(m_matches));
    if (hasNews)
        emit changed();
    if (!m_caughtUp)
        startSlice();
    else if (m_watching)
        m_timer.start(slice.foundWork ? 30 : 200);
}

} // namespace tfb::gui

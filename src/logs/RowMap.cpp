#include "logs/RowMap.h"

namespace tfb {

RowMap::RowMap(int context)
    : m_context(context)
{
}

void RowMap::add(int line)
{
    const int first = std::max(0, line - m_context);
    if (m_runs.isEmpty()) {
        m_runs << Run{first, line + m_context, 0};
    } else if (Run &last = m_runs.last(); first <= last.last + 1) {
        last.last = line + m_context;
    } else {
        m_runs << Run{first, line + m_context, last.rowsBefore + last.last - last.first + 1};
    }
}

int RowMap::rowCount() const
{
    if (!isFiltered())
        return m_lineCount;
    // The last run's context may reach lines that are not written yet.
    return m_runs.isEmpty() ? 0
                            : m_runs.last().rowsBefore + std::min(m_runs.last().last, m_lineCount - 1)
                                  - m_runs.last().first + 1;
}

int RowMap::lineAt(int row) const
{
    if (m_runs.isEmpty())
        return row;
    const Run &run = *std::prev(std::ranges::upper_bound(m_runs, std::max(0, row), {}, &Run::rowsBefore));
    return run.first + row - run.rowsBefore;
}

int RowMap::rowOf(int line) const
{
    if (!isFiltered())
        return line;
    const auto run = std::ranges::lower_bound(m_runs, line, {}, &Run::last);
    return run == m_runs.end() ? rowCount() : run->rowsBefore + std::max(0, line - run->first);
}

QList<RowMap::Run> RowMap::runsBetween(int first, int last) const
{
    if (!isFiltered())
        return {{first, last, first}};
    QList<Run> runs;
    for (auto run = std::ranges::lower_bound(m_runs, first, {}, &Run::last);
         run != m_runs.end() && run->first <= last; ++run)
        runs << Run{std::max(first, run->first), std::min(last, run->last), run->rowsBefore};
    return runs;
}

} // namespace tfb

#pragma once

#include <QList>

namespace tfb {

/// Which lines a view shows: all of them, or chosen ones with some context. It keeps runs, not rows.
class RowMap
{
public:
    struct Run
    {
        int first = 0;
        int last = 0;
        int rowsBefore = 0;
    };

    /// Shows every line.
    RowMap() = default;
    /// Shows nothing until lines are added.
    explicit RowMap(int context);

    bool isFiltered() const { return m_context >= 0; }
    void setLineCount(int count) { m_lineCount = count; }
    /// Lines must come in order.
    void add(int line);

    int rowCount() const;
    int lineAt(int row) const;
    /// For a hidden line, the row of the next that is shown.
    int rowOf(int line) const;
    /// The shown lines from `first` to `last`.
    QList<Run> runsBetween(int first, int last) const;

private:
    int m_context = -1;
    int m_lineCount = 0;
    QList<Run> m_runs;
};

} // namespace tfb

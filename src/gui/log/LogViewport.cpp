#include "gui/log/LogViewport.h"

namespace tfb::gui {
namespace {

int cellsOf(QChar letter)
{
    constexpr char16_t firstWideLetter = 0x2e80;
    if (letter.isLowSurrogate())
        return 0;
    if (letter == u'\t')
        return 4;
    return letter.unicode() >= firstWideLetter ? 2 : 1;
}

} // namespace

LogViewport::LogViewport(const LogDocument &document)
    : m_document(document)
{
}

void LogViewport::resize(int columns, int height)
{
    m_columns = std::max(4, columns);
    m_height = std::max(1, height);
}

void LogViewport::setWrapping(bool wrapping)
{
    m_wrapping = wrapping;
    m_top.piece = 0;
}

QString LogViewport::textOf(int line) const
{
    if (!m_texts.contains(line)) {
        if (m_texts.size() > 4LL * m_height)
            m_texts.clear();
        m_texts.insert(line, m_document.index().line(line));
    }
    return m_texts.value(line);
}

QList<int> LogViewport::pieceStarts(int row) const
{
    if (!m_wrapping)
        return {m_firstColumn};
    const QString text = textOf(m_document.rows().lineAt(row));
    QList<int> starts{0};
    for (int position = 0, used = 0; position < text.size(); ++position) {
        const int cells = cellsOf(text[position]);
        if (used + cells > m_columns) {
            starts << position;
            used = 0;
        }
        used += cells;
    }
    return starts;
}

LogViewport::Spot LogViewport::moved(Spot spot, int pieces) const
{
    const auto count = [this](int row) { return static_cast<int>(pieceStarts(row).size()); };
    const int lastRow = m_document.rows().rowCount() - 1;
    spot.piece += pieces;
    while (spot.piece < 0 && spot.row > 0)
        spot.piece += count(--spot.row);
    while (spot.row < lastRow && spot.piece >= count(spot.row))
        spot.piece -= count(spot.row++);
    return {spot.row, std::max(0, spot.piece)};
}

LogViewport::Spot LogViewport::end() const
{
    return moved({m_document.rows().rowCount(), 0}, -m_height);
}

void LogViewport::scrollToRow(int row)
{
    m_top = std::min(Spot{std::max(0, row), 0}, end());
}

void LogViewport::scrollBy(int pieces)
{
    m_top = std::min(moved(m_top, pieces), end());
}

QList<LogViewport::Piece> LogViewport::pieces() const
{
    // One more than fits, for the row that is cut off at the bottom.
    QList<Piece> pieces;
    for (Spot spot = m_top; spot.row < m_document.rows().rowCount() && pieces.size() <= m_height;
         spot = {spot.row + 1, 0}) {
        const int line = m_document.rows().lineAt(spot.row);
        const QString text = textOf(line);
        const QList<int> starts = pieceStarts(spot.row);
        for (int i = spot.piece; i < starts.size() && pieces.size() <= m_height; ++i)
            pieces << Piece{line, starts[i],
                            text.mid(starts[i], starts.value(i + 1, starts[i] + m_columns + 1) - starts[i]),
                            i == 0};
    }
    return pieces;
}

} // namespace tfb::gui

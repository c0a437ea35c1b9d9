#include "gui/log/LogView.h"

#include "gui/common/Look.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace tfb::gui {

LogView::LogView(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    zoom(0);
    viewport()->setCursor(Qt::IBeamCursor);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&m_document, &LogDocument::changed, this, [this] {
        m_viewport.forgetText();
        // With another filter, the same line is another row.
        if (const int row = m_document.rows().rowOf(m_topLine); row != m_viewport.topRow())
            m_viewport.scrollToRow(row);
        refresh();
    });
    connect(&m_document, &LogDocument::restarted, this, [this] {
        m_anchor = m_cursor = {};
        m_topLine = 0;
        m_following = true;
        horizontalScrollBar()->setRange(0, 0);
    });
}

int LogView::gutterWidth() const
{
    return fontMetrics().horizontalAdvance(
        QString::number(std::max<qint64>(999, m_document.index().lineCount())) + "00");
}

int LogView::currentLine() const
{
    const QList<LogViewport::Piece> pieces = m_viewport.pieces();
    const bool isInView =
        pieces.isEmpty() || (pieces.first().line <= m_cursor.line && m_cursor.line <= pieces.last().line);
    return isInView ? m_cursor.line : pieces.first().line;
}

void LogView::refresh()
{
    const QScopedValueRollback guard(m_movingBars, true);
    const qreal cellWidth = QFontMetricsF(font()).horizontalAdvance(u'0');
    m_viewport.resize(static_cast<int>((viewport()->width() - gutterWidth()) / cellWidth),
                      viewport()->height() / fontMetrics().lineSpacing());
    if (m_following)
        m_viewport.scrollToEnd();
    verticalScrollBar()->setRange(0, m_viewport.lastTopRow());
    verticalScrollBar()->setPageStep(m_viewport.height());
    verticalScrollBar()->setValue(m_viewport.topRow());

    int widest = m_viewport.columns() + horizontalScrollBar()->value();
    for (const LogViewport::Piece &piece : m_viewport.pieces())
        widest = std::max(widest, static_cast<int>(m_viewport.textOf(piece.line).size()));
    horizontalScrollBar()->setRange(0, m_viewport.isWrapping() ? 0 : widest - m_viewport.columns());
    horizontalScrollBar()->setPageStep(m_viewport.columns());
    horizontalScrollBar()->setSingleStep(4);
    m_viewport.setFirstColumn(horizontalScrollBar()->value());
    viewport()->update();
}

void LogView::scrolled()
{
    m_following = m_viewport.isAtEnd();
    m_topLine = m_document.rows().lineAt(m_viewport.topRow());
    refresh();
}

void LogView::goToLine(int line)
{
    m_anchor = m_cursor = {line, 0};
    m_viewport.scrollToRow(m_document.rows().rowOf(line));
    if (!m_viewport.isAtEnd())
        m_viewport.scrollBy(-m_viewport.height() / 3);
    scrolled();
    // The line may not be indexed yet.
    if (line >= m_document.index().lineCount()) {
        m_following = false;
        m_topLine = line;
    }
}

void LogView::selectAll()
{
    m_anchor = {};
    m_cursor = {static_cast<int>(m_document.index().lineCount()), 0};
    viewport()->update();
}

void LogView::setWrapping(bool wrapping)
{
    m_viewport.setWrapping(wrapping);
    setHorizontalScrollBarPolicy(wrapping ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    refresh();
}

void LogView::zoom(int step)
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (step != 0)
        fixed.setPointSize(std::clamp(font().pointSize() + step, 5, 40));
    setFont(fixed);
}

void LogView::layOut(QTextLayout &layout, const LogViewport::Piece &piece)
{
    if (!m_painter)
        m_painter.emplace().setPalette(palette());
    RowPainter::Formats formats = m_painter->syntaxOf(m_viewport.textOf(piece.line));
    for (QTextLayout::FormatRange &range : formats)
        range.start -= piece.start;
    formats.removeIf([&](const QTextLayout::FormatRange &range) {
        return range.start + range.length <= 0 || range.start >= piece.text.size();
    });
    m_painter->setQuery(m_document.query());
    if (std::ranges::binary_search(m_document.matches(), piece.line))
        formats += m_painter->matchesIn(piece.text);

    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(fontMetrics().horizontalAdvance("0000"));
    layout.setText(piece.text);
    layout.setFont(font());
    layout.setTextOption(option);
    layout.setFormats(formats);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
}

void LogView::paintPiece(QPainter &painter, const LogViewport::Piece &piece, int top)
{
    const QRect row(0, top, viewport()->width(), fontMetrics().lineSpacing());
    const QColor base = palette().color(QPalette::Base);
    if (piece.line == m_cursor.line && (m_cursor.line > 0 || hasFocus()))
        painter.fillRect(row, blend(base, palette().color(QPalette::Highlight), 0.2));
    else if (std::ranges::binary_search(m_document.errors(), piece.line))
        painter.fillRect(row, blend(base, colourOf(Severity::Error), 0.1));
    if (piece.beginsLine) {
        painter.setPen(blend(base, palette().color(QPalette::Text), 0.5));
        painter.drawText(QRect(0, top, gutterWidth() - fontMetrics().horizontalAdvance(u'0'), row.height()),
                         Qt::AlignRight, QString::number(piece.line + 1));
    }

    const auto columnIn = [&](TextPosition position) {
        const int length = static_cast<int>(piece.text.size());
        if (position.line == piece.line)
            return std::clamp(position.column - piece.start, 0, length);
        return position.line < piece.line ? 0 : length;
    };
    QTextLayout::FormatRange selected{
        columnIn(selection().first), columnIn(selection().second) - columnIn(selection().first), {}};
    selected.format.setBackground(palette().highlight());
    selected.format.setForeground(palette().highlightedText());
    QTextLayout layout;
    layOut(layout, piece);
    painter.setPen(palette().color(QPalette::Text));
    layout.draw(&painter, QPointF(gutterWidth(), top),
                selected.length > 0 ? QList{selected} : RowPainter::Formats());
}

void LogView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    int top = 0;
    for (const LogViewport::Piece &piece : m_viewport.pieces())
        paintPiece(painter, piece, std::exchange(top, top + fontMetrics().lineSpacing()));
}

void LogView::resizeEvent(QResizeEvent *)
{
    refresh();
}

void LogView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        m_painter.reset();
    if (event->type() == QEvent::FontChange)
        refresh();
    QAbstractScrollArea::changeEvent(event);
}

void LogView::scrollContentsBy(int, int dy)
{
    if (m_movingBars)
        return;
    if (dy != 0 && verticalScrollBar()->value() == verticalScrollBar()->maximum())
        m_viewport.scrollToEnd();
    else if (dy != 0)
        m_viewport.scrollToRow(verticalScrollBar()->value());
    scrolled();
}

void LogView::wheelEvent(QWheelEvent *event)
{
    constexpr int anglePerRow = 40;
    const QPoint angle = event->angleDelta();
    if (std::abs(angle.x()) >= std::abs(angle.y())) {
        QAbstractScrollArea::wheelEvent(event);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoom(angle.y() > 0 ? 1 : -1);
    } else {
        // By pieces rather than by the bar's rows, since one wrapped line can be longer than the screen.
        m_wheelRemainder += angle.y();
        m_viewport.scrollBy(-m_wheelRemainder / anglePerRow);
        m_wheelRemainder %= anglePerRow;
        scrolled();
    }
}

void LogView::moveCursorBy(int rows, bool selecting)
{
    const RowMap &map = m_document.rows();
    const int row = std::clamp(map.rowOf(currentLine()) + rows, 0, std::max(0, map.rowCount() - 1));
    const bool staysOnLast = rows > 0 && map.lineAt(row) == m_cursor.line;
    m_cursor = {map.lineAt(row),
                selecting && staysOnLast ? static_cast<int>(m_viewport.textOf(m_cursor.line).size()) : 0};
    if (!selecting)
        m_anchor = m_cursor;
    const int lastShown = m_viewport.pieces().value(m_viewport.height() - 1, {.line = m_cursor.line}).line;
    if (row == map.rowCount() - 1) {
        m_viewport.scrollToEnd();
    } else if (row <= m_viewport.topRow() || m_cursor.line > lastShown) {
        m_viewport.scrollToRow(row);
        if (rows > 0 && !m_viewport.isAtEnd())
            m_viewport.scrollBy(1 - m_viewport.height());
    }
    scrolled();
}

void LogView::keyPressEvent(QKeyEvent *event)
{
    const int all = m_document.rows().rowCount();
    const QHash<int, int> rowsByKey{{Qt::Key_Up, -1},
                                    {Qt::Key_Down, 1},
                                    {Qt::Key_Home, -all},
                                    {Qt::Key_End, all},
                                    {Qt::Key_PageUp, -m_viewport.height()},
                                    {Qt::Key_PageDown, m_viewport.height()}};
    const bool selecting = event->modifiers().testFlag(Qt::ShiftModifier);
    if ((event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) && !selecting) {
        m_viewport.scrollBy(rowsByKey.value(event->key()));
        scrolled();
    } else if (rowsByKey.contains(event->key())) {
        moveCursorBy(rowsByKey.value(event->key()), selecting);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit activated(m_viewport.textOf(currentLine()), m_cursor.column);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

TextPosition LogView::positionAt(QPoint point)
{
    const QList<LogViewport::Piece> pieces = m_viewport.pieces();
    if (pieces.isEmpty())
        return {};
    const LogViewport::Piece &piece =
        pieces.at(std::clamp<qsizetype>(point.y() / fontMetrics().lineSpacing(), 0, pieces.size() - 1));
    QTextLayout layout;
    layOut(layout, piece);
    return {piece.line, piece.start + layout.lineAt(0).xToCursor(point.x() - gutterWidth())};
}

void LogView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_cursor = positionAt(event->pos());
    if (!event->modifiers().testFlag(Qt::ShiftModifier))
        m_anchor = m_cursor;
    viewport()->update();
}

void LogView::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const int y = event->pos().y();
    if (y < 0 || y > viewport()->height())
        m_viewport.scrollBy(y < 0 ? -1 : 1);
    m_cursor = positionAt(event->pos());
    scrolled();
}

void LogView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const TextPosition position = positionAt(event->pos());
    emit activated(m_viewport.textOf(position.line), position.column);
}

} // namespace tfb::gui

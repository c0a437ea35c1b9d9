#pragma once

#include "gui/log/LogViewport.h"
#include "gui/log/RowPainter.h"
#include "logs/Excerpt.h"

#include <QAbstractScrollArea>

namespace tfb::gui {

/// Paints the visible rows of a log, and takes the mouse and keys. Lines count from 0.
/// It follows the end for as long as the end is in view.
class LogView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit LogView(QWidget *parent = nullptr);

    LogDocument &document() { return m_document; }
    const LogViewport &shown() const { return m_viewport; }
    bool isFollowing() const { return m_following; }
    /// Where searches start: the cursor, or the top of the view if the cursor is not in it.
    int currentLine() const;
    std::pair<TextPosition, TextPosition> selection() const { return std::minmax(m_anchor, m_cursor); }

    void goToLine(int line);
    void selectAll();
    void setWrapping(bool wrapping);
    /// In points; 0 goes back to the usual size.
    void zoom(int step);

signals:
    /// By Enter or a double click.
    void activated(const QString &text, int column);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    int gutterWidth() const;
    void refresh();
    void scrolled();
    void moveCursorBy(int rows, bool selecting);
    void layOut(QTextLayout &layout, const LogViewport::Piece &piece);
    void paintPiece(QPainter &painter, const LogViewport::Piece &piece, int top);
    TextPosition positionAt(QPoint point);

    LogDocument m_document;
    LogViewport m_viewport{m_document};
    std::optional<RowPainter> m_painter; ///< made when first needed, to keep it out of start-up
    TextPosition m_anchor;
    TextPosition m_cursor;
    int m_topLine = 0;
    int m_wheelRemainder = 0;
    bool m_following = true;
    bool m_movingBars = false;
};

} // namespace tfb::gui

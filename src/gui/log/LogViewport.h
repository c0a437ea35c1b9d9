#pragma once

#include "gui/log/LogDocument.h"

#include <QHash>

namespace tfb::gui {

/// Which parts of which lines are on the screen. It counts in character cells and knows nothing of pixels.
class LogViewport
{
public:
    /// One row of the screen: a whole line, or a part of one.
    struct Piece
    {
        int line = 0;
        int start = 0;
        QString text;
        bool beginsLine = true;
    };

    explicit LogViewport(const LogDocument &document);

    void resize(int columns, int height);
    void setWrapping(bool wrapping);
    void setFirstColumn(int column) { m_firstColumn = column; }
    /// Call when the document has changed.
    void forgetText() { m_texts.clear(); }

    bool isWrapping() const { return m_wrapping; }
    int columns() const { return m_columns; }
    int height() const { return m_height; }
    int topRow() const { return m_top.row; }
    /// The top row when the end of the log is at the bottom.
    int lastTopRow() const { return end().row; }
    bool isAtEnd() const { return m_top >= end(); }

    void scrollToRow(int row);
    void scrollBy(int pieces);
    void scrollToEnd() { m_top = end(); }

    QList<Piece> pieces() const;
    QString textOf(int line) const;

private:
    struct Spot
    {
        int row = 0;
        int piece = 0;

        std::strong_ordering operator<=>(const Spot &other) const = default;
    };

    QList<int> pieceStarts(int row) const;
    Spot moved(Spot spot, int pieces) const;
    Spot end() const;

    const LogDocument &m_document;
    mutable QHash<int, QString> m_texts;
    Spot m_top;
    int m_columns = 80;
    int m_height = 25;
    int m_firstColumn = 0;
    bool m_wrapping = false;
};

} // namespace tfb::gui

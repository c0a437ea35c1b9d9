#pragma once

#include "logs/Search.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <QRegularExpression>
#include <QTextLayout>

namespace tfb::gui {

/// Works out how a line of a log looks: its syntax colours and its marked matches.
class RowPainter : public KSyntaxHighlighting::AbstractHighlighter
{
public:
    using Formats = QList<QTextLayout::FormatRange>;

    RowPainter();

    void setPalette(const QPalette &palette);
    void setQuery(const Query &query);

    /// For a whole line. Only the start of a very long one is coloured.
    Formats syntaxOf(const QString &line);
    /// For the part of a line that is on the screen.
    Formats matchesIn(const QString &piece) const;

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;

private:
    Formats m_formats;
    Query m_query;
    QRegularExpression m_pattern;
};

} // namespace tfb::gui

#include "gui/log/RowPainter.h"

#include "gui/common/Highlighting.h"

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>

namespace tfb::gui {

RowPainter::RowPainter()
{
    AbstractHighlighter::setDefinition(definitionNamed("TF Builder Log"));
}

void RowPainter::setPalette(const QPalette &palette)
{
    setTheme(themeFor(palette));
}

void RowPainter::setQuery(const Query &query)
{
    if (std::exchange(m_query, query) == query)
        return;
    // This engine backtracks, and it runs on the GUI thread, so it is told to give up early.
    const QString pattern = "(*LIMIT_MATCH=2000)" + query.pattern();
    m_pattern =
        query.text.isEmpty()
            ? QRegularExpression()
            : QRegularExpression(pattern, query.caseSensitive ? QRegularExpression::NoPatternOption
                                                              : QRegularExpression::CaseInsensitiveOption);
}

RowPainter::Formats RowPainter::syntaxOf(const QString &line)
{
    highlightLine(line.left(1000), KSyntaxHighlighting::State());
    return std::exchange(m_formats, {});
}

void RowPainter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    if (format.isDefaultTextStyle(theme()))
        return;
    QTextCharFormat look;
    if (format.hasTextColor(theme()))
        look.setForeground(format.textColor(theme()));
    look.setFontWeight(format.isBold(theme()) ? QFont::Bold : QFont::Normal);
    look.setFontUnderline(format.isUnderline(theme()));
    m_formats.append({offset, length, look});
}

RowPainter::Formats RowPainter::matchesIn(const QString &piece) const
{
    if (m_pattern.pattern().isEmpty() || !m_pattern.isValid())
        return {};
    QTextCharFormat look;
    look.setBackground(QColor(0xff, 0xe0, 0x66));
    look.setForeground(Qt::black);
    Formats formats;
    for (const auto &match : m_pattern.globalMatch(piece))
        formats.append(
            {static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), look});
    return formats;
}

} // namespace tfb::gui

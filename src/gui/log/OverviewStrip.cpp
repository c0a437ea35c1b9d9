#include "gui/log/OverviewStrip.h"

#include "gui/common/Look.h"

#include <QMouseEvent>
#include <QPainter>

namespace tfb::gui {

OverviewStrip::OverviewStrip(QWidget *parent)
    : QWidget(parent)
{
    setFixedWidth(14);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Steps in grey, matches in yellow and errors in red"));
}

void OverviewStrip::attach(const LogDocument &document)
{
    m_document = &document;
    connect(&document, &LogDocument::changed, this, qOverload<>(&QWidget::update));
}

void OverviewStrip::setSteps(const QList<int> &lines)
{
    m_steps = lines;
    update();
}

int OverviewStrip::lineAt(int y) const
{
    return static_cast<int>(m_document->index().lineCount() * y / std::max(1, height()));
}

std::optional<int> OverviewStrip::firstBetween(const QList<int> &lines, int top, int bottom) const
{
    const auto found = std::ranges::lower_bound(lines, lineAt(top));
    return found != lines.end() && *found < lineAt(bottom) ? std::optional(*found) : std::nullopt;
}

void OverviewStrip::paintEvent(QPaintEvent *)
{
    // By pixel rather than by mark, since there can be millions of marks.
    QPainter painter(this);
    const auto paintMarks = [&](const QList<int> &lines, const QRect &mark, const QColor &colour) {
        for (int y = 0; y < height(); ++y) {
            if (firstBetween(lines, y, y + 1))
                painter.fillRect(mark.translated(0, y), colour);
        }
    };
    paintMarks(m_steps, {1, 0, 13, 1}, palette().color(QPalette::Mid));
    paintMarks(m_document->matches(), {1, -1, 6, 3}, colourOf(Severity::Warning));
    paintMarks(m_document->errors(), {7, -1, 7, 3}, colourOf(Severity::Error));
}

void OverviewStrip::mousePressEvent(QMouseEvent *event)
{
    const int y = event->pos().y();
    const auto near = [&](const QList<int> &lines) { return firstBetween(lines, y - 3, y + 4); };
    emit lineChosen(near(m_document->errors())
                        .value_or(near(m_document->matches()).value_or(near(m_steps).value_or(lineAt(y)))));
}

} // namespace tfb::gui

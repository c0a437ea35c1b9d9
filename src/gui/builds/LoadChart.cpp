#include "gui/builds/LoadChart.h"

#include "base/Files.h"
#include "gui/common/Look.h"

#include <QPainter>

namespace tfb::gui {
namespace {

constexpr int shownSamples = 120;

void drawSeries(QPainter &painter, const QRectF &area, const QList<double> &shares, const QColor &colour)
{
    const double step = area.width() / (shownSamples - 1);
    const double left = area.right() - step * static_cast<double>(shares.size() - 1);
    QPolygonF line;
    for (const double share : shares)
        line << QPointF(left + step * static_cast<double>(line.size()),
                        area.bottom() - std::min(1.0, share) * area.height());
    QColor fill = colour;
    fill.setAlpha(60);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(QPolygonF(line) << area.bottomRight() << QPointF(left, area.bottom()));
    painter.setPen(QPen(colour, 1.5));
    painter.drawPolyline(line);
}

} // namespace

LoadChart::LoadChart(QWidget *parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    hide();
}

QSize LoadChart::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 40, fontMetrics().height() * 3};
}

QStringList LoadChart::captions() const
{
    const Sample &latest = newest(m_samples);
    return {tr("CPU %1%").arg(latest.cpuPercent), locale().formattedDataSize(latest.memoryMiB * mebibyte, 1)};
}

void LoadChart::setSamples(const QList<Sample> &samples)
{
    m_samples = samples.mid(std::max<qsizetype>(0, samples.size() - shownSamples));
    setAccessibleDescription(captions().join(", "));
    setVisible(!samples.isEmpty());
    update();
}

void LoadChart::paintEvent(QPaintEvent *)
{
    const QList<QList<double>> series{
        mapped(m_samples, [](const Sample &sample) { return sample.cpuPercent / 100.0; }),
        mapped(m_samples, [](const Sample &sample) {
            return static_cast<double>(sample.memoryMiB)
                   / static_cast<double>(std::max<qint64>(1, sample.memoryLimitMiB));
        })};
    const QStringList texts = captions();

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < 2; ++i) {
        const QRectF area(i * width() / 2.0 + 4, 1, width() / 2.0 - 5, height() - 2);
        painter.fillRect(area, palette().base());
        drawSeries(painter, area, series[i], colourOf(i == 0 ? Severity::Note : Severity::Warning));
        painter.setPen(palette().text().color());
        painter.drawText(area.adjusted(4, 2, 0, 0), texts[i]);
    }
}

} // namespace tfb::gui

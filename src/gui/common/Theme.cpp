#include "gui/common/Theme.h"

#include "base/Lists.h"

#include <QApplication>
#include <QPainter>

namespace tfb::gui {
namespace {

QIcon ownIcon(const QString &name, const QPalette &palette)
{
    const QPixmap usual = QIcon(":/icons/" + name + ".svg").pixmap(60);
    QPixmap selected = usual;
    QPainter painter(&selected);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(selected.rect(), palette.highlightedText());
    painter.end();
    QIcon icon(usual);
    icon.addPixmap(selected, QIcon::Selected);
    return icon;
}

} // namespace

void useColours(Colours colours)
{
    if (colours == Colours::Desktop)
        return;
    const bool isDark = colours == Colours::Dark;
    QPalette palette(isDark ? QColor(0x35, 0x39, 0x3e) : QColor(0xef, 0xef, 0xef));
    palette.setColor(QPalette::Base, isDark ? QColor(0x20, 0x23, 0x26) : QColor(Qt::white));
    palette.setColor(QPalette::AlternateBase, isDark ? QColor(0x2a, 0x2d, 0x31) : QColor(0xf7, 0xf7, 0xf7));
    palette.setColor(QPalette::PlaceholderText, isDark ? QColor(0xa8, 0xad, 0xb3) : QColor(0x66, 0x66, 0x66));
    palette.setColor(QPalette::Link, isDark ? QColor(0x6c, 0xb8, 0xff) : QColor(0x0b, 0x57, 0xd0));
    palette.setColor(QPalette::Highlight, QColor(0x2a, 0x76, 0xb0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::Text, QPalette::ButtonText, QPalette::WindowText})
        palette.setColor(QPalette::Disabled, role, QColor(0x88, 0x88, 0x88));
    // The one style that follows any palette.
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
}

QList<QIcon> pageIcons(const QPalette &palette)
{
    const QStringList themed{"computer", "document-properties", "system-run", "package-x-generic",
                             "utilities-terminal"};
    if (std::ranges::all_of(themed, [](const QString &name) { return QIcon::hasThemeIcon(name); }))
        return mapped(themed, [](const QString &name) { return QIcon::fromTheme(name); });
    return mapped(QStringList{"machine", "configurations", "builds", "wheels", "environments"},
                  [&](const QString &name) { return ownIcon(name, palette); });
}

} // namespace tfb::gui

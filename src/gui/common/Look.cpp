#include "gui/common/Look.h"

#include <QDir>
#include <QMenu>
#include <QVariant>
#include <QWidget>

namespace tfb::gui {

QColor blend(const QColor &base, const QColor &tint, qreal amount)
{
    const auto mix = [&](int from, int to) { return qRound(from + (to - from) * amount); };
    return {mix(base.red(), tint.red()), mix(base.green(), tint.green()), mix(base.blue(), tint.blue())};
}

QColor colourOf(Severity severity)
{
    static const QList<QColor> colours{{0xda, 0x44, 0x53}, {0xf6, 0x9a, 0x00}, {0x3d, 0xae, 0xe9}};
    return colours.at(static_cast<int>(severity));
}

void makeQuiet(QWidget *label)
{
    QPalette colours = label->palette();
    colours.setColor(QPalette::WindowText,
                     blend(colours.color(QPalette::WindowText), colours.color(QPalette::Window), 0.38));
    label->setPalette(colours);
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text
                          : "<p style='white-space: pre-wrap'>" + text.trimmed().toHtmlEscaped() + "</p>";
}

void offerOnView(QMenu *menu, QWidget *view)
{
    for (QAction *action : menu->actions()) {
        action->setShortcutContext(Qt::WidgetShortcut);
        view->addAction(action);
    }
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
}

QString shortPath(const QString &path)
{
    const QString home = QDir::homePath();
    return path.startsWith(home + u'/') ? u'~' + path.mid(home.size()) : path;
}

} // namespace tfb::gui

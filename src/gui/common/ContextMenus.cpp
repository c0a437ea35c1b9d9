#include "gui/common/ContextMenus.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QMenu>
#include <QShortcut>

namespace tfb::gui {
namespace {

void onRightClick(QWidget *widget, const std::function<void(QMenu *)> &fill)
{
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(widget, &QWidget::customContextMenuRequested, widget, [widget, fill](QPoint point) {
        auto *menu = new QMenu(widget);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(menu);
        menu->popup(widget->mapToGlobal(point));
    });
}

} // namespace

void offerOnView(QMenu *menu, QWidget *view)
{
    for (QAction *action : menu->actions()) {
        action->setShortcutContext(Qt::WidgetShortcut);
        view->addAction(action);
    }
    onRightClick(view, [menu](QMenu *popup) { popup->addActions(menu->actions()); });
}

void offerOnView(const QList<ButtonEntry> &entries, QWidget *view)
{
    for (const ButtonEntry &entry : entries)
        new QShortcut(
            entry.keys, view, entry.button, [button = entry.button] { button->click(); }, Qt::WidgetShortcut);
    onRightClick(view, [entries](QMenu *menu) {
        for (const ButtonEntry &entry : entries) {
            const QString text = entry.button->text() + u'\t' + entry.keys.toString(QKeySequence::NativeText);
            menu->addAction(text, entry.button, &QAbstractButton::click)
                ->setEnabled(entry.button->isEnabled());
        }
    });
}

void letUserArrange(QHeaderView *header)
{
    header->setSectionsMovable(true);
    onRightClick(header, [header](QMenu *menu) {
        for (int column = 1; column < header->count(); ++column) {
            QAction *action =
                menu->addAction(header->model()->headerData(column, Qt::Horizontal).toString(), header,
                                [header, column](bool shown) { header->setSectionHidden(column, !shown); });
            action->setCheckable(true);
            action->setChecked(!header->isSectionHidden(column));
        }
    });
}

} // namespace tfb::gui

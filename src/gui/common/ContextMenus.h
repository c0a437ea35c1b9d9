#pragma once

#include <QKeySequence>
#include <QList>

class QAbstractButton;
class QHeaderView;
class QMenu;
class QWidget;

namespace tfb::gui {

/// The menu also opens on a right click in the view, and its shortcuts work while the view has the focus.
void offerOnView(QMenu *menu, QWidget *view);

struct ButtonEntry
{
    QAbstractButton *button;
    QKeySequence keys;
};

/// The same for a page's buttons. Entries take their text and state from the buttons.
void offerOnView(const QList<ButtonEntry> &entries, QWidget *view);

/// Lets the user reorder the columns, and hide them with a right click.
void letUserArrange(QHeaderView *header);

} // namespace tfb::gui

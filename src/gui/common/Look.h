#pragma once

#include "base/Finding.h"

#include <QColor>
#include <QVariant>

namespace tfb::gui {

QColor blend(const QColor &base, const QColor &tint, qreal amount);
QColor colourOf(Severity severity);

/// Qt takes a tool tip for HTML if it looks like it; this keeps users' text as text.
QString plainToolTip(const QString &text);

/// Enables the button if nothing is in the way, and otherwise says what is in its tool tip.
template <class ButtonOrAction>
void enableUnless(ButtonOrAction *button, const QString &obstacle)
{
    if (!button->property("usualToolTip").isValid())
        button->setProperty("usualToolTip", button->toolTip());
    button->setEnabled(obstacle.isEmpty());
    button->setToolTip(obstacle.isEmpty() ? button->property("usualToolTip").toString()
                                          : plainToolTip(obstacle));
}

/// A path with the home folder as "~".
QString shortPath(const QString &path);

} // namespace tfb::gui

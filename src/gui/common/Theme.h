#pragma once

#include "base/Preferences.h"

#include <QIcon>
#include <QPalette>

namespace tfb::gui {

/// Call it before making any window.
void useColours(Colours colours);

/// The pages' icons, in their order: the desktop theme's if it has them all, and otherwise our own.
QList<QIcon> pageIcons(const QPalette &palette);

} // namespace tfb::gui

#pragma once

// A window's size, and its splitters and columns, from one run to the next.

#include "base/Folders.h"

class QWidget;

namespace tfb::gui {

/// A layout that cannot be read is passed over.
void restoreLayout(QWidget *window, const Folders &folders);
/// Writes in the background.
void saveLayout(QWidget *window, const Folders &folders);

} // namespace tfb::gui

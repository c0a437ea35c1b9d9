#pragma once

#include "gui/Session.h"

#include <QWidget>

namespace tfb::gui {

/// Measures what builds have left on the disk, and asks how much of it to remove.
void offerCleanUp(QWidget *parent, Session &session);

} // namespace tfb::gui

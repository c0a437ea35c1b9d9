#pragma once

#include "gui/Session.h"

namespace tfb::gui {

/// Each change is saved at once.
void showPreferences(QWidget *parent, Session &session);

} // namespace tfb::gui

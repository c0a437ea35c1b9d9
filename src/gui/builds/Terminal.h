#pragma once

#include <QStringList>

namespace tfb::gui {

/// Runs a command in a new window of the desktop's terminal. Throws Error if there is none.
void openTerminal(const QStringList &argv);

} // namespace tfb::gui

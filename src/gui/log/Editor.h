#pragma once

#include "logs/FilePlace.h"

namespace tfb::gui {

/// Starts the first installed editor that can go to a line, trying the one in $VISUAL first.
/// Never the desktop's "open", which would run a file that a stranger's log names. Throws Error.
void openInEditor(const FilePlace &place);

} // namespace tfb::gui

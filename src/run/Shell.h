#pragma once

#include "run/BuildStore.h"

namespace tfb {

/// The command that gives a shell in a build's source folder, with the environment that its steps had there.
/// Throws InputError if the build never came as far as a workspace.
Command shellCommand(const Folders &folders, const QString &id, bool onTerminal);

} // namespace tfb

#pragma once

#include "run/Recipe.h"

namespace tfb {

/// Runs a build's Supervisor in a child process, and returns in both when their work is done. The parent
/// only sleeps until the child is gone. If that was sudden, it ends what is left of the build, which would
/// otherwise compile on unseen. Then it tells the desktop. Call it before any thread has started.
void superviseAndKeep(const Installation &installation, const QString &id, const RecipeMaker &makeRecipe);

} // namespace tfb

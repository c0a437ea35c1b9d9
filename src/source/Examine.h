#pragma once

// The one part of planning that looks at the world: it gathers a Situation. All of it blocks.

#include "base/Installation.h"
#include "source/Resolved.h"

namespace tfb {

/// What can be learnt without downloading anything. A machine that was `described` by a file is taken
/// at its word; otherwise the programs, folders, engine and image that the config names are looked at too.
Situation examine(const Installation &installation, const Config &config, const Machine &host,
                  bool described = false);

/// Looks again at the image, if the engine has it, and at the unpacked files.
void examineBuilder(Situation &situation);

} // namespace tfb

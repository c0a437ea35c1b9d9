#pragma once

#include "base/Folders.h"
#include "machine/Probes.h"

namespace tfb {

/// Is told all that is known so far, from any thread, whenever a probe has answered.
using DetectionProgress = std::function<void(const Machine &)>;

/// Everything about the machine that TF Builder runs on. The probes run side by side. Blocks.
Machine detectHost(const System &system, const Folders &folders, const Hints &hints = {},
                   const DetectionProgress &progress = {});

/// What a builder has to compile with: all but GPUs, Docker and disk. Blocks.
Machine detectBuilder(const System &system, const Hints &hints);

} // namespace tfb

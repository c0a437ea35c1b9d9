#pragma once

#include "base/Folders.h"
#include "run/Plan.h"

namespace tfb {

/// Writes the plan's generated files, replacing those of the plan before.
void writePlanFiles(const Plan &plan);

/// Runs one step to its end, on this machine or in a container. Blocks.
/// `secrets` are further variables, whose values never reach a command line.
Outcome execute(const Plan &plan, const Step &step, const Variables &secrets, const Folders &folders,
                const RunOptions &options);

} // namespace tfb

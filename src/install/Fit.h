#pragma once

#include "base/Finding.h"
#include "machine/Machine.h"
#include "python/Environment.h"
#include "wheels/Inspect.h"

namespace tfb {

/// The version of Python that a wheel is made for; null if any will do.
Version pythonFor(const WheelInfo &wheel);

/// Why the wheel cannot be installed there. The installer has the last word on the rest.
Findings fitInEnvironment(const WheelInfo &wheel, const Environment &environment);

/// Why the wheel would not run there, or not on its GPUs.
Findings fitOnMachine(const WheelInfo &wheel, const Machine &machine);

/// The part of that which is about the wheel's own code for each GPU.
Findings gpuFindings(const WheelInfo &wheel, const Machine &machine);

} // namespace tfb

#pragma once

// The libraries that a wheel loads when it runs: CUDA's, cuDNN and the C++ library.

#include "base/Finding.h"
#include "machine/Machine.h"
#include "python/Environment.h"
#include "wheels/Inspect.h"

namespace tfb {

/// What neither the environment nor the machine has. Without CUDA's parts the wheel runs on the CPU alone.
Findings missingRuntime(const WheelInfo &wheel, const Environment &environment, const Machine &machine);

/// Whether the wheel's extra "and-cuda" holds the libraries that it was built against.
bool canBringCuda(const WheelInfo &wheel);

} // namespace tfb

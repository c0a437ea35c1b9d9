#pragma once

// The libraries that a wheel loads when it runs: CUDA's, cuDNN and the C++ library.

#include "base/Finding.h"
#include "machine/Machine.h"
#include "python/Environment.h"
#include "wheels/Inspect.h"

namespace tfb {

/// An error if the C++ library that the environment would load is older than the wheel needs.
Findings oldCxxLibrary(const WheelInfo &wheel, const Environment &environment);

/// What neither the environment nor the machine has of CUDA and cuDNN. The wheel then runs on the CPU alone.
Findings missingCuda(const WheelInfo &wheel, const Environment &environment, const Machine &machine);

} // namespace tfb

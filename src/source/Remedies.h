#pragma once

#include "source/Resolved.h"

namespace tfb {

/// Fits the catalogue's remedies to the build that failed: it works out the numbers in them, and drops a
/// patch that would change nothing.
Findings tailored(Findings causes, const Config &config, const Resolved &resolved);

} // namespace tfb

#pragma once

#include "run/Plan.h"

namespace tfb {

/// The steps as shell commands with comments, for people to read.
QString planText(const Plan &plan);

} // namespace tfb

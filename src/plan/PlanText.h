#pragma once

#include "plan/Plan.h"

namespace tfb {

/// The steps as shell commands with comments, for people to read.
QString planText(const Plan &plan);

} // namespace tfb

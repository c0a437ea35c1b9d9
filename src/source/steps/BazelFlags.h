#pragma once

#include "source/steps/Planner.h"

namespace tfb {

/// The options of `bazel build`. Every call gets the same, or Bazel would throw its analysis away.
QStringList bazelFlags(Planner &planner);

} // namespace tfb

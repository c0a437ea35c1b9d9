#pragma once

#include "source/Resolved.h"

namespace tfb {

/// What would make the build fail, or its wheel useless. Errors come first. A sound situation gets nothing.
Findings check(const Situation &situation, const Resolved &resolved);

} // namespace tfb

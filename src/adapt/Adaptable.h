#pragma once

#include "base/Finding.h"
#include "wheels/Inspect.h"

namespace tfb {

/// What stands in the way of adapting a wheel for these GPUs, and what to know beforehand.
Findings checkAdapting(const WheelInfo &wheel, const QList<Version> &targets);

/// The targets that the wheel has no machine code for.
QList<Version> unservedBy(const WheelInfo &wheel, const QList<Version> &targets);

} // namespace tfb

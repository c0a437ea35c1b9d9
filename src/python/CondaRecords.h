#pragma once

#include "python/Transaction.h"

namespace tfb {

/// Has conda forget its own TensorFlow, which it would otherwise put back over ours, or delete ours along
/// with. Stages the change to its history, and returns that TensorFlow's files and records.
QStringList retireCondasTensorFlow(const Environment &environment, const Transaction &transaction);

} // namespace tfb

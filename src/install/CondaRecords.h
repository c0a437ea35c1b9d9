#pragma once

#include "python/Distributions.h"
#include "python/Transaction.h"

namespace tfb {

/// Has conda forget its packages of the distributions that are leaving. It would otherwise list their old
/// versions, and delete the new files along with them. Stages the change to its history, and returns those
/// packages' files and records.
QStringList retireCondaPackages(const Distributions &leaving, const Environment &environment,
                                const Transaction &transaction);

} // namespace tfb

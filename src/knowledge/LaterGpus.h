#pragma once

#include "base/Finding.h"
#include "base/Version.h"

namespace tfb {

/// What comes of running a toolkit's libraries on a generation of GPU that its major version never knew.
Findings librariesOnLaterGpu(const Version &cuda, const Version &gpu);

} // namespace tfb

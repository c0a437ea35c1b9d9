#pragma once

#include "install/InstallRequest.h"
#include "python/PackageClients.h"

namespace tfb {

/// Stages the wheel with all that it needs, verifies it there, and swaps it in for whichever distribution
/// holds TensorFlow, even one of the same version. Blocks.
InstallReport install(const InstallRequest &request, const Workplace &workplace);

} // namespace tfb

#pragma once

#include "python/PackageClients.h"

namespace tfb {

/// The machine's conda client, or else a private one, which is downloaded the first time. Throws Error.
QString condaClientIn(const Workplace &workplace);

} // namespace tfb

#pragma once

#include "config/Config.h"

namespace tfb {

/// A warning for each setting through which a configuration from elsewhere could run its author's code.
Findings reviewFindings(const Config &config);

} // namespace tfb

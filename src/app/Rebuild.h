#pragma once

// From a wheel's record to the same wheel, here or on another machine.

#include "base/Folders.h"
#include "config/Config.h"
#include "wheels/Provenance.h"

namespace tfb {

/// The recorded configuration, held to its commit, its patches as they were, and its automatic choices. The
/// patches are written to files for it. Throws InputError.
Config configToRebuild(const Provenance &record, const Folders &folders);

/// Why that may give another wheel, as errors; empty if the record is whole.
Findings gapsIn(const Provenance &record);

/// What a rebuild on another machine needs, and no more: none of this machine's paths, addresses or
/// inventory, and the values of known build variables only.
Provenance portable(const Provenance &record);

} // namespace tfb

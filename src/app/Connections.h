#pragma once

#include "config/Config.h"
#include "secrets/LoginStore.h"

namespace tfb {

/// Whether the configuration names another machine that a connection could be tested to.
bool hasConnections(const Config &config);

/// Tries the configuration's engine, remote cache and executor from this machine. Gives a note for each that
/// answers and an error for each that does not. Blocks.
Findings testConnections(const Config &config, const Folders &folders);

} // namespace tfb

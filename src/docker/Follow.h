#pragma once

#include "docker/Docker.h"

namespace tfb {

/// Passes on a started container's output until it ends, and returns its exit status. If the connection
/// drops, it attaches again and passes on each byte once. Blocks.
Outcome followContainer(const Docker &docker, const QString &id, const RunOptions &options);

} // namespace tfb

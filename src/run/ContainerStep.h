#pragma once

#include "docker/Docker.h"
#include "plan/Plan.h"

namespace tfb {

/// Runs a step as a detached container on our volume, and removes the container however it ends.
/// Files travel by `docker cp`, so the engine needs no folder of ours, and what comes out is the user's.
Outcome runInContainer(const Docker &docker, const Plan &plan, const Step &step, const Variables &secrets,
                       const RunOptions &options);

} // namespace tfb

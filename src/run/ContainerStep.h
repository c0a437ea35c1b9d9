#pragma once

#include "docker/Docker.h"
#include "run/Plan.h"

namespace tfb {

/// Runs a step as a detached container on our volume, and removes the container however it ends.
/// Files travel by `docker cp`, so the engine needs no folder of ours, and what comes out is the user's.
Outcome runInContainer(const Docker &docker, const Plan &plan, const Step &step, const Variables &secrets,
                       const RunOptions &options);

/// Runs a command beside the running step, in its container.
Outcome askStepContainer(const Docker &docker, const QStringList &argv);
void removeStepContainers(const Docker &docker);

/// False if no step is in a container just now, or the engine cannot pause one.
bool pauseContainer(const Docker &docker, bool paused);

} // namespace tfb

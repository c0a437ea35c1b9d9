#pragma once

#include "base/Process.h"
#include "run/BuildStore.h"

namespace tfb {

/// Passes on a build's log until it finishes or `giveUp` says so, which is asked ten times a second.
void followLog(const BuildStore &builds, const QString &id, const OutputSink &onOutput,
               const StopCondition &giveUp);

/// Waits until the build has finished, or its state is the awaited one.
BuildRecord awaitState(const BuildStore &builds, const QString &id,
                       const std::function<bool(State)> &isAwaited = {});

/// Follows it to its end, and cancels it if this process is interrupted.
BuildRecord awaitBuild(const BuildStore &builds, const QString &id, const OutputSink &onOutput);

} // namespace tfb

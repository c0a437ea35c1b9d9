#pragma once

// Steps that a supervisor adds to the last stage of a plan. They depend on the state of our own folders and
// have no bearing on the result, so neither the planner nor the exports know them.

#include "plan/Plan.h"

namespace tfb {

/// Brings the builder's caches under the user's limit, sparing the plan's own workspace.
void addTrimming(Plan &plan, const Situation &situation, const Resolved &resolved);

/// Whether the wheel will need parts of its toolkit that no package index has.
bool needsKeptRuntime(const Resolved &resolved);
/// Copies those into `folder` on the host.
void addRuntimeKeeping(Plan &plan, const Situation &situation, const Resolved &resolved,
                       const QString &folder);

} // namespace tfb

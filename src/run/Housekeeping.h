#pragma once

#include "plan/Plan.h"

namespace tfb {

/// The step that brings the builder's caches under the user's limit, sparing the plan's own workspace.
/// It is no part of the plan, since it has no bearing on the result. Measuring takes long, so there is
/// nothing to do if it was done for this workspace and limit within the hour.
std::optional<Step> trimmingStep(const Folders &folders, const Plan &plan, const Resolved &resolved);

} // namespace tfb

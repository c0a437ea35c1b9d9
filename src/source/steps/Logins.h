#pragma once

// Connects each tool to the login for its host, through that tool's own kind of credential helper.

#include "source/steps/Planner.h"

namespace tfb {

void addGitLogin(Planner &planner, Step &step, const QString &repository);
void addRegistryLogin(Planner &planner, Step &step, const QString &image);
/// For a step that runs `bazel build`. Returns the flags that it needs.
QStringList addCacheLogins(Planner &planner, Step &step);

} // namespace tfb

#pragma once

#include "source/steps/Planner.h"

namespace tfb {

/// The answer to every question of configure, and the rest of the environment that it and Bazel get.
/// Both get the same, because the oldest releases do not save their answers.
Variables buildEnvironment(const Planner &planner);

/// The answers that decide what the wheel is for. They are looked for in what configure wrote, and
/// repeated to Bazel after every --config, which may carry values of its own.
Variables decisiveAnswers(const Planner &planner);

} // namespace tfb

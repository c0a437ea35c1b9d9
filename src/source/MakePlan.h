#pragma once

#include "source/Resolved.h"

namespace tfb {

/// The stages of a source build, in order.
namespace stage {
constexpr auto source = "source";
constexpr auto image = "image";
constexpr auto tools = "tools";
constexpr auto fingerprint = "fingerprint";
constexpr auto build = "build";

} // namespace stage

Plan makePlan(const Situation &situation, const Resolved &resolved);

/// Whether the wheel will need parts of its toolkit that no package index has.
bool needsKeptRuntime(const Resolved &resolved);

} // namespace tfb

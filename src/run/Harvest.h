#pragma once

#include "plan/Plan.h"
#include "run/BuildRecord.h"

namespace tfb {

/// Adds to the plan what the harvest will need beyond the artifacts themselves.
void prepareHarvest(Plan &plan, const Situation &situation, const Resolved &resolved);

/// Moves what a finished plan has made into the library, with the record of how, and lets older wheels go if
/// the user wants that. Blocks.
QList<ArtifactRecord> harvest(const Plan &plan, const Situation &situation, const Resolved &resolved,
                              const BuildRecord &record);

} // namespace tfb

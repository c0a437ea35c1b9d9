#pragma once

// Takes what a build made into the library, with the record of how.

#include "run/BuildRecord.h"
#include "source/MakePlan.h"
#include "wheels/Provenance.h"

namespace tfb {

/// To be read as soon as the source is there, since the user's patches may change while it compiles.
SourceChanges readSourceChanges(const Plan &plan, const Config &config);

struct Harvest
{
    QList<ArtifactRecord> artifacts;
    Findings warnings;
};

Harvest harvest(const Plan &plan, const Situation &situation, const Resolved &resolved,
                const BuildRecord &record, const SourceChanges &changes);

} // namespace tfb

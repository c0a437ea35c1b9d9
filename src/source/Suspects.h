#pragma once

// A failure's first suspect is a pairing of versions that the checks would not have let pass.

#include "logs/LogFacts.h"

namespace tfb {

/// What the checks say of the versions in somebody's log. Nothing if it does not tell its release.
Findings checkFacts(const LogFacts &facts);

/// Puts what the checks say of versions before a cause that is not certain, and after one that is.
Findings withSuspects(Findings causes, const Findings &checks);

} // namespace tfb

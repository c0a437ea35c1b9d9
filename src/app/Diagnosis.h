#pragma once

#include "logs/Diagnose.h"
#include "source/Suspects.h"

namespace tfb {

/// The causes in anybody's log, with what the checks say of the versions that it names.
inline Findings diagnoseAnyLog(const LogFile &log)
{
    const Findings causes = diagnose(log);
    return hasError(causes) ? withSuspects(causes, checkFacts(readFacts(log))) : causes;
}

} // namespace tfb

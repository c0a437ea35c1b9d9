#pragma once

#include "knowledge/Mends.h"
#include "logs/LogFile.h"

namespace tfb {

/// The versions that a log gives away.
struct LogFacts
{
    Pairing pairing;
    Version bazel;
};

/// From its start and its end, where the commands and the failure are.
LogFacts readFacts(const LogFile &log);

} // namespace tfb

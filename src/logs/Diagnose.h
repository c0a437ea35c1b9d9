#pragma once

#include "base/Finding.h"
#include "logs/LogFile.h"

namespace tfb {

/// The causes of failure that a log shows after the offset, the root cause first, each with its line.
/// A failure that is not in the catalogue gets the kind "unknown" and its first error line, not a guess.
/// A healthy log gets no error.
Findings diagnose(const LogFile &log, qint64 from = 0);
Findings diagnose(QByteArrayView output);

/// Matches the lines that report an error, whatever the tool.
QString errorLinePattern();

} // namespace tfb

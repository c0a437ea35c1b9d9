#pragma once

#include "base/Finding.h"
#include "logs/LogFile.h"

namespace tfb {

/// The causes of failure that a log shows after the offset, the root cause first, each with its line.
/// Where no wording is known, the kind of failure and whose code failed give one that says how sure it is.
/// Failing that, it is of the kind "unknown", with the first error line. A healthy log gets no error.
Findings diagnose(const LogFile &log, qint64 from = 0);
Findings diagnose(QByteArrayView output);

/// Matches the lines that report an error, whatever the tool.
QString errorLinePattern();

} // namespace tfb

#pragma once

#include "base/Error.h"
#include "base/Finding.h"
#include "base/Process.h"

namespace tfb {

/// A program failed, and its output told why.
class InstallerError : public Error
{
public:
    explicit InstallerError(const Findings &causes)
        : Error(causes.value(0).message)
        , causes(causes)
    {
    }

    Findings causes;
};

/// Shows the command and its output, and returns the output. Throws InstallerError.
QByteArray runShown(const Command &command, const OutputSink &onOutput);

/// Keeps the user's own variables from sending an environment's Python to other packages than its own, and
/// that Python from writing there.
Command isolated(Command command);

} // namespace tfb

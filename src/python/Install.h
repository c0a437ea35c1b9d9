#pragma once

#include "base/Process.h"
#include "machine/Machine.h"
#include "python/Environment.h"
#include "wheels/Library.h"

namespace tfb {

struct InstallRequest
{
    Artifact wheel;
    Environment environment;
    bool withDependencies = true;
};

/// Installs the wheel in place of whichever distribution holds TensorFlow there, even one of the same
/// version. An error among the findings means that it was not installed. Blocks.
Findings install(const InstallRequest &request, const Machine &host, const OutputSink &onOutput);

/// Installs an official release into an environment that has no TensorFlow yet. Blocks.
Findings installFromIndex(const QString &requirement, const Version &release, const Environment &environment,
                          const Machine &host, const OutputSink &onOutput);

/// Keeps the user's own variables from sending an environment's Python to other packages than its own.
Variables isolatingVariables();

} // namespace tfb

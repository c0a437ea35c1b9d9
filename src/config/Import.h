#pragma once

#include "config/Config.h"

namespace tfb {

struct Import
{
    Config config;
    Findings notes; ///< what was not understood, with its line
    Findings risks; ///< its settings that can run their author's code
};

/// Reads a configuration file, a .tf_configure.bazelrc, or a shell script or Dockerfile that sets TF_*
/// variables. It only reads: nothing in the file is run.
Import importFile(const QString &path);

} // namespace tfb

#pragma once

#include "config/Config.h"

namespace tfb {

struct Import
{
    Config config;
    Findings notes; ///< what was not understood, with its line
    Findings risks; ///< its settings that can run their author's code
};

/// Reads a configuration file, or a recipe: a shell script, a Dockerfile, a .tf_configure.bazelrc, a dialogue
/// with configure, or a page of Markdown with those in it. It only reads: nothing in the file is run.
Import importFile(const QString &path);

} // namespace tfb

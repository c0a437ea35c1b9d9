#pragma once

#include "knowledge/Platform.h"

namespace tfb {

/// The conda client for a machine that has none. It is one file that runs on any Linux.
struct Micromamba
{
    static Version version() { return Version(2, 0, 5); }
    static QString addressFor(const Platform &platform)
    {
        return "https://github.com/mamba-org/micromamba-releases/releases/download/" + version().toString()
               + "-0/micromamba-" + platform.condaSubdir;
    }
};

} // namespace tfb

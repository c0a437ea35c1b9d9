#pragma once

#include "adapt/AdaptJob.h"
#include "wheels/ZipEditor.h"

namespace tfb {

/// Makes a wheel of rewritten libraries: with a version of its own, the requirements and the hook that it now
/// needs, a notice, and a RECORD of it all.
struct AdaptedWheel
{
    const AdaptJob &job;
    QStringList capabilities;
    QStringList searchPath; ///< of the library that loads CUDA's
    Findings remarks;
    QMap<QString, PackedFile> libraries; ///< by their names in the wheel

    /// Blocks; throws Error.
    AdaptReport write() const;
};

} // namespace tfb

#pragma once

// A person may fix a failed build in one of our copies of the source: through the log, or in its shell. The
// next build overwrites those copies, so the edits first become a patch of the configuration.

#include "config/Config.h"
#include "run/BuildStore.h"

namespace tfb {

struct KeptEdit
{
    QString build;
    QString patch; ///< the file
    bool isInSavedConfig = false;
};

/// Makes a patch of each copy that was edited, and adds it to the saved configuration of the build that made
/// the copy, or of the `resumed` one if that used the same. The caller holds the work lock. Blocks.
QList<KeptEdit> keepEdits(const Folders &folders, const QString &resumed = {});

/// The patches that were ever made of a build's copies, oldest first.
QStringList keptEditsOf(const Folders &folders, const QString &id);

/// With those of the patches at its end that it does not have yet.
Config withPatches(const Config &config, const QStringList &patches);

} // namespace tfb

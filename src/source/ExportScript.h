#pragma once

#include "source/MakePlan.h"

namespace tfb {

/// The folders to plan with, for a plan that buildScript() is to print.
Folders exportFolders();

/// A POSIX shell script that runs all of the plan's steps where it is started: for a Docker plan, inside
/// the image.
/// The values of the `inherited` variables stay out of it, and come from whoever runs it.
QString buildScript(const Plan &plan, const QString &name, const QStringList &inherited);

} // namespace tfb

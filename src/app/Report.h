#pragma once

#include "machine/Machine.h"
#include "run/BuildStore.h"

namespace tfb {

/// A bug report in Markdown, without logins, the user's name or the home folder. Blocks.
QString reportOfBuild(const BuildStore &builds, const QString &id, const Machine &host);
QString reportOfLog(const QString &path, const Machine &host);

} // namespace tfb

#pragma once

#include "cli/Invocation.h"

namespace tfb::cli {

/// Answers as `install` does, with `more` in the JSON.
ExitCode answerWithInstall(const Invocation &call, const InstallReport &report, QJsonObject more = {});

} // namespace tfb::cli

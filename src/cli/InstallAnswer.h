#pragma once

#include "cli/Invocation.h"

namespace tfb::cli {

/// Those that every command which installs has.
QList<QCommandLineOption> installOptions();
/// What they and --machine ask for. It has no wheel or environment yet.
InstallRequest installRequestOf(const Invocation &call);

/// Answers as `install` does, with `more` in the JSON.
ExitCode answerWithInstall(const Invocation &call, const InstallReport &report, QJsonObject more = {});

} // namespace tfb::cli

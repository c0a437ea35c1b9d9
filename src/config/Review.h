#pragma once

#include "config/Config.h"

namespace tfb {

/// The settings by which a configuration from elsewhere could run its author's code here, or send the user's
/// work away, each as "key: value". Show them before anything that it names is examined or built.
QStringList settingsToReview(const Config &config);

/// The same as warnings.
Findings reviewFindings(const Config &config);

} // namespace tfb

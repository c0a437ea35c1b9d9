#pragma once

#include "config/Config.h"
#include "secrets/Login.h"

namespace tfb {

/// Those for the configuration's remote cache and executor.
QList<Login> cacheLogins(const Config &config, const QList<Login> &logins);

/// Those that a build of the configuration may use. No other secret is read for it.
QList<Login> neededLogins(const Config &config, const QList<Login> &logins);

} // namespace tfb

#pragma once

#include "base/Process.h"
#include "python/Environment.h"

namespace tfb {

/// The user's pip settings about indexes, proxies and certificates, which uv does not read, as variables that
/// it does. They are not options because an address may hold a password. uv's own variables are left alone.
Variables pipSettingsForUv(const Environment &environment);

} // namespace tfb

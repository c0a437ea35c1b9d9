#pragma once

#include "run/BuildStore.h"

namespace tfb {

/// Takes what fingerprint.sh printed into the record. Throws Error if that names no toolchain.
void recordToolchain(const QString &printed, BuildRecord &record);

/// If this build cannot use what the last one of its source compiled, a note that says what has changed.
std::optional<Finding> toolchainChange(const BuildStore &builds, const BuildRecord &record);

} // namespace tfb

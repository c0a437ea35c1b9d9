#pragma once

// Takes wheels out of the library. Nothing here replaces a file that is not its own. All of it blocks.

#include "wheels/Library.h"

namespace tfb {

/// Copies it under its proper name, with its build record beside it, and returns the new path.
QString exportWheel(const Artifact &artifact, const std::optional<Provenance> &provenance,
                    const QString &folder);

/// The build record that exportWheel() put beside a file; nothing if there is none for that very wheel.
std::optional<Provenance> recordBeside(const QString &path, const QString &sha256);

/// Adds the wheels to a static index for pip and uv in the folder. Throws InputError, before it writes
/// anything, if two different wheels would have one name.
void exportIndex(const QList<Artifact> &wheels, const QString &folder);

} // namespace tfb

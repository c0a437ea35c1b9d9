#pragma once

#include "source/Resolved.h"

namespace tfb {

/// The recipe of a toolchain image, whose base comes in the build argument BASE. It compiles nothing.
QString dockerfileFor(const Image &image, const QString &aptMirror);

} // namespace tfb

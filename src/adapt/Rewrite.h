#pragma once

#include "adapt/Assembler.h"

namespace tfb {

/// A container with machine code for each target, made from its PTX where it has none that the target can
/// use. Other machine code goes, which leaves room; the PTX stays, without its suffix. The result is padded
/// to the size of the original, so nothing moves in the library. One without PTX comes back as it is. Throws
/// Error.
QByteArray rewrittenFor(const QList<Version> &targets, const QByteArray &container, CodeMaker &maker);

} // namespace tfb

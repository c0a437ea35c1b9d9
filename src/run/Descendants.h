#pragma once

namespace tfb {

/// Makes orphans our children rather than init's. Bazel's server and each of its actions start a session
/// of their own, so no signal to a process group reaches them; this way none can leave our family tree.
void adoptOrphans();

/// Ends every process that descends from this one, and waits until they are gone.
void endDescendants();

} // namespace tfb

#pragma once

namespace tfb {

/// From now on the first SIGINT or SIGTERM only sets a flag; a second of the same kind ends the program.
void catchInterruptions();
bool wasInterrupted();

} // namespace tfb

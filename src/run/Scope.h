#pragma once

// Words to put before a command so that it runs in a scope of the user's systemd. They are empty where
// there is none. Both functions block.

#include <QStringList>

namespace tfb {

/// Apart from the window or terminal that started it.
QStringList ownScope();

/// Behind the desktop for the CPU, and with a limit at which the kernel kills its largest process and no
/// other. For a command with a bare environment, which stays bare.
QStringList limitedScope(qint64 memoryMiB);

} // namespace tfb

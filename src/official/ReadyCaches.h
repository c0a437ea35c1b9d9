#pragma once

// Fetched wheels and machine code. Both can be had again, so they count as caches.

#include "base/Folders.h"

#include <QStringList>

namespace tfb {

/// The library's folders of official wheels. One with a note is the user's.
QStringList fetchedWheelFolders(const Folders &folders);
qint64 readyCachesMiB(const Folders &folders);

/// Removes what is oldest of them until all caches fit in their limit. What is younger than a day stays.
void trimReadyCaches(const Folders &folders);

} // namespace tfb

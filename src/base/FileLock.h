#pragma once

#include <QFile>

namespace tfb {

/// An exclusive lock that the kernel frees when its last holder ends, however that happens.
/// Unlike a process id in a file, it cannot go stale.
class FileLock
{
public:
    /// Waits until the lock is free.
    explicit FileLock(const QString &path);

    /// A child process that inherits this descriptor holds the lock too.
    int descriptor() const { return m_file.handle(); }

    static bool isHeld(const QString &path);

private:
    QFile m_file;
};

} // namespace tfb

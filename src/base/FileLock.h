#pragma once

#include <QFile>

#include <chrono>
#include <memory>

namespace tfb {

/// An exclusive lock that the kernel frees when its last holder ends, however that happens.
/// Unlike a process id in a file, it cannot go stale.
class FileLock
{
public:
    /// On a file, which it makes, or on a folder. Waits until the lock is free.
    explicit FileLock(const QString &path);

    /// Null if the lock is not free by then.
    static std::unique_ptr<FileLock> tryFor(const QString &path, std::chrono::milliseconds patience);

    /// A child process that inherits this descriptor holds the lock too.
    int descriptor() const { return m_file.handle(); }

    static bool isHeld(const QString &path);

private:
    FileLock() = default;
    void open(const QString &path);

    QFile m_file;
};

} // namespace tfb

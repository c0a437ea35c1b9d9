#include "base/FileLock.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

namespace tfb {

void FileLock::open(const QString &path)
{
    // QFile opens no folder by name.
    if (QFileInfo(path).isDir()
        && m_file.open(::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC), QIODevice::ReadOnly,
                       QFile::AutoCloseHandle))
        return;
    makeFolder(folderOf(path));
    m_file.setFileName(path);
    if (!m_file.open(QIODevice::ReadWrite))
        throw Error(Sentence("cannot-write", "Cannot write %1: %2.").arg(path, m_file.errorString()));
}

FileLock::FileLock(const QString &path)
{
    open(path);
    if (::flock(m_file.handle(), LOCK_EX) != 0)
        throw Error(Sentence("cannot-lock", "Cannot lock %1: %2.").arg(path, qt_error_string()));
}

std::unique_ptr<FileLock> FileLock::tryFor(const QString &path, std::chrono::milliseconds patience)
{
    std::unique_ptr<FileLock> lock(new FileLock);
    lock->open(path);
    for (const QDeadlineTimer deadline(patience); ::flock(lock->descriptor(), LOCK_EX | LOCK_NB) != 0;
         QThread::msleep(20)) {
        if (errno != EWOULDBLOCK)
            throw Error(Sentence("cannot-lock", "Cannot lock %1: %2.").arg(path, qt_error_string()));
        if (deadline.hasExpired())
            return nullptr;
    }
    return lock;
}

bool FileLock::isHeld(const QString &path)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool isHeld = ::flock(descriptor, LOCK_SH | LOCK_NB) != 0;
    ::close(descriptor);
    return isHeld;
}

} // namespace tfb

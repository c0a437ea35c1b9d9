#include "base/FileLock.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"

#include <sys/file.h>

#include <QDeadlineTimer>
#include <QThread>

namespace tfb {

void FileLock::open(const QString &path)
{
    makeFolder(folderOf(path));
    m_file.setFileName(path);
    if (!m_file.open(QIODevice::ReadWrite))
        throw Error(Tr::tr("Cannot write %1: %2.").arg(path, m_file.errorString()));
}

FileLock::FileLock(const QString &path)
{
    open(path);
    if (::flock(m_file.handle(), LOCK_EX) != 0)
        throw Error(Tr::tr("Cannot lock %1: %2.").arg(path, qt_error_string()));
}

std::unique_ptr<FileLock> FileLock::tryFor(const QString &path, std::chrono::milliseconds patience)
{
    std::unique_ptr<FileLock> lock(new FileLock);
    lock->open(path);
    for (const QDeadlineTimer deadline(patience); ::flock(lock->descriptor(), LOCK_EX | LOCK_NB) != 0;
         QThread::msleep(20)) {
        if (errno != EWOULDBLOCK)
            throw Error(Tr::tr("Cannot lock %1: %2.").arg(path, qt_error_string()));
        if (deadline.hasExpired())
            return nullptr;
    }
    return lock;
}

bool FileLock::isHeld(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && ::flock(file.handle(), LOCK_SH | LOCK_NB) != 0;
}

} // namespace tfb

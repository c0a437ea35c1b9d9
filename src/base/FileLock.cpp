#include "base/FileLock.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"

#include <sys/file.h>

namespace tfb {

FileLock::FileLock(const QString &path)
    : m_file(path)
{
    makeFolder(folderOf(path));
    if (!m_file.open(QIODevice::ReadWrite))
        throw Error(Tr::tr("Cannot write %1: %2.").arg(path, m_file.errorString()));
    if (::flock(m_file.handle(), LOCK_EX) != 0)
        throw Error(Tr::tr("Cannot lock %1: %2.").arg(path, qt_error_string()));
}

bool FileLock::isHeld(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && ::flock(file.handle(), LOCK_SH | LOCK_NB) != 0;
}

} // namespace tfb

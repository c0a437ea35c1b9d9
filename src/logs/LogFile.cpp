#include "logs/LogFile.h"

#include "base/Error.h"
#include "base/Tr.h"
#include "logs/PlainLog.h"

#include <QFileInfo>
#include <QStringConverter>

#include <sys/stat.h>
#include <unistd.h>

namespace tfb {

LogFile::LogFile(const QString &path)
    : m_path(path)
    , m_file(path)
{
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw InputError(Tr::tr("%1 is not an ordinary file.").arg(path));
    if (!m_file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read %1: %2.").arg(path, m_file.errorString()));
    m_plainCopy = plainCopyOf(m_file);
    if (QStringConverter::encodingForData(read(0, 4)).value_or(QStringConverter::Utf8)
        != QStringConverter::Utf8)
        throw InputError(
            Tr::tr("%1 starts with the byte-order mark of UTF-16 or UTF-32. Save it as UTF-8.").arg(path));
}

qint64 LogFile::size() const
{
    struct stat status = {};
    return ::fstat(handle(), &status) == 0 ? status.st_size : 0;
}

qint64 LogFile::readInto(char *buffer, qint64 offset, qint64 count) const
{
    return std::max<qint64>(0, ::pread(handle(), buffer, static_cast<size_t>(count), offset));
}

QByteArray LogFile::read(qint64 offset, qint64 count) const
{
    QByteArray bytes(std::max<qint64>(0, count), Qt::Uninitialized);
    bytes.truncate(readInto(bytes.data(), offset, bytes.size()));
    return bytes;
}

bool LogFile::wasReplaced() const
{
    struct stat open = {};
    struct stat named = {};
    return ::fstat(m_file.handle(), &open) == 0 && ::stat(QFile::encodeName(m_path).constData(), &named) == 0
           && (open.st_ino != named.st_ino || open.st_dev != named.st_dev);
}

} // namespace tfb

#include "wheels/Archive.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace tfb {

ZipReader::ZipReader(const QString &path)
    : m_path(path)
    , m_archive(archive_read_new(), archive_read_free)
    , m_bytesLeft(std::clamp(QFileInfo(path).size() * 200, 64 * mebibyte, 16384 * mebibyte))
{
    if (!QFileInfo(path).isFile())
        throw InputError(Sentence("file-does-not-exist", "The file %1 does not exist.").arg(path));
    // The seekable reader needs the directory at the end, so it notices a truncated file at once.
    archive_read_support_format_zip_seekable(m_archive.get());
    if (archive_read_open_filename(m_archive.get(), QFile::encodeName(path).constData(), mebibyte)
        != ARCHIVE_OK)
        refuse(Tr::tr("it is not a complete zip archive"));
}

void ZipReader::refuse(const QString &cause) const
{
    throw InputError(Sentence("unusable-wheel", "%1 cannot be used as a wheel: %2.").arg(m_path, cause));
}

bool ZipReader::next()
{
    archive_entry *entry = nullptr;
    const int status = archive_read_next_header(m_archive.get(), &entry);
    if (status == ARCHIVE_EOF)
        return false;
    // A warning is only a name that the locale cannot spell.
    if (status < ARCHIVE_WARN)
        refuse(QString::fromUtf8(archive_error_string(m_archive.get())));
    m_name = QString::fromUtf8(archive_entry_pathname(entry));
    m_declaredSize = archive_entry_size(entry);
    m_bytesLeft -= m_declaredSize;
    if (m_name.startsWith(u'/') || m_name.split(u'/').contains(".."))
        refuse(Tr::tr("its member %1 would be written outside the environment").arg(m_name));
    if (m_declaredSize < 0 || m_bytesLeft < 0 || ++m_members > 200'000)
        refuse(Tr::tr("it unpacks to more than 200,000 files, 16 GiB or 200 times its size"));
    return true;
}

void ZipReader::read(const std::function<void(QByteArrayView)> &take)
{
    const void *data = nullptr;
    size_t size = 0;
    la_int64_t offset = 0;
    for (int status = 0;
         (status = archive_read_data_block(m_archive.get(), &data, &size, &offset)) != ARCHIVE_EOF;) {
        if (status != ARCHIVE_OK || offset + static_cast<qint64>(size) > m_declaredSize)
            refuse(Tr::tr("its member %1 is damaged").arg(m_name));
        take(QByteArrayView(static_cast<const char *>(data), static_cast<qsizetype>(size)));
    }
}

QString ZipReader::text()
{
    if (m_declaredSize > 8 * mebibyte)
        refuse(Tr::tr("its member %1 is larger than 8 MiB").arg(m_name));
    QByteArray bytes;
    read([&](QByteArrayView piece) { bytes.append(piece); });
    return QString::fromUtf8(bytes);
}

} // namespace tfb

#include "wheels/Archive.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"

#include <QFileInfo>

#include <QRegularExpression>
#include <zip.h>

namespace tfb {

ZipReader::ZipReader(const QString &path)
    : m_path(path)
    , m_archive(nullptr, zip_discard)
    , m_bytesLeft(std::clamp(QFileInfo(path).size() * 200, 64 * mebibyte, 16384 * mebibyte))
{
    if (!QFileInfo(path).isFile())
        throw InputError(Sentence("file-does-not-exist", "The file %1 does not exist.").arg(path));
    m_archive.reset(zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr));
    if (!m_archive)
        refuse(Tr::tr("it is not a complete zip archive"));
}

void ZipReader::refuse(const QString &cause) const
{
    throw InputError(Sentence("unusable-wheel", "%1 cannot be used as a wheel: %2.").arg(m_path, cause));
}

bool ZipReader::next()
{
    zip_stat_t member;
    if (zip_stat_index(m_archive.get(), static_cast<zip_uint64_t>(++m_index), 0, &member) != 0)
        return false;
    m_name = QString::fromUtf8(member.name);
    m_declaredSize = static_cast<qint64>(member.size);
    if (m_name.startsWith(u'/') || m_name.split(u'/').contains(".."))
        refuse(Tr::tr("its member %1 would be written outside the environment").arg(m_name));
    if (m_declaredSize < 0 || m_declaredSize > m_bytesLeft || m_index >= 200'000)
        refuse(Tr::tr("it unpacks to more than 200,000 files, 16 GiB or 200 times its size"));
    m_bytesLeft -= m_declaredSize;
    return true;
}

bool ZipReader::isLibrary() const
{
    static const QRegularExpression library(R"(\.so(\.\d+)*$)");
    return m_name.contains(library);
}

void ZipReader::read(const std::function<void(QByteArrayView)> &take)
{
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> member(
        zip_fopen_index(m_archive.get(), static_cast<zip_uint64_t>(m_index), 0), zip_fclose);
    QByteArray piece(std::min(m_declaredSize + 1, mebibyte), Qt::Uninitialized);
    for (qint64 left = m_declaredSize;;) {
        const qint64 count =
            member ? zip_fread(member.get(), piece.data(), static_cast<zip_uint64_t>(piece.size())) : -1;
        if (count < 0 || count > left || (count == 0 && left > 0))
            refuse(Tr::tr("its member %1 is damaged").arg(m_name));
        if (count == 0)
            return;
        left -= count;
        take(QByteArrayView(piece).first(count));
    }
}

void ZipReader::extract(QFile &file)
{
    // A buffer would hide a full disk.
    openFile(file, QIODevice::ReadWrite | QIODevice::Truncate | QIODevice::Unbuffered);
    read([&](QByteArrayView piece) { writeAll(file, piece); });
}

QString ZipReader::text()
{
    if (m_declaredSize > 8 * mebibyte)
        refuse(Tr::tr("its member %1 is larger than 8 MiB").arg(m_name));
    QByteArray bytes;
    read([&](QByteArrayView piece) { bytes.append(piece); });
    return QString::fromUtf8(bytes);
}

void extractProgram(const QString &zipFile, const QString &ending, const QString &program)
{
    for (ZipReader zip(zipFile); zip.next();) {
        if (!zip.name().endsWith(ending))
            continue;
        QByteArray bytes;
        zip.read([&](QByteArrayView piece) { bytes.append(piece); });
        writeFile(program, bytes);
        makeExecutable(program);
        return;
    }
    throw Error(Sentence("file-does-not-exist", "The file %1 does not exist.").arg(zipFile + ending));
}

} // namespace tfb

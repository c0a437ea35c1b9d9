#pragma once

#include <QString>

#include <functional>
#include <memory>

class QFile;
struct zip;

namespace tfb {

/// Reads a zip file's members in order, in bounded memory. Throws InputError on damage, on a member whose
/// path leaves the archive, and on more than 200,000 members, 16 GiB unpacked, or 200 times its own size.
class ZipReader
{
public:
    explicit ZipReader(const QString &path);

    /// Moves to the next file; false at the end.
    bool next();
    QString name() const { return m_name; }
    bool isLibrary() const;

    void read(const std::function<void(QByteArrayView)> &take);
    /// Leaves the file open.
    void extract(QFile &file);
    /// For small members: at most 8 MiB.
    QString text();

private:
    [[noreturn]] void refuse(const QString &cause) const;

    QString m_path;
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
    QString m_name;
    qint64 m_declaredSize = 0;
    qint64 m_bytesLeft = 0;
    qint64 m_index = -1;
};

/// Takes the member whose name has that ending out of a zip file, and makes it executable. Throws Error.
void extractProgram(const QString &zipFile, const QString &ending, const QString &program);

} // namespace tfb

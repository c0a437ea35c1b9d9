#pragma once

#include <QString>

#include <list>
#include <memory>

struct zip;
struct zip_source;

namespace tfb {

/// A large member, packed beforehand because that can be done on all cores.
struct PackedFile
{
    QString path; ///< of the deflated bytes
    qint64 plainSize = 0;
    quint32 crc = 0;
    QByteArray sha256;

    /// The bytes do not depend on the number of threads. Blocks; throws Error.
    static PackedFile of(const QString &plainFile, const QString &path, int threads);
};

/// Makes a changed copy of a zip file. What is not changed is copied without being unpacked, and nothing in
/// the result tells when it was made. Throws Error.
class ZipEditor
{
public:
    ZipEditor(const QString &original, const QString &copy);
    ~ZipEditor();
    Q_DISABLE_COPY_MOVE(ZipEditor)

    QStringList names() const;
    void rename(const QString &from, const QString &to);
    void remove(const QString &name);
    /// These replace a member of that name.
    void put(const QString &name, const QByteArray &content, bool isExecutable = false);
    void put(const QString &name, const PackedFile &file);

    /// The copy appears only now.
    void finish();

private:
    struct PackedSource;

    void require(bool succeeded) const;
    void add(const QString &name, zip_source *source, bool isExecutable);

    QString m_copy;
    std::list<QByteArray> m_contents;
    std::list<PackedSource> m_sources;
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
};

} // namespace tfb

#pragma once

#include <QFile>

#include <memory>

namespace tfb {

/// An open log that may grow, shrink or be replaced. Safe to read from several threads.
/// It is read, not mapped, because touching the mapping of a truncated file would end the program.
class LogFile
{
public:
    /// One that is compressed is unpacked first, which takes a while. Throws InputError.
    explicit LogFile(const QString &path);

    QString path() const { return m_path; }
    qint64 size() const;
    /// Fewer bytes than asked for only at the end of the file.
    qint64 readInto(char *buffer, qint64 offset, qint64 count) const;
    QByteArray read(qint64 offset, qint64 count) const;
    /// Whether the path now leads to another file.
    bool wasReplaced() const;

private:
    int handle() const { return m_plainCopy ? m_plainCopy->handle() : m_file.handle(); }

    QString m_path;
    QFile m_file;
    std::unique_ptr<QFile> m_plainCopy; ///< which is then read in its place
};

} // namespace tfb

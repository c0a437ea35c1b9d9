#include "base/Files.h"

#include "base/Error.h"
#include "base/Process.h"
#include "base/Sha256.h"
#include "base/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTextStream>

#include <QDirIterator>
#include <filesystem>
#include <glob.h>

namespace tfb {
namespace {

constexpr qint64 textLimit = 8 * mebibyte;

void openForReading(QFile &file)
{
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(
            Sentence("cannot-read", "Cannot read %1: %2.").arg(file.fileName(), file.errorString()));
}

template <class Fill>
void replaceFile(const QString &path, const Fill &fill)
{
    makeFolder(folderOf(path));
    QSaveFile file(path);
    const auto require = [&](bool done) {
        if (!done)
            throw Error(Sentence("cannot-write", "Cannot write %1: %2.").arg(path, file.errorString()));
    };
    // Unbuffered, so that a full disk fails a write rather than the flush in commit(), which Qt 6.4 ignores.
    require(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    fill([&](const QByteArray &piece) { writeAll(file, piece); });
    require(file.commit());
}

} // namespace

QString readText(const QString &path)
{
    QFile file(path);
    openForReading(file);
    QTextStream stream(&file);
    const QString text = stream.read(textLimit + 1);
    if (text.size() > textLimit)
        throw InputError(Sentence("file-too-large", "%1 is larger than the limit of 8 MiB.").arg(path));
    return text;
}

QByteArray readBytes(const QString &path)
{
    QFile file(path);
    openForReading(file);
    if (file.size() > textLimit)
        throw InputError(Sentence("file-too-large", "%1 is larger than the limit of 8 MiB.").arg(path));
    return file.readAll();
}

// A disk that fills up takes a part without complaint, and gives its reason only at the next try.
void openFile(QFile &file, QIODevice::OpenMode mode)
{
    if (!mode.testFlag(QIODevice::WriteOnly))
        openForReading(file);
    else if (!file.open(mode))
        throw Error(
            Sentence("cannot-write", "Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
}

void writeAll(QFileDevice &file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            throw Error(
                Sentence("cannot-write", "Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
        bytes = bytes.sliced(written);
    }
}

QString readTextIfAny(const QString &path)
{
    try {
        return path.isEmpty() ? path : readText(path);
    } catch (const InputError &) {
        return {};
    }
}

void writeFile(const QString &path, const QByteArray &content)
{
    replaceFile(path, [&](const auto &write) { write(content); });
}

QString copyFile(const QString &from, const QString &to)
{
    QFile source(from);
    openForReading(source);
    Sha256 hash;
    replaceFile(to, [&](const auto &write) {
        while (!source.atEnd()) {
            const QByteArray piece = source.read(mebibyte);
            if (source.error() != QFile::NoError)
                throw Error(Sentence("cannot-read", "Cannot read %1: %2.").arg(from, source.errorString()));
            hash.add(piece);
            write(piece);
        }
    });
    return QString::fromLatin1(hash.finish().toHex());
}

bool isThere(const QString &path)
{
    const QFileInfo info(path);
    return info.exists() || info.isSymLink();
}

QStringList namesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System,
                                  QDir::Unsorted);
}

QStringList filesBelow(const QString &folder)
{
    QStringList paths;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        if (const QFileInfo entry = entries.nextFileInfo(); entry.isSymLink() || !entry.isDir())
            paths << entry.filePath();
    }
    paths.sort();
    return paths;
}

void makeLink(const QString &path, const QString &target)
{
    makeFolder(folderOf(path));
    if (QFile file(target); !file.link(path))
        throw Error(Sentence("cannot-write", "Cannot write %1: %2.").arg(path, file.errorString()));
}

void makeExecutable(const QString &path)
{
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
}

void makeFolder(const QString &path)
{
    std::error_code problem;
    std::filesystem::create_directories(path.toStdString(), problem);
    if (problem) {
        throw Error(Sentence("cannot-make-folder", "Cannot make the folder %1: %2.")
                        .arg(path, QString::fromStdString(problem.message())));
    }
}

void removeFolders(const QStringList &paths)
{
    const Command remove{.argv = {"xargs", "--null", "rm", "-rf", "--one-file-system", "--"},
                         .input = paths.join(QChar::Null).toUtf8()};
    if (paths.isEmpty() || run(remove).succeeded())
        return;
    run({.argv = QStringList{"find"} + paths
                 + QStringList{"-type", "d", "!", "-perm", "-u+rwx", "-exec", "chmod", "u+rwx", "{}", ";"}});
    if (const Outcome removed = run(remove); !removed.succeeded())
        throw Error(removed.text().section(u'\n', 0, 0));
}

qint64 diskUseOf(const QStringList &paths)
{
    if (paths.isEmpty())
        return 0;
    const Outcome du = run({.argv = {"du", "--summarize", "--total", "--block-size=1", "--files0-from=-"},
                            .input = paths.join(QChar::Null).toUtf8()});
    return QString::fromUtf8(du.output).trimmed().section(u'\n', -1).section(u'\t', 0, 0).toLongLong();
}

QStringList matchingPaths(const QString &folder, const QString &pattern)
{
    static const QRegularExpression special(R"(([\\*?\[{]))");
    const QString literal = QString(folder).replace(special, R"(\\1)");
    glob_t found{};
    QStringList paths;
    if (::glob( // NOLINT(concurrency-mt-unsafe): only with GLOB_TILDE
            QFile::encodeName(literal + u'/' + pattern).constData(), GLOB_BRACE, nullptr, &found)
        == 0) {
        for (size_t i = 0; i < found.gl_pathc; ++i)
            paths << QFile::decodeName(found.gl_pathv[i]);
    }
    ::globfree(&found);
    return paths;
}

QString absolutePath(const QString &path, const QString &base)
{
    if (path == "~" || path.startsWith("~/"))
        return QDir::cleanPath(QDir::homePath() + path.mid(1));
    return QDir::cleanPath(QDir(base).absoluteFilePath(path));
}

QString fileNameOf(const QString &path)
{
    return QFileInfo(path).fileName();
}

QString folderOf(const QString &path)
{
    return QFileInfo(path).path();
}

QString sha256OfFile(const QString &path, const std::function<bool()> &giveUp)
{
    QFile file(path);
    openForReading(file);
    Sha256 hash;
    for (QByteArray piece = file.read(mebibyte); !piece.isEmpty(); piece = file.read(mebibyte)) {
        if (giveUp && giveUp())
            return {};
        hash.add(piece);
    }
    return QString::fromLatin1(hash.finish().toHex());
}

QString shortHash(const QStringList &parts)
{
    const QByteArray hash = Sha256().add(parts.join(QChar::Null).toUtf8()).finish();
    return QString::fromLatin1(hash.toHex().left(12));
}

} // namespace tfb

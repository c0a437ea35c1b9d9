#pragma once

#include <QFileInfo>
#include <QStringList>

#include <functional>

namespace tfb {

constexpr qint64 mebibyte = 1024LL * 1024;

/// Reads a text file of at most 8 MiB, honouring a byte-order mark. Throws InputError.
QString readText(const QString &path);

/// For files that may well be absent: gives the empty string instead of an error.
QString readTextIfAny(const QString &path);

/// Replaces the file atomically and makes its folder. On failure the old content stays.
void writeFile(const QString &path, const QByteArray &content);

/// Throws Error with the system's reason.
void openFile(QFile &file, QIODevice::OpenMode mode);

/// Writes all of the bytes, or throws Error with the system's reason.
void writeAll(QFileDevice &file, QByteArrayView bytes);

/// Reads a file of at most 8 MiB as it is. Throws InputError.
QByteArray readBytes(const QString &path);

/// Copies a file of any size, as atomically as writeFile(), and returns the SHA-256 of what it copied.
QString copyFile(const QString &from, const QString &to);

/// Also a link that leads nowhere.
bool isThere(const QString &path);
/// All that is directly in the folder, hidden or not, in no order.
QStringList namesIn(const QString &folder);
/// Files and links, at any depth. It follows no link.
QStringList filesBelow(const QString &folder);

/// Makes the link's folder too. Throws Error.
void makeLink(const QString &path, const QString &target);
void makeExecutable(const QString &path);
void makeFolder(const QString &path);
/// With all that they hold, read-only folders too. It follows no link, and stays on each one's disk.
void removeFolders(const QStringList &paths);

/// In bytes, as `du` counts them.
qint64 diskUseOf(const QStringList &paths);

/// The existing paths that match a shell pattern below a folder, whose own name is taken literally.
QStringList matchingPaths(const QString &folder, const QString &pattern);

/// An absolute, clean path. A leading "~" is the home folder; a relative path starts from `base`.
QString absolutePath(const QString &path, const QString &base = {});

QString fileNameOf(const QString &path);
QString folderOf(const QString &path);

/// Empty if `giveUp` says so, which is asked after each mebibyte.
QString sha256OfFile(const QString &path, const std::function<bool()> &giveUp = {});

/// Twelve hexadecimal digits that stand for the parts, for use in a name.
QString shortHash(const QStringList &parts);

} // namespace tfb

#include "machine/LocalSystem.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Lists.h"
#include "base/Parallel.h"
#include "base/Tr.h"

#include <QDir>

#include <filesystem>

namespace tfb {

LocalSystem::LocalSystem(const QString &root, std::chrono::milliseconds timeLimit)
    : m_root(root.isEmpty() || absolutePath(root) == "/" ? QString() : absolutePath(root))
    , m_timeLimit(timeLimit)
{
    if (!m_root.isEmpty() && !QFileInfo(m_root).isDir())
        throw InputError(Sentence("not-a-folder", "%1 is not a folder.").arg(root));
}

// Absolute links, such as those of /etc/alternatives, must stay inside the root.
QString LocalSystem::realPath(const QString &path) const
{
    if (m_root.isEmpty())
        return QFileInfo(path).canonicalFilePath();
    QString real;
    QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
    for (int linksLeft = 40; !parts.isEmpty();) {
        const QString next = QDir::cleanPath(real + u'/' + parts.takeFirst());
        std::error_code notALink;
        const auto target = QString::fromStdString(
            std::filesystem::read_symlink((m_root + next).toStdString(), notALink).string());
        if (notALink) {
            real = next == "/.." ? QString() : next;
            continue;
        }
        if (--linksLeft == 0)
            return {};
        if (target.startsWith(u'/'))
            real.clear();
        parts = target.split(u'/', Qt::SkipEmptyParts) + parts;
    }
    return QFileInfo::exists(m_root + real) ? real : QString();
}

QString LocalSystem::onDisk(const QString &path) const
{
    const bool describesHardware = path.startsWith("/proc/") || path.startsWith("/sys/");
    if (m_root.isEmpty() || !path.startsWith(u'/')
        || (describesHardware && !QFile::exists(m_root + "/proc/cpuinfo") && realPath(path).isEmpty()))
        return path;
    return m_root + realPath(path);
}

void LocalSystem::expand(const QString &folder, QStringList parts, QList<Entry> &found) const
{
    const QString real = realPath(folder + u'/');
    if (real.isEmpty() && !folder.isEmpty())
        return;
    const QString part = parts.takeFirst();
    for (const QString &match : matchingPaths(m_root + real, part)) {
        const QString path = folder + u'/' + fileNameOf(match);
        if (!parts.isEmpty())
            expand(path, parts, found);
        else if (const QString target = realPath(path); !target.isEmpty())
            found << Entry{path, target};
    }
}

QList<System::Entry> LocalSystem::list(const QStringList &patterns) const
{
    QList<Entry> found;
    for (const QString &pattern : patterns) {
        if (const QStringList parts = pattern.split(u'/', Qt::SkipEmptyParts); !parts.isEmpty())
            expand({}, parts, found);
    }
    return found;
}

QStringList LocalSystem::read(const QStringList &paths) const
{
    return mapped(paths, [this](const QString &path) {
        QFile file(onDisk(path));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(readLimit)) : QString();
    });
}

QList<Outcome> LocalSystem::run(const QList<QStringList> &commands) const
{
    return mappedInParallel(commands, [this](QStringList argv) {
        argv.first() = onDisk(argv.first());
        // With no home to put it in, Bazelisk fails at once instead of downloading a Bazel to answer for it.
        return tfb::run(
            {.argv = argv, .env = {{"LC_ALL", "C"}, {"BAZELISK_HOME", "/dev/null/none"}}, .cwd = "/"},
            {.timeLimit = m_timeLimit});
    });
}

QString LocalSystem::variable(const QString &name) const
{
    return qEnvironmentVariable(name.toUtf8().constData());
}

} // namespace tfb

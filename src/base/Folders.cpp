#include "base/Folders.h"

#include "base/Files.h"
#include "base/Preferences.h"

#include <QStandardPaths>

#include <filesystem>

namespace tfb {
namespace {

// Bazel reports headers by their real paths, and refuses those that it knows only through a link.
QString withoutLinks(const QString &path)
{
    std::error_code problem;
    const auto real = std::filesystem::weakly_canonical(path.toStdString(), problem);
    return problem ? path : QString::fromStdString(real.string());
}

QString xdgFolder(QStandardPaths::StandardLocation location)
{
    return withoutLinks(QStandardPaths::writableLocation(location) + "/tfbuilder");
}

} // namespace

Folders Folders::under(const QString &home)
{
    const QString root = withoutLinks(absolutePath(home));
    return {root + "/settings", root + "/data", root + "/cache", root + "/cache/work"};
}

Folders Folders::standard()
{
    const QString cache = xdgFolder(QStandardPaths::GenericCacheLocation);
    Folders folders{xdgFolder(QStandardPaths::GenericConfigLocation),
                    xdgFolder(QStandardPaths::GenericDataLocation), cache, cache + "/work"};
    if (const QString home = qEnvironmentVariable("TFBUILDER_HOME"); !home.isEmpty())
        folders = under(home);
    if (const QString work = qEnvironmentVariable("TFBUILDER_WORK_DIR"); !work.isEmpty())
        folders.work = withoutLinks(absolutePath(work)) + "/tfbuilder-work";
    return folders.asPreferred();
}

Folders Folders::asPreferred() const
{
    return withCacheAt(Preferences::readOrUsual(*this).cacheFolder);
}

Folders Folders::withCacheAt(const QString &path) const
{
    Folders moved = *this;
    moved.cache = path.isEmpty() ? usualCache : withoutLinks(path);
    if (work == cache + "/work")
        moved.work = moved.cache + "/work";
    return moved;
}

QString Folders::id() const
{
    // Two machines with the same user name may build on one engine.
    return shortHash({data, QString::fromLatin1(QSysInfo::machineUniqueId())});
}

} // namespace tfb

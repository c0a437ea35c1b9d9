#include "run/CleanUp.h"

#include "base/Files.h"
#include "base/Parallel.h"
#include "base/Preferences.h"
#include "run/Descendants.h"
#include "run/Queue.h"

namespace tfb {
namespace {

QList<DiskUse> partsOf(const Folders &folders)
{
    return {{Tr::tr("Workspaces"), matchingPaths(folders.work, "toolchains/*/{rehearsal,tensorflow-*}")},
            {Tr::tr("Compiled files"), matchingPaths(folders.work, "toolchains/*/bazel-cache"), 0, true},
            {Tr::tr("Tools"), matchingPaths(folders.work, "{tools,bazel,toolchains/*/cuda}"), 0, true},
            {Tr::tr("Sources and downloads"),
             matchingPaths(folders.cache, "{sources,downloads,installer}")
                 + matchingPaths(folders.work, "bazel-downloads"),
             0, true},
            {Tr::tr("Logs and records"), matchingPaths(folders.data, "builds"), 0, false, true},
            {Tr::tr("Wheels"), matchingPaths(folders.data, "library"), 0, false, true}};
}

DiskUse measured(DiskUse part)
{
    if (part.paths.isEmpty())
        return part;
    const Outcome du =
        run({.argv = QStringList{"du", "--summarize", "--total", "--block-size=1", "--"} + part.paths});
    part.bytes = QString::fromUtf8(du.output).trimmed().section(u'\n', -1).section(u'\t', 0, 0).toLongLong();
    return part;
}

QStringList enginesUsedBy(const BuildStore &builds)
{
    QStringList hosts;
    for (const QString &id : builds.ids()) {
        if (const auto container = builds.planOf(id).container)
            hosts << container->host;
    }
    return sortedUnique(hosts);
}

/// Keeps every build away from the work folder.
struct Idleness
{
    explicit Idleness(const Folders &folders)
        : emptyQueue(Queue(folders).keepEmpty())
        , work(FileLock::tryFor(folders.workLock(), std::chrono::seconds(2)))
    {
        if (!work)
            throw Error(Tr::tr("A build is queued or running. Try again when it has finished."));
        endLeftovers(folders.work);
    }

    std::unique_ptr<FileLock> emptyQueue;
    std::unique_ptr<FileLock> work;
};

void copyFolder(const QString &from, const QString &to)
{
    if (!QFile::exists(from))
        return;
    makeFolder(to);
    const Outcome copied =
        run({.argv = {"cp", "--archive", "--reflink=auto", "--no-target-directory", from, to}});
    if (!copied.succeeded())
        throw Error(copied.text().section(u'\n', 0, 0));
}

} // namespace

QList<DiskUse> measureDiskUse(const Folders &folders)
{
    QList<DiskUse> parts = mappedInParallel(partsOf(folders), measured);
    for (const QString &host : enginesUsedBy(BuildStore(folders))) {
        const Docker::Sizes sizes = Docker(host, folders.id()).sizes();
        const QString engine = ("Docker " + host).trimmed();
        parts << DiskUse{Tr::tr("%1: images").arg(engine), {}, sizes.imageBytes, true}
              << DiskUse{Tr::tr("%1: workspaces and caches").arg(engine), {}, sizes.volumeBytes, true};
    }
    return parts;
}

void cleanUp(const Folders &folders, bool thorough)
{
    const Idleness idleness(folders);
    for (const DiskUse &part : partsOf(folders)) {
        if (!part.isKept && (thorough || !part.savesCompiling))
            removeFolders(part.paths);
    }
    if (!thorough)
        return;
    for (const QString &host : enginesUsedBy(BuildStore(folders)))
        Docker(host, folders.id()).removeEverything();
}

void moveCaches(const Folders &folders, const QString &parent)
{
    const QString chosen =
        parent.isEmpty() ? parent : absolutePath(parent) + "/tfbuilder-cache-" + folders.id();
    const Folders moved = folders.withCacheAt(chosen);
    if (moved.cache == folders.cache)
        return;
    if (moved.cache.startsWith(folders.cache + u'/'))
        throw InputError(Tr::tr("The caches cannot move into their own folder."));

    const Idleness idleness(folders);
    QStringList old =
        matchingPaths(folders.cache, "{sources,downloads,installer,scratch,plan,artifacts,trimmed}");
    makeFolder(moved.cache);
    copyFolder(folders.cache + "/sources", moved.cache + "/sources");
    copyFolder(folders.cache + "/downloads", moved.cache + "/downloads");
    if (moved.work != folders.work) {
        copyFolder(folders.work + "/bazel-downloads", moved.work + "/bazel-downloads");
        old += matchingPaths(folders.work, "{toolchains,tools,bazel,bazel-downloads}");
    }
    // Only now, so that a copy that fails leaves all as it was.
    Preferences::change(folders, [&](Preferences &preferences) { preferences.cacheFolder = chosen; });
    removeFolders(old);
}

void limitCaches(const Folders &folders, int gibibytes)
{
    if (gibibytes < 1)
        throw InputError(Tr::tr("The limit must be a whole number of GiB, at least 1."));
    Preferences::change(folders, [&](Preferences &preferences) { preferences.cacheLimitGiB = gibibytes; });
}

} // namespace tfb

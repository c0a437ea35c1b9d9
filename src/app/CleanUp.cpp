#include "app/CleanUp.h"

#include "base/CachePart.h"
#include "base/Files.h"
#include "base/Parallel.h"
#include "base/Preferences.h"
#include "official/ReadyCaches.h"
#include "run/Descendants.h"
#include "run/Queue.h"
#include "source/Edits.h"

namespace tfb {
namespace {

QList<DiskUse> partsOf(const Folders &folders)
{
    const CacheParts parts(folders);
    const auto inToolchains = [&](const QString &pattern) {
        QStringList paths;
        for (const QString &toolchain : parts.toolchains.ownContents())
            paths += matchingPaths(toolchain, pattern);
        return paths;
    };
    const QStringList fetched = fetchedWheelFolders(folders);
    return {{Tr::tr("Workspaces"), inToolchains("{rehearsal,tensorflow-*}")},
            {Tr::tr("Compiled files"), inToolchains("bazel-cache"), 0, true},
            {Tr::tr("Tools"),
             parts.tools.ownContents() + parts.bazel.ownContents() + inToolchains("{cuda,probe.*}"), 0, true},
            {Tr::tr("Sources and downloads"),
             parts.sources.ownContents() + parts.downloads.ownContents() + parts.installer.ownContents()
                 + parts.scratch.ownContents() + parts.bazelDownloads.ownContents(),
             0, true},
            {Tr::tr("Fetched wheels"), fetched, 0, true},
            {Tr::tr("Machine code for adapting"), parts.machineCode.ownContents(), 0, true},
            {Tr::tr("Logs and records"), matchingPaths(folders.data, "builds"), 0, false, true},
            {Tr::tr("Wheels"),
             filtered(matchingPaths(folders.data, "library/*"),
                      [&](const QString &path) { return !fetched.contains(path); }),
             0, false, true}};
}

DiskUse measured(DiskUse part)
{
    part.bytes = diskUseOf(part.paths);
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

/// Keeps every build away from the work folder, in which nothing of the user's is then left.
struct Idleness
{
    explicit Idleness(const Folders &folders)
        : emptyQueue(Queue(folders).keepEmpty())
        , work(FileLock::tryFor(folders.workLock(), std::chrono::seconds(2)))
    {
        if (!work)
            throw Error(Tr::tr("A build is queued or running. Try again when it has finished."));
        endLeftovers(folders.work);
        keepEdits(folders);
    }

    std::unique_ptr<FileLock> emptyQueue;
    std::unique_ptr<FileLock> work;
};

void copyOwnContents(const CachePart &from, const CachePart &to)
{
    const QStringList paths = from.ownContents();
    if (paths.isEmpty())
        return;
    claim(to);
    const Outcome copied =
        run({.argv = QStringList{"cp", "--archive", "--reflink=auto", "--target-directory=" + to.path, "--"}
                     + paths});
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
    const CacheParts from(folders);
    const CacheParts to(moved);
    QList<CachePart> old{from.sources, from.downloads, from.installer, from.scratch, from.machineCode};
    makeFolder(moved.cache);
    copyOwnContents(from.sources, to.sources);
    copyOwnContents(from.downloads, to.downloads);

    if (moved.work != folders.work) {
        copyOwnContents(from.bazelDownloads, to.bazelDownloads);
        old << from.toolchains << from.tools << from.bazel << from.bazelDownloads;
    }
    // Only now, so that a copy that fails leaves all as it was.
    Preferences::change(folders, [&](Preferences &preferences) { preferences.cacheFolder = chosen; });
    for (const CachePart &part : std::as_const(old))
        part.removeOwnContents();
    removeFolders(matchingPaths(folders.cache, "tfbuilder-{plan,artifacts}"));
    if (moved.work != folders.work)
        QFile::remove(folders.workLock());
}

void limitCaches(const Folders &folders, int gibibytes)
{
    if (gibibytes < 1)
        throw InputError(Tr::tr("The limit must be a whole number of GiB, at least 1."));
    Preferences::change(folders, [&](Preferences &preferences) { preferences.cacheLimitGiB = gibibytes; });
}

} // namespace tfb

#include "run/CleanUp.h"

#include "base/FileLock.h"
#include "base/Files.h"
#include "plan/Plan.h"
#include "run/BuildStore.h"
#include "run/Descendants.h"

#include <QJsonDocument>

namespace tfb {
namespace {

QList<DiskUse> partsOf(const Folders &folders)
{
    return {
        {Tr::tr("Workspaces"), matchingPaths(folders.work, "toolchains/*/{rehearsal,tensorflow-*}")},
        {Tr::tr("Compiled files"), matchingPaths(folders.work, "toolchains/*/bazel-cache"), 0, true},
        {Tr::tr("Tools"), matchingPaths(folders.work, "{tools,bazel,toolchains/*/cuda}"), 0, true},
        {Tr::tr("Sources and downloads"),
         matchingPaths(folders.cache, "{sources,downloads}") + matchingPaths(folders.work, "bazel-downloads"),
         0, true}};
}

void removeFolders(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    // Bazel leaves read-only folders. Neither command follows a link.
    run({.argv = QStringList{"find"} + paths
                 + QStringList{"-type", "d", "!", "-perm", "-u+rwx", "-exec", "chmod", "u+rwx", "{}", ";"}});
    const Outcome removed = run({.argv = QStringList{"rm", "-rf", "--one-file-system", "--"} + paths});
    if (!removed.succeeded())
        throw Error(removed.text().section(u'\n', 0, 0));
}

QStringList enginesUsedBy(const BuildStore &builds)
{
    QStringList hosts;
    for (const QString &id : builds.ids()) {
        const QJsonObject plan =
            QJsonDocument::fromJson(readTextIfAny(builds.pathOf(id, "plan.json")).toUtf8()).object();
        if (const auto container = fromJson<Plan>(plan).container)
            hosts << container->host;
    }
    return sortedUnique(hosts);
}

} // namespace

QList<DiskUse> measureDiskUse(const Folders &folders)
{
    QList<DiskUse> parts = partsOf(folders);
    for (DiskUse &part : parts) {
        if (part.paths.isEmpty())
            continue;
        const Outcome measured =
            run({.argv = QStringList{"du", "--summarize", "--total", "--block-size=1", "--"} + part.paths});
        part.bytes =
            QString::fromUtf8(measured.output).trimmed().section(u'\n', -1).section(u'\t', 0, 0).toLongLong();
    }
    return parts;
}

void cleanUp(const Folders &folders, bool thorough)
{
    const BuildStore builds(folders);
    if (std::ranges::any_of(builds.ids(), [&](const QString &id) { return builds.isAlive(id); })
        || FileLock::isHeld(folders.workLock()))
        throw Error(Tr::tr("A build is queued or running. Clean up when it has finished."));
    const FileLock lock(folders.workLock());
    endLeftovers(folders.work);
    for (const DiskUse &part : partsOf(folders)) {
        if (thorough || !part.savesCompiling)
            removeFolders(part.paths);
    }
    if (!thorough)
        return;
    for (const QString &host : enginesUsedBy(builds))
        Docker(host, folders.id()).removeEverything();
}

} // namespace tfb

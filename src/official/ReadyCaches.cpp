#include "official/ReadyCaches.h"

#include "base/CachePart.h"
#include "base/Files.h"
#include "base/Preferences.h"
#include "wheels/Library.h"

#include <numeric>

namespace tfb {
namespace {

struct Item
{
    QString path;
    QDateTime used;
    qint64 bytes = 0;
};

QList<Item> fetchedWheels(const Folders &folders)
{
    const auto isCached = [](const Artifact &wheel) { return wheel.isOfficial() && wheel.note.isEmpty(); };
    return mapped(filtered(Library(folders).list().artifacts, isCached), [](const Artifact &wheel) {
        return Item{folderOf(wheel.path), std::max(wheel.added, QFileInfo(wheel.path).lastRead()),
                    wheel.size};
    });
}

QList<Item> allItems(const Folders &folders)
{
    return fetchedWheels(folders)
           + mapped(CacheParts(folders).machineCode.ownContents(), [](const QString &path) {
                 const QFileInfo file(path);
                 return Item{path, file.lastModified(), file.size()};
             });
}

qint64 sizeOf(const QList<Item> &items)
{
    const QList<qint64> sizes = mapped(items, &Item::bytes);
    return std::accumulate(sizes.begin(), sizes.end(), qint64(0));
}

} // namespace

QStringList fetchedWheelFolders(const Folders &folders)
{
    return mapped(fetchedWheels(folders), &Item::path);
}

qint64 readyCachesMiB(const Folders &folders)
{
    return sizeOf(allItems(folders)) / mebibyte;
}

void trimReadyCaches(const Folders &folders)
{
    const QList<Item> all = allItems(folders);
    QList<Item> old = filtered(all, [yesterday = QDateTime::currentDateTimeUtc().addDays(-1)](
                                        const Item &item) { return item.used < yesterday; });
    if (old.isEmpty())
        return;
    std::ranges::sort(old, {}, &Item::used);

    const CacheParts parts(folders);
    qint64 excess = sizeOf(all)
                    + diskUseOf(parts.toolchains.ownContents() + parts.bazelDownloads.ownContents())
                    - Preferences::readOrUsual(folders).cacheLimitGiB * 1024LL * mebibyte;
    for (auto item = old.cbegin(); item != old.cend() && excess > 0; ++item) {
        if (!QFile::remove(item->path))
            removeFolders({item->path});
        excess -= item->bytes;
    }
}

} // namespace tfb

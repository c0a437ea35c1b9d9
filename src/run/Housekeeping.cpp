#include "run/Housekeeping.h"

#include "base/Files.h"
#include "base/Preferences.h"

namespace tfb {

std::optional<Step> trimmingStep(const Folders &folders, const Plan &plan, const Resolved &resolved)
{
    const QString workspace = folderOf(folderOf(plan.bazel));
    const QString limitMiB = QString::number(Preferences::read(folders).cacheLimitGiB * 1024LL);
    const QString stamp = folders.cache + "/trimmed";
    const QString key =
        shortHash({workspace, limitMiB, QString::number(QDateTime::currentSecsSinceEpoch() / 3600)});
    if (readTextIfAny(stamp) == key)
        return std::nullopt;
    writeFile(stamp, key.toUtf8());
    return Step{.id = "trim",
                .title = Tr::tr("Keep the caches within their limit"),
                .argv = {"sh", plan.builderFilesFolder() + "/trim-caches.sh", resolved.workFolder, limitMiB,
                         workspace},
                .env = {{"PATH", "/usr/bin:/bin"}}};
}

} // namespace tfb

#include "cli/Commands.h"

#include "app/CleanUp.h"
#include "base/Preferences.h"
#include "cli/Text.h"

namespace tfb::cli {
namespace {

ExitCode showDiskUse(const Invocation &call)
{
    const Folders folders = call.app.installation.folders.asPreferred();
    const int limit = Preferences::read(folders).cacheLimitGiB;
    const QList<DiskUse> parts = measureDiskUse(folders);
    const auto row = [](const DiskUse &part) {
        return QStringList{part.title, QLocale().formattedDataSize(part.bytes)};
    };
    call.answer({{"diskUse", toJson(parts)},
                 {"folder", folders.cache},
                 {"limitGiB", limit},
                 {"builds", toJson(call.app.builds.list().builds)}},
                tableText(mapped(parts, row)) + u'\n'
                    + Tr::tr("The caches are in %1, and may take %2 GiB.")
                          .arg(folders.cache, QString::number(limit)));
    return Fine;
}

ExitCode clean(const Invocation &call)
{
    if (!call.has("dry-run"))
        cleanUp(call.app.installation.folders, call.has("all"));
    return showDiskUse(call);
}

ExitCode moveCache(const Invocation &call)
{
    moveCaches(call.app.installation.folders, call.operand(0));
    return showDiskUse(call);
}

ExitCode limitCache(const Invocation &call)
{
    limitCaches(call.app.installation.folders, call.operand(0).toInt());
    return showDiskUse(call);
}

} // namespace

QList<CliCommand> diskCommands()
{
    return {
        {"clean",
         {},
         Tr::tr("Remove the workspaces, and show what is left."),
         {{"all", Tr::tr("Also caches, tools, sources, and our Docker volume and images.")},
          {"dry-run", Tr::tr("Only show what takes the space.")}},
         "--dry-run",
         clean},
        {"cache move",
         "[FOLDER]",
         Tr::tr("Keep the caches below another folder, or in the usual place."),
         {},
         "/data",
         moveCache},
        {"cache limit",
         "GIB",
         Tr::tr("Set how much workspaces and compiled files may take."),
         {},
         "60",
         limitCache},
    };
}

} // namespace tfb::cli

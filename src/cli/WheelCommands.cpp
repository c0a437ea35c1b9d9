#include "cli/Commands.h"

#include "app/ArtifactSummary.h"
#include "app/Destinations.h"
#include "base/Files.h"
#include "base/Preferences.h"
#include "cli/Text.h"

#include "wheels/Sharing.h"

#include <QUrl>

namespace tfb::cli {
namespace {

ExitCode answerWith(const Invocation &call, const Artifact &artifact)
{
    QJsonObject object = toJson(artifact).toObject();
    object.insert("provenance", toJson(call.app.library.provenance(artifact)).toObject());
    call.answer(object, tableText(summaryOf(artifact)));
    return Fine;
}

/// The library's own entry, even if the operand is a file.
Artifact stored(const Invocation &call, const QString &reference)
{
    return call.app.library.find(call.app.findWheel(reference).sha256);
}

ExitCode listWith(const Invocation &call, const Findings &more)
{
    const Library::Contents contents = call.app.library.list();
    const auto row = [](const Artifact &artifact) {
        return QStringList{artifact.sha256.left(12), artifact.info.name,
                           artifact.info.version,    artifact.info.capabilities.join(u' '),
                           artifact.configName,      artifact.note};
    };
    return call.answer({{"wheels", toJson(contents.artifacts)}}, tableText(mapped(contents.artifacts, row)),
                       more + contents.problems);
}

ExitCode removeWheel(const Invocation &call)
{
    call.app.library.remove(stored(call, call.operand(0)));
    return listWith(call, {});
}

ExitCode exportOne(const Invocation &call)
{
    const QString path = call.app.exportWheel(call.app.findWheel(call.operand(0)), call.operand(1));
    call.answer({{"path", path}}, path);
    return Fine;
}

ExitCode exportAsIndex(const Invocation &call)
{
    exportIndex(mapped(call.operandsFrom(1), [&](const QString &wheel) { return call.app.findWheel(wheel); }),
                call.operand(0));
    const QString url = QUrl::fromLocalFile(absolutePath(call.operand(0))).toString(QUrl::FullyEncoded);
    call.answer({{"url", url}}, url);
    return Fine;
}

ExitCode showFit(const Invocation &call)
{
    const QList<Destination> all = destinationsOf(call.app.findWheel(call.operand(0)).info, call.app,
                                                  call.machine(), call.app.environments.list());
    const auto row = [](const Destination &place) { return QStringList{place.name, place.verdict()}; };
    call.answer({{"destinations", toJson(all)}}, tableText(mapped(all, row)));
    return Fine;
}

ExitCode verifyWheels(const Invocation &call)
{
    const Library &library = call.app.library;
    Findings findings;
    for (const Artifact &artifact :
         call.operand(0).isEmpty() ? library.list().artifacts : QList{stored(call, call.operand(0))})
        findings += library.verify(artifact);
    return call.answer({}, findings.isEmpty() ? Tr::tr("Nothing has changed since it was added.") : QString(),
                       findings);
}

ExitCode rebuild(const Invocation &call)
{
    BuildRequest request = call.app.rebuildOf(call.app.findWheel(call.operand(0)));
    request.isTrusted |= call.has("trust");
    request.force = call.has("force");
    if (call.has("install"))
        request.installInto = requireEnvironment(call.value("install")).path;
    return startBuilds(call, {request});
}

ExitCode adapt(const Invocation &call)
{
    const QString environment =
        call.has("install") ? requireEnvironment(call.value("install")).path : QString();
    const Machine machine = call.machine();
    const Library &library = call.app.library;
    const QString reference = call.operand(0);
    BuildRequest request = App::adaptationOf(
        QFileInfo(reference).isFile() ? library.addWheel(reference) : library.find(reference), machine);
    request.installInto = environment;
    request.force = call.has("force");
    return startBuilds(call, {request}, machine);
}

ExitCode keep(const Invocation &call)
{
    bool isNumber = false;
    const int count = call.operand(0).toInt(&isNumber);
    if (call.operand(0) != "all" && (!isNumber || count < 1))
        throw InputError(Tr::tr("Give a number from 1, or “all”."));
    Preferences::change(call.app.installation.folders,
                        [count](Preferences &preferences) { preferences.keptWheels = count; });
    call.answer({{"keptWheels", count}}, {});
    return Fine;
}

} // namespace

QList<CliCommand> wheelCommands()
{
    return {
        {"wheel list",
         {},
         Tr::tr("List the library."),
         {},
         {},
         [](const Invocation &call) { return listWith(call, {}); }},
        {"wheel inspect",
         "WHEEL",
         Tr::tr("Show what a wheel holds, without running it."),
         {},
         "3fa9",
         [](const Invocation &call) { return answerWith(call, call.app.findWheel(call.operand(0))); }},
        {"wheel fit",
         "WHEEL",
         Tr::tr("Say whether it fits each machine and environment."),
         {machineOption()},
         "3fa9",
         showFit},
        {"wheel add",
         "FILE",
         Tr::tr("Copy a wheel into the library."),
         {},
         "tensorflow-2.16.2-cp311-cp311-linux_x86_64.whl",
         [](const Invocation &call) { return answerWith(call, call.app.library.addWheel(call.operand(0))); }},
        {"wheel note",
         "WHEEL TEXT",
         Tr::tr("Write a note on a wheel."),
         {},
         "3fa9 'for the lab'",
         [](const Invocation &call) {
             return answerWith(call,
                               call.app.library.annotate(stored(call, call.operand(0)), call.operand(1)));
         }},
        {"wheel remove",
         "WHEEL",
         Tr::tr("Move a wheel from the library to the trash."),
         {},
         "3fa9",
         removeWheel},
        {"wheel export",
         "WHEEL [FOLDER]",
         Tr::tr("Copy a wheel out, with its build record."),
         {},
         "3fa9 ~/wheels",
         exportOne},
        {"wheel index",
         "FOLDER WHEEL...",
         Tr::tr("Export wheels as a static index for pip and uv."),
         {},
         "~/index 3fa9 77c0",
         exportAsIndex},
        {"wheel rebuild",
         "WHEEL",
         Tr::tr("Build again from a wheel’s recorded configuration."),
         {{"install", Tr::tr("Then install the result there."), "ENV"},
          {"trust", Tr::tr("Accept a record from another machine.")},
          {"force", Tr::tr("Start even if the record is incomplete or the checks find an error.")},
          detachOption()},
         "3fa9 --install ~/venvs/tf",
         rebuild},
        {"wheel adapt",
         "WHEEL",
         Tr::tr("Give a wheel machine code for a newer GPU, in minutes."),
         {machineOption(),
          {"install", Tr::tr("Then install the result there."), "ENV"},
          {"force", Tr::tr("Start even if the checks find an error.")},
          detachOption()},
         "3fa9 --install ~/venvs/tf",
         adapt},
        {"wheel keep",
         "COUNT",
         Tr::tr("Let each build keep only so many wheels of its configuration."),
         {},
         "3",
         keep},
        {"wheel verify",
         "[WHEEL]",
         Tr::tr("Compare the stored files with their hashes."),
         {},
         {},
         verifyWheels},
        {"wheel reindex",
         {},
         Tr::tr("Make the list again from the stored files."),
         {},
         {},
         [](const Invocation &call) { return listWith(call, call.app.library.reindex()); }},
    };
}

} // namespace tfb::cli

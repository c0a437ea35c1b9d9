// The builds as a list: those that wait, and those that are over.

#include "cli/Commands.h"

#include "app/Comparison.h"
#include "cli/Text.h"
#include "run/Sample.h"

namespace tfb::cli {
namespace {

QString tableOf(const QList<BuildRecord> &records)
{
    return tableText(mapped(records, [](const BuildRecord &record) {
        return QStringList{record.id, labelOf(record.state),
                           record.queued.toLocalTime().toString("yyyy-MM-dd hh:mm"), record.title()};
    }));
}

ExitCode showBuild(const Invocation &call)
{
    const BuildRecord record = call.app.builds.load(call.operand(0));
    const QList<Sample> samples = latestSamples(call.app.builds, record);
    const Sample &latest = newest(samples);
    QJsonObject object = toJson(record).toObject();
    object.insert("progress", samples.isEmpty() ? QJsonValue() : toJson(latest));
    const QStringList lines{Tr::tr("Build %1: %2").arg(record.id, statusText(record, latest))};
    call.answer(object, (lines + mapped(record.artifacts, &ArtifactRecord::path)).join(u'\n'),
                record.findings);
    return Fine;
}

ExitCode listBuilds(const Invocation &call)
{
    if (!call.operand(0).isEmpty())
        return showBuild(call);
    const BuildStore::Contents contents = call.app.builds.list();
    return call.answer({{"builds", toJson(contents.builds)}}, tableOf(contents.builds), contents.problems);
}

ExitCode listQueue(const Invocation &call)
{
    const QList<BuildRecord> waiting =
        mapped(call.app.queue.waiting(), [&](const QString &id) { return call.app.builds.load(id); });
    call.answer({{"builds", toJson(waiting)}}, tableOf(waiting));
    return Fine;
}

ExitCode moveInQueue(const Invocation &call)
{
    const int place = call.operand(1).toInt();
    if (place < 1)
        throw InputError(Tr::tr("The place must be a number from 1."));
    call.app.queue.move(call.operand(0), place);
    return listQueue(call);
}

ExitCode compare(const Invocation &call)
{
    const QList<Difference> differences = compareBuilds(call.app.builds, call.operand(0), call.operand(1));
    const auto row = [](const Difference &difference) {
        return QStringList{difference.key, difference.first, difference.second};
    };
    call.answer({{"differences", toJson(differences)}}, differences.isEmpty()
                                                            ? Tr::tr("The settings are the same.")
                                                            : tableText(mapped(differences, row)));
    return Fine;
}

} // namespace

QList<CliCommand> historyCommands()
{
    return {
        {"builds", "[ID]", Tr::tr("List the builds, or show one with its progress."), {}, "12", listBuilds},
        {"queue", {}, Tr::tr("List the builds that wait, the next one first."), {}, {}, listQueue},
        {"queue move",
         "ID PLACE",
         Tr::tr("Give a waiting build another place in the queue."),
         {},
         "14 1",
         moveInQueue},
        {"compare", "ID ID", Tr::tr("Show the settings in which two builds differ."), {}, "11 12", compare},
    };
}

} // namespace tfb::cli

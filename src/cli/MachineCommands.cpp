#include "cli/Commands.h"

#include "app/MachineSummary.h"
#include "app/ReleaseList.h"
#include "cli/Text.h"
#include "machine/LocalSystem.h"

namespace tfb::cli {
namespace {

ExitCode detect(const Invocation &call)
{
    const Machine machine = detectHost(LocalSystem(call.value("root")), call.app.installation.folders);
    QList<QStringList> rows;
    for (const MachinePart &part : summaryOf(machine)) {
        if (part.items.isEmpty())
            rows << QStringList{part.title, part.known ? Tr::tr("none") : Tr::tr("unknown")};
        for (qsizetype i = 0; i < part.items.size(); ++i)
            rows << QStringList{i == 0 ? part.title : QString(), part.items[i].what, part.items[i].detail};
    }
    return call.answer(toJson(machine).toObject(), tableText(rows), machine.findings);
}

ExitCode listMachines(const Invocation &call)
{
    const QStringList names = call.app.machines.names();
    call.answer({{"machines", toJson(names)}}, names.join(u'\n'));
    return Fine;
}

ExitCode addMachine(const Invocation &call)
{
    call.app.machines.save(call.operand(0), readMachineFile(call.operand(1)));
    return listMachines(call);
}

ExitCode removeMachine(const Invocation &call)
{
    call.app.machines.remove(call.operand(0));
    return listMachines(call);
}

ExitCode listReleases(const Invocation &call)
{
    const ReleaseList list(call.app.installation.folders);
    Findings problems;
    const auto ask = [&](const std::function<void()> &refresh) {
        try {
            refresh();
        } catch (const Error &error) {
            problems << Finding{.kind = "failed", .severity = Severity::Warning, .message = error.message()};
        }
    };
    if (call.has("repository") && call.has("refresh")) {
        list.refresh(call.value("repository"));
    } else if (call.has("refresh")) {
        ask([&] { call.app.officialReleases.refresh(call.workplace()); });
        ask([&] { list.refresh(); });
        if (problems.size() > 1)
            problems.first().severity = Severity::Error;
    }
    const QStringList newer = list.newerThanTables();
    QList<QStringList> rows{{Tr::tr("Release"), "Python", "CUDA", "Bazel"}};
    for (const Release &release : upstream().releases)
        rows << QStringList{QString(release.tag).remove(u'v'), listed(release.python),
                            QString(release.cudaRange).replace("..", "-"), release.bazel.toString()};
    for (const QString &version : newer)
        rows << QStringList{version, Tr::tr("as its source says")};
    return call.answer({{"releases", toJson(upstream().releases)},
                        {"newer", toJson(newer)},
                        {"official", toJson(call.app.officialReleases.all())}},
                       tableText(rows), problems);
}

} // namespace

QList<CliCommand> machineCommands()
{
    return {
        {"detect",
         {},
         Tr::tr("Show this machine’s GPUs, toolkits and tools."),
         {{"root", Tr::tr("Look for software below this folder instead of /."), "DIR"}},
         "--json > laptop.json",
         detect},
        {"machine list", {}, Tr::tr("List the saved machines."), {}, {}, listMachines},
        {"machine add",
         "NAME FILE",
         Tr::tr("Save another machine’s “detect --json”, as a target."),
         {},
         "laptop laptop.json",
         addMachine},
        {"machine remove", "NAME", Tr::tr("Forget a saved machine."), {}, "laptop", removeMachine},
        {"releases",
         {},
         Tr::tr("List TensorFlow’s releases."),
         {{"refresh", Tr::tr("Ask the repository and the package index for newer ones.")},
          {"repository", Tr::tr("Ask this repository instead."), "URL"}},
         "--refresh",
         listReleases},
    };
}

} // namespace tfb::cli

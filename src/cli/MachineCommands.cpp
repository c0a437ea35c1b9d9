#include "cli/Commands.h"

#include "app/MachineSummary.h"
#include "app/ReleaseList.h"
#include "cli/Text.h"
#include "machine/LocalSystem.h"

#include <QJsonDocument>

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

ExitCode advise(const Invocation &call)
{
    const Machine machine = call.machine();
    const Advice advice = call.app.advise(machine, call.value("tensorflow"));
    QJsonObject answer = toJson(advice).toObject();
    answer.insert("config", advice.config.json());
    QStringList lines = QStringList{advice.verdict} + advice.reasons;
    if (call.has("install")) {
        if (!advice.offer)
            throw Error(lines.join(u' '));
        const InstallReport report = call.app.installOfficial(
            *advice.offer, requireEnvironment(call.value("install")), machine, call.progress());
        return call.answer(answer, report.verification.value_or(Verification()).summary, report.findings);
    }
    if (advice.offer)
        lines << Tr::tr("To install it, add --install and an environment with Python %1.")
                     .arg(advice.offer->python.toString());
    if (!advice.officialWheelFits && machine.cpu.platform().canBuild)
        lines << Tr::tr("The best build:") << QString::fromUtf8(QJsonDocument(advice.config.json()).toJson());
    call.answer(answer, lines.join(u'\n'));
    return Fine;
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
    if (call.has("refresh"))
        list.refresh(call.value("repository"));
    const QStringList newer = list.newerThanTables();
    QList<QStringList> rows{{Tr::tr("Release"), "Python", "CUDA", "Bazel"}};
    for (const Release &release : upstream().releases)
        rows << QStringList{QString(release.tag).remove(u'v'), listed(release.python),
                            QString(release.cudaRange).replace("..", "-"), release.bazel.toString()};
    for (const QString &version : newer)
        rows << QStringList{version, Tr::tr("as its source says")};
    call.answer({{"releases", toJson(upstream().releases)}, {"newer", toJson(newer)}}, tableText(rows));
    return Fine;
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
        {"advise",
         {},
         Tr::tr("Say whether an official wheel fits, and if not, what to build."),
         {machineOption(),
          {"tensorflow", Tr::tr("The release that you need; otherwise the newest."), "VERSION"},
          {"install", Tr::tr("Install the official wheel that fits into this environment."), "ENV"}},
         "--tensorflow 2.16",
         advise},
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
         {{"refresh", Tr::tr("Ask the repository for newer ones.")},
          {"repository", Tr::tr("Ask this repository instead."), "URL"}},
         "--refresh",
         listReleases},
    };
}

} // namespace tfb::cli

#include "cli/Commands.h"

#include "app/MachineSummary.h"
#include "app/ReleaseList.h"
#include "base/CachePart.h"
#include "base/Interruption.h"
#include "cli/InstallAnswer.h"
#include "cli/Text.h"
#include "machine/LocalSystem.h"
#include "python/Index.h"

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
    const Workplace workplace = call.workplace();
    const Machine machine = call.has("machine") ? call.machine() : workplace.host;
    call.app.officialReleases.refreshIfStale(workplace);
    const Advice advice = call.app.advise(machine, call.value("tensorflow"));
    QJsonObject answer = toJson(advice).toObject();
    answer.insert("config", advice.config.json());
    QStringList lines = QStringList{advice.verdict} + advice.reasons;
    if (call.has("install")) {
        if (!advice.offer)
            throw Error(lines.join(u' '));
        const Environment environment = requireEnvironment(call.value("install"));
        catchInterruptions();
        const InstallRequest request =
            call.app.requestFor(*advice.offer, environment, workplace,
                                call.has("machine") ? std::optional(machine) : std::nullopt);
        return answerWithInstall(call, call.app.install(request, workplace), answer);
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

// Without an answer, the table and the library may still do. If not, the download tells what is wrong.
ExitCode listWheels(const Invocation &call)
{
    const Workplace workplace = call.workplace();
    try {
        call.app.officialReleases.refresh(workplace);
    } catch (const Error &error) {
        workplace.say(error.message().text());
    }
    return Fine;
}

ExitCode fetchWheel(const Invocation &call)
{
    claim(CacheParts(call.app.installation.folders).scratch);
    PackageClients clients(call.workplace());
    Index(clients).download(Requirement::parse(call.operand(0)).value_or(Requirement()),
                            versionIn(call.operand(1)), call.operand(2));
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
         {{"refresh", Tr::tr("Ask the repository and the package index for newer ones.")},
          {"repository", Tr::tr("Ask this repository instead."), "URL"}},
         "--refresh",
         listReleases},
        {"list-wheels", {}, {}, {}, {}, listWheels},
        {"fetch-wheel", "REQUIREMENT PYTHON FOLDER", {}, {}, {}, fetchWheel},
    };
}

} // namespace tfb::cli

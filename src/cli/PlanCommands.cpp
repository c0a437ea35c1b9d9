#include "cli/Commands.h"

#include "app/Connections.h"
#include "run/PlanText.h"

namespace tfb::cli {
namespace {

Assessment assess(const Invocation &call)
{
    const BuildRequest request{.config = call.config(), .rehearse = call.has("rehearse")};
    return call.app.assess(request, call.machine(), call.has("machine"));
}

ExitCode checkConfig(const Invocation &call)
{
    const auto [findings, plan] = assess(call);
    const QString verdict = findings.isEmpty() ? Tr::tr("Nothing stands in the way.") : QString();
    return call.answer({{"evidence", toJson(plan.evidence)}},
                       (verdict + u'\n' + plan.evidenceText()).trimmed(), findings);
}

ExitCode testConnection(const Invocation &call)
{
    return call.answer({}, {}, testConnections(call.config(), call.app.installation.folders));
}

ExitCode exportPlan(const Invocation &call)
{
    const QStringList forms = namesOf(ExportForm());
    if (!forms.contains(call.value("export")))
        throw InputError(Tr::tr("--export takes one of these: %1.").arg(forms.join(", ")));
    const auto form = static_cast<ExportForm>(forms.indexOf(call.value("export")));
    const BuildRequest request{.config = configForExport(call.config(), form),
                               .rehearse = call.has("rehearse")};
    const Machine machine = call.machine();
    const QString text = call.app.exportText(request, form, machine, call.has("machine"));
    // Only JSON shows the plan, and making it examines the tools or the image a second time.
    QJsonObject answer;
    if (call.wantsJson())
        answer = toJson(call.app.assess(request, machine, call.has("machine")).plan).toObject();
    answer.insert("export", text);
    call.answer(answer, text);
    return Fine;
}

ExitCode showPlan(const Invocation &call)
{
    if (call.has("export"))
        return exportPlan(call);
    const Plan plan = assess(call).plan;
    call.answer(toJson(plan).toObject(), planText(plan));
    return Fine;
}

} // namespace

QList<CliCommand> planCommands()
{
    const QCommandLineOption rehearse("rehearse", Tr::tr("Take the rehearsal of the configuration."));
    return {
        {"check",
         "CONFIG",
         Tr::tr("Find what would make a build fail."),
         {machineOption(), rehearse},
         "preset:latest",
         checkConfig},
        {"plan",
         "CONFIG",
         Tr::tr("Print the commands of a build."),
         {machineOption(),
          rehearse,
          {"export", Tr::tr("Print a file that builds without TF Builder: sh, dockerfile or compose."),
           "FORM"}},
         "preset:latest --export sh > build.sh",
         showPlan},
        {"test-connection",
         "CONFIG",
         Tr::tr("Try the other engine, the remote cache and the executor."),
         {},
         "my-config.json",
         testConnection},
    };
}

} // namespace tfb::cli

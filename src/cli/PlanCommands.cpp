#include "cli/Commands.h"

#include "plan/PlanText.h"

namespace tfb::cli {
namespace {

Assessment assess(const Invocation &call)
{
    const BuildRequest request{.config = call.config(), .rehearse = call.has("rehearse")};
    return call.app.assess(request, call.machine(), call.has("machine"));
}

ExitCode checkConfig(const Invocation &call)
{
    const Findings findings = assess(call).findings;
    return call.answer({}, findings.isEmpty() ? Tr::tr("Nothing stands in the way.") : QString(), findings);
}

ExitCode showPlan(const Invocation &call)
{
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
         {machineOption(), rehearse},
         "preset:latest",
         showPlan},
    };
}

} // namespace tfb::cli

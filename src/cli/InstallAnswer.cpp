#include "cli/InstallAnswer.h"

#include "cli/Commands.h"

namespace tfb::cli {
namespace {

QString adviceOn(WayOn way)
{
    switch (way) {
    case WayOn::NewEnvironment:
        return Tr::tr("“envs create” makes a new environment for it.");
    case WayOn::UpgradeNeighbours:
        return Tr::tr("--upgrade-neighbours upgrades what stands in its way too.");
    case WayOn::WithoutCuda:
        return Tr::tr("--no-cuda leaves CUDA out.");
    case WayOn::Anyway:
        break;
    }
    return Tr::tr("--force installs it anyway.");
}

} // namespace

QList<QCommandLineOption> installOptions()
{
    return {{"no-cuda", Tr::tr("Leave out CUDA’s libraries; the machine’s own are used.")},
            {"dry-run", Tr::tr("Only show what would change.")},
            {"no-verify", Tr::tr("Do not try it first.")},
            {"force", Tr::tr("Install it even if it fails its checks.")},
            {"upgrade-neighbours", Tr::tr("Upgrade the packages whose pins stand in its way.")},
            machineOption()};
}

InstallRequest installRequestOf(const Invocation &call)
{
    return {.withCuda = !call.has("no-cuda"),
            .isDryRun = call.has("dry-run"),
            .verifies = !call.has("no-verify"),
            .isForced = call.has("force"),
            .upgradesNeighbours = call.has("upgrade-neighbours"),
            .target = call.has("machine") ? std::optional(call.machine()) : std::nullopt};
}

ExitCode answerWithInstall(const Invocation &call, const InstallReport &report, QJsonObject more)
{
    const Verification verification = report.verification.value_or(Verification());
    more.insert("result", report.verification ? toJson(verification.result) : QJsonValue());
    more.insert("summary", verification.summary);
    more.insert("checks", toJson(verification.checks));
    more.insert("installed", report.isInstalled);
    more.insert("changes", toJson(report.changes));
    more.insert("waysOn", toJson(report.waysOn));
    return call.answer(more, (QStringList{report.summary()} + mapped(report.waysOn, adviceOn)).join(u'\n'),
                       report.findings);
}

} // namespace tfb::cli

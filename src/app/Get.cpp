#include "app/Get.h"

#include "base/Interruption.h"
#include "base/JsonFile.h"
#include "run/Follow.h"

namespace tfb {
namespace {

/// The wheel that an earlier build made of the same configuration, unless it is the official one, which the
/// recipe finds by itself.
std::optional<Artifact> madeBefore(const Library &library, const Config &config)
{
    const auto isSame = [&](const Artifact &wheel) {
        const std::optional<Provenance> record =
            wheel.method == nameOf(Method::Adapt) ? library.provenance(wheel) : std::nullopt;
        return record && !record->imported
               && Config::parse(record->config).with(key::name, config.name()) == config;
    };
    return firstThat(library.list().artifacts, isSame);
}

Finding noQuickRoute(const Advice &advice)
{
    return {.kind = "no-quick-route", .message = (QStringList{advice.verdict} + advice.reasons).join(u' ')};
}

Finding proposalOf(const Route &route)
{
    Finding finding{.kind = "other-route", .severity = Severity::Note, .message = route.summary()};
    if (route.config)
        finding.fix =
            Fix{.advice = Tr::tr("Nothing is built unasked. Save this configuration, and build it."),
                .command = "echo " + shellQuoted(compactJson(*route.config))
                           + " >tensorflow.json && tfbuilder-cli build tensorflow.json"};
    return finding;
}

/// Another wheel would meet the same neighbours, the same index and the same disk.
bool mayAnotherRouteHelp(const GetReport &report)
{
    return !report.install.isInstalled && !wasInterrupted()
           && (report.install.verification || report.request.wheel.path.isEmpty());
}

} // namespace

GetReport follow(const App &app, const Route &route, InstallRequest request, const Workplace &workplace)
{
    const Machine machine = request.target.value_or(workplace.host);
    const Config config = Config::parse(route.config.value_or(QJsonObject()));
    request.withCuda &= !machine.hasNoGpu();
    workplace.say(route.summary());

    Findings remarks;
    std::optional<Artifact> wheel = madeBefore(app.library, config);
    if (!wheel) {
        const Variables settings = PackageClients(workplace, request.environment).settingsOfEnvironment();
        const Started started = app.start({{.config = config, .variables = settings}}, machine);
        if (started.refusal)
            return {route, request, {.findings = started.refusal->findings}};
        const BuildRecord record = awaitBuild(app.builds, started.builds.first().id, workplace.onOutput);
        if (record.state == State::Failed)
            return {route, request, {.findings = record.findings}};
        if (record.state != State::Succeeded)
            throw Error(Tr::tr("Build %1: %2").arg(record.id, labelOf(record.state)));
        wheel = app.library.find(record.artifacts.value(0).sha256);
        remarks = config.method() == Method::Adapt ? record.findings : Findings();
    }
    request.wheel = *wheel;
    InstallReport report = app.install(request, workplace);
    report.findings += remarks;
    return {route, request, report};
}

GetReport get(const App &app, const GetRequest &request, const Workplace &workplace)
{
    InstallRequest install = request.options;
    Wish wish = request.wish;
    const std::optional<Environment> existing = readEnvironment(request.environment.folder);
    if (!existing)
        Environments::requireFree(request.environment.folder);
    wish.python = existing ? existing->python : request.environment.python;
    app.officialReleases.refreshIfStale(workplace);
    const Advice advice = advise(app, install.target.value_or(workplace.host), wish);
    const QList<Route> quick = filtered(advice.routes, &Route::isQuick);

    GetReport report{.install = {.findings = {noQuickRoute(advice)}}};
    if (!quick.isEmpty() && install.isDryRun)
        return {.route = quick.first(), .install = {.findings = quick.first().findings}};
    if (!quick.isEmpty()) {
        Environments::Recipe recipe =
            Environments::suggest(quick.first().python, workplace.host, wish.project.python);
        recipe.folder = request.environment.folder;
        recipe.conda |= request.environment.conda;
        install.environment = existing ? *existing : app.environments.create(recipe, workplace);
    }
    for (const Route &route : quick) {
        // What went wrong on the best route says the most.
        const Findings earlier = report.route ? report.install.findings : Findings();
        report = follow(app, route, install, workplace);
        if (!report.install.isInstalled)
            report.install.findings = earlier + report.install.findings;
        if (!mayAnotherRouteHelp(report))
            return report;
    }
    report.remaining = filtered(advice.routes, std::not_fn(&Route::isQuick));
    report.install.findings += mapped(report.remaining, proposalOf);
    return report;
}

} // namespace tfb

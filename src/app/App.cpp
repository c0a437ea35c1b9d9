#include "app/App.h"

#include "adapt/AdaptRecipe.h"
#include "app/Rebuild.h"
#include "app/ReleaseList.h"
#include "config/Review.h"
#include "machine/LocalSystem.h"
#include "official/OfficialRecipe.h"
#include "official/ReadyCaches.h"
#include "python/Transaction.h"
#include "run/Keeper.h"
#include "source/Check.h"
#include "source/NeededLogins.h"
#include "source/SourceRecipe.h"
#include "wheels/Sharing.h"

#include <QFileInfo>

namespace tfb {

namespace {

/// That of a method which starts from a ready wheel.
std::unique_ptr<Recipe> readyRecipe(const Order &order, RunningBuild *build = nullptr)
{
    if (order.config.method() == Method::Adapt)
        return std::make_unique<AdaptRecipe>(order, build);
    return std::make_unique<OfficialRecipe>(order, build);
}

void requireSource(const Config &config)
{
    if (config.method() != Method::Source)
        throw InputError(Tr::tr("Only a build from source can be rehearsed or exported."));
}

} // namespace

QList<BuildRequest> BuildRequest::forPythons(const QStringList &versions) const
{
    return mapped(versions, [this](const QString &version) {
        BuildRequest request = *this;
        request.config = config.with(
            {{key::pythonVersion, version},
             {key::pythonPath, QJsonValue()},
             {key::name, Tr::tr("%1, Python %2").arg(config.name().left(170), version.trimmed())}});
        return request;
    });
}

QList<BuildRequest> Refusal::overruledIn(QList<BuildRequest> requests) const
{
    for (BuildRequest &request : requests) {
        if (reason == Reason::Untrusted)
            request.isTrusted = true;
        else if (reason == Reason::IncompleteRecord)
            request.gaps.clear();
        else
            request.force = true;
    }
    return requests;
}

App::App(const Installation &installation)
    : installation(installation)
    , configs(installation.folders)
    , machines(installation.folders)
    , logins(installation.folders)
    , builds(installation.folders)
    , queue(installation.folders)
    , library(installation.folders)
    , environments(installation.folders)
    , officialReleases(installation.folders)
{
}

Machine App::detect(const DetectionProgress &progress) const
{
    return detectHost(LocalSystem(), installation.folders, {}, progress);
}

Config App::suggestConfig(const Machine &host, const QString &release) const
{
    // Elsewhere the official wheel serves the CPU, so a build is meant for the GPU of some other machine.
    const bool isForCpu = host.hasNoGpu() && host.cpu.platform().canBuild && host.cpu.lacks("avx");
    const Config wish =
        Config::parse(patchOf({{key::tensorflowVersion, release.isEmpty() ? "latest" : release},
                               {key::cudaEnabled, isForCpu ? QJsonValue(false) : QJsonValue()}}));
    const Resolved resolved = resolve(examine(installation, wish, host, true));
    const QString version =
        release.isEmpty() ? resolved.version.toString() : wish.text(key::tensorflowVersion);
    const QStringList gpus = sortedUnique(mapped(
        known(host.gpus), [](const Gpu &gpu) { return gpu.label().remove("NVIDIA ").remove("GeForce "); }));
    const bool knowsGpus =
        std::ranges::any_of(known(host.gpus), [](const Gpu &gpu) { return !gpu.capability.isNull(); });
    const QString hardware = isForCpu ? "CPU" : gpus.join(", ");
    return wish.patched(
        patchOf({{key::name, hardware.isEmpty() ? "TensorFlow " + version
                                                : Tr::tr("%1 for %2").arg(version, hardware).left(200)},
                 {key::tensorflowVersion, version},
                 {key::cudaCapabilities,
                  knowsGpus && resolved.cuda ? listed(resolved.cuda->capabilities) : QJsonValue()}}));
}

Assessment App::assess(const BuildRequest &request, const Machine &host, bool described) const
{
    Assessment assessment;
    if (request.config.method() == Method::Source) {
        Situation situation = examine(installation, request.config, host, described);
        situation.rehearse = request.rehearse;
        situation.installInto = request.installInto;
        const Resolved resolved = resolve(situation);
        assessment = {.findings = check(situation, resolved), .plan = makePlan(situation, resolved)};
        QStringList &releases = assessment.plan.choices[key::tensorflowVersion.name()].options;
        releases = ReleaseList(installation.folders).newerThanTables() + releases;
    } else {
        if (request.rehearse)
            requireSource(request.config);
        const auto recipe = readyRecipe(Order::of(installation, request.config, host, request.installInto));
        assessment = {.findings = recipe->check(), .plan = recipe->plan()};
    }
    assessment.plan.choices[key::method.name()].value = nameOf(request.config.method());
    assessment.plan.choices[key::targets.name()].options = machines.names();
    return assessment;
}

QString App::exportText(const BuildRequest &request, ExportForm form, const Machine &host,
                        bool described) const
{
    requireSource(request.config);
    Situation situation = examine(installation, configForExport(request.config, form), host, described);
    situation.rehearse = request.rehearse;
    return tfb::exportText(situation, form);
}

QList<Login> App::loginsWithoutSecret(const Config &config) const
{
    return filtered(neededLogins(config, logins.list()),
                    [this](const Login &login) { return logins.secretOf(login).isEmpty(); });
}

std::optional<Refusal> App::refusalOf(const BuildRequest &request, const Machine &host) const
{
    // First, since the checks run the programs that a configuration names.
    if (const Findings risks = reviewFindings(request.config); !request.isTrusted && !risks.isEmpty())
        return Refusal{.reason = Refusal::Reason::Untrusted, .findings = risks};
    if (request.force)
        return std::nullopt;
    if (!request.gaps.isEmpty())
        return Refusal{.reason = Refusal::Reason::IncompleteRecord, .findings = request.gaps};
    const Findings findings = assess(request, host).findings;
    return hasError(findings)
               ? std::optional(Refusal{.reason = Refusal::Reason::FailedChecks, .findings = findings})
               : std::nullopt;
}

Started App::start(const QList<BuildRequest> &requests, const Machine &host) const
{
    for (const BuildRequest &request : requests) {
        if (const std::optional<Refusal> refusal = refusalOf(request, host))
            return {.refusal = refusal};
    }
    return {.builds = mapped(requests, [this](const BuildRequest &request) { return enqueue(request); })};
}

void App::supervise(const QString &id) const
{
    superviseAndKeep(
        installation, id, [this](const Installation &, RunningBuild &build) -> std::unique_ptr<Recipe> {
            const Config config = Config::parse(build.record.config);
            if (config.method() == Method::Source)
                return std::make_unique<SourceRecipe>(installation, build,
                                                      readyCachesMiB(installation.folders));
            return readyRecipe(Order::of(installation, config, detect(), build.record.installInto), &build);
        });
}

BuildRecord App::enqueue(const BuildRequest &request) const
{
    const Config &config = request.config;
    // Read now, while the user is there to unlock the keychain.
    Variables secrets = request.variables;
    for (const Login &login : neededLogins(config, logins.list()))
        secrets.insert(login.secretVariable(), logins.secretOf(login));

    return queue.add({.config = config.json(),
                      .rehearsal = request.rehearse || profileOf(config).isRehearsal,
                      .forced = request.force,
                      .isBrief = config.method() != Method::Source,
                      .resumes = request.resumes,
                      .installInto = request.installInto},
                     installation.program, secrets);
}

Import App::importConfig(const QString &path)
{
    Import imported = importFile(path);
    imported.risks = reviewFindings(imported.config);
    return imported;
}

BuildRequest App::resumption(const QString &id, const QJsonObject &fix) const
{
    const BuildRecord earlier = builds.load(id);
    if (!isFinished(earlier.state))
        throw InputError(Tr::tr("Build %1 has not finished yet.").arg(id));
    const Config config = Config::parse(earlier.config);
    if (!fix.isEmpty() && configs.contains(config.name()))
        configs.update(config.name(),
                       [&](const Config &saved) { return saved == config ? saved.patched(fix) : saved; });
    return {.config = config.patched(fix),
            .rehearse = earlier.rehearsal,
            .force = earlier.forced,
            .resumes = id,
            .installInto = earlier.installInto};
}

Artifact App::findWheel(const QString &reference) const
{
    return QFileInfo(reference).isFile() ? library.describe(reference) : library.find(reference);
}

BuildRequest App::rebuildOf(const Artifact &wheel) const
{
    const std::optional<Provenance> record = library.provenance(wheel);
    if (!record)
        throw InputError(Tr::tr("This wheel has no build record."));
    return {.config = configToRebuild(*record, installation.folders),
            .rehearse = record->rehearsal,
            .isTrusted = !record->imported,
            .gaps = gapsIn(*record)};
}

BuildRequest App::adaptationOf(const Artifact &wheel, const Machine &machine)
{
    const QString title = wheel.info.name + u' ' + wheel.info.version;
    return {.config = Config::parse(patchOf(
                {{key::name, Tr::tr("%1 for %2").arg(title, listed(machine.capabilities())).left(200)},
                 {key::method, nameOf(Method::Adapt)},
                 {key::tensorflowWheel, wheel.sha256},
                 {key::cudaCapabilities, toJson(machine.capabilities())}}))};
}

QString App::exportWheel(const Artifact &wheel, const QString &folder) const
{
    const std::optional<Provenance> record = library.provenance(wheel);
    return tfb::exportWheel(wheel, record ? std::optional(portable(*record)) : std::nullopt, folder);
}

InstallReport App::install(const InstallRequest &request, const Workplace &workplace) const
{
    InstallReport report = tfb::install(request, workplace);
    if (report.isInstalled)
        report.findings += environments.remember(request.environment);
    return report;
}

Environment App::undoInstall(const Environment &environment)
{
    Transaction(environment).undo();
    return requireEnvironment(environment.path);
}

Verification App::verify(const Environment &environment, const Workplace &workplace)
{
    Transaction::recover(environment);
    const bool hasCuda = environment.hasCuda();
    return tfb::verify({.python = {.argv = {environment.interpreter()}},
                        .packageFolders = environment.packageFolders(),
                        .isRehearsal = environment.hasRehearsal && !environment.tensorflow,
                        .hasCuda = hasCuda,
                        .hasGpu = hasVisibleGpu(workplace.host),
                        .expectsGpu = hasCuda && hasVisibleGpu(workplace.host)},
                       workplace.onOutput);
}

} // namespace tfb

#include "app/Advice.h"

#include "app/App.h"
#include "knowledge/DeviceCode.h"
#include "knowledge/LaterGpus.h"
#include "source/Check.h"

namespace tfb {
namespace {

/// Somebody else's TensorFlow, for where ours cannot help.
struct Elsewhere
{
    static constexpr auto file = "elsewhere";

    QString releases;
    QString gpus;
    QString advice;

    static void describe(auto &self, auto &&field)
    {
        field("releases", self.releases);
        field("gpus", self.gpus);
        field("advice", self.advice);
    }
};

struct Candidate
{
    OfficialWheel release;
    Version python;
};

/// The releases that the wish allows, newest first, each with the Python to take: one of the machine's if it
/// will do, and otherwise the newest.
QList<Candidate> candidatesFor(const Wish &wish, const OfficialReleases &releases, const Machine &machine)
{
    const Version wanted = versionIn(wish.release);
    QList<OfficialWheel> all = releases.all();
    if (!wanted.isNull())
        all = releases.find(wanted) ? QList{releases.find(wanted).value_or(OfficialWheel())}
                                    : QList<OfficialWheel>();
    // The table has only the last patches, and a project may pin an earlier one.
    for (const Requirement &requirement : wanted.isNull() ? wish.project.tensorflow : QList<Requirement>()) {
        if (const auto pinned = releases.find(requirement.minimum());
            pinned && !requirement.minimum().isNull())
            all << *pinned;
    }
    std::ranges::stable_sort(all, std::greater(), &OfficialWheel::version);

    const QList<Version> installed =
        mapped(filtered(known(machine.pythons), &Python::makesVenvs), &Python::version);
    QList<Candidate> candidates;
    for (const OfficialWheel &release : std::as_const(all)) {
        const QList<Version> pythons =
            wish.python.isNull() ? installed + QList(release.python.crbegin(), release.python.crend())
                                 : QList{wish.python};
        const auto python = firstThat(pythons, [&](const Version &one) {
            return release.python.contains(majorMinor(one)) && wish.project.allows(release.version, one);
        });
        if (python)
            candidates << Candidate{release, *python};
    }
    return candidates;
}

QString whyItFits(const OfficialWheel &wheel, const Machine &machine)
{
    if (machine.hasNoGpu())
        return Tr::tr("There is no NVIDIA GPU to build for, and the wheel runs on the CPU.");
    if (!machine.gpus)
        return Tr::tr("Nothing is known of the GPUs, and nothing else stands in its way.");
    const QList<DeviceCode> codes = DeviceCode::parseAll(wheel.capabilities);
    return std::ranges::all_of(machine.capabilities(),
                               [&](const Version &gpu) { return hasMachineCodeFor(codes, gpu); })
               ? Tr::tr("It has machine code for every GPU.")
               : Tr::tr("It has machine code for its large kernels, and the driver compiles the rest at "
                        "their first use.");
}

QString whyNoWheel(const Wish &wish, const OfficialReleases &releases)
{
    const std::optional<OfficialWheel> release = releases.find(versionIn(wish.release));
    if (!wish.project.tensorflow.isEmpty())
        return Tr::tr("No official wheel for GPUs meets %1.")
            .arg(wish.project.toString()
                 + (wish.python.isNull() ? QString() : ", Python " + wish.python.toString()));
    if (!release)
        return Tr::tr("No official wheel of it for GPUs is known.");
    return Tr::tr("TensorFlow %1 has wheels for Python %2, and the environment has %3.")
        .arg(release->version.toString(), listed(release->python), wish.python.toString());
}

/// Nothing if the build would be refused, or would give a GPU no more than the PTX that a ready wheel has.
std::optional<Route> sourceRoute(const App &app, const Config &config, const Machine &machine,
                                 bool hasQuickRoute, QStringList &reasons)
{
    const Situation situation = examine(app.installation, config, machine, true);
    const Resolved resolved = resolve(situation);
    Findings findings = check(situation, resolved);
    const QList<Capability> built = resolved.cuda.value_or(CudaStack()).capabilities;
    for (const Version &gpu : resolved.cuda ? machine.capabilities() : QList<Version>()) {
        if (std::ranges::any_of(built, [&](const Capability &code) { return code.runsOn(gpu); }))
            continue;
        if (hasQuickRoute)
            return std::nullopt;
        findings = librariesOnLaterGpu(resolved.cudaVersion(), gpu) + findings;
    }
    if (const auto error =
            firstThat(findings, [](const Finding &one) { return one.severity == Severity::Error; })) {
        if (!hasQuickRoute)
            reasons << Tr::tr("A build from source would not help: %1").arg(error->message.text());
        return std::nullopt;
    }
    const Profile &profile = *resolved.profile;
    const QString method = nameOf(Method::Source);
    return Route{.method = method,
                 .version = resolved.version,
                 .python = majorMinor(resolved.pythonVersion),
                 .text = Tr::tr("Build TensorFlow %1 from source.").arg(resolved.version.toString()),
                 .minutes = {profile.leastMinutes, profile.mostMinutes},
                 .downloadMiB = profile.downloadMiB,
                 .diskMiB = profile.diskMiB,
                 .evidence = evidenceOf(resolved),
                 .findings = findings,
                 .config = config.json()};
}

QList<Route> routesElsewhere(const Version &release, const Machine &machine)
{
    const auto helps = [&](const Elsewhere &row) {
        return within(release, row.releases)
               && std::ranges::any_of(machine.capabilities(),
                                      [&](const Version &gpu) { return within(gpu, row.gpus); });
    };
    return mapped(filtered(table<Elsewhere>(), helps), [&](const Elsewhere &row) {
        return Route{.method = Route::elsewhere,
                     .version = release,
                     .text = translated(row.advice),
                     .evidence = Evidence::Reported};
    });
}

Advice adviceForOtherPlatform(const Platform &platform)
{
    Advice advice{.verdict =
                      Tr::tr("TF Builder knows no wheel for %1, and cannot build one.").arg(platform.label)};
    if (!platform.advice.isEmpty()) {
        advice.reasons << translated(platform.advice);
        advice.routes << Route{.method = Route::elsewhere, .text = translated(platform.advice)};
    }
    advice.reasons << Tr::tr(
        "It can describe this machine, read its logs, and keep and install wheels that were made for it.");
    return advice;
}

/// The first candidate is the one to judge. An older one steps in where that has nothing to offer.
Advice judgeWheels(const QList<Candidate> &candidates, const Machine &machine)
{
    const Candidate &newest = candidates.first();
    const QString version = newest.release.version.toString();
    Advice advice;
    for (const Candidate &candidate : candidates) {
        const ReadyRoutes ready(candidate.release, candidate.python, machine);
        if (&candidate == &newest) {
            advice.officialWheelFits = ready.reasons.isEmpty();
            advice.reasons =
                advice.officialWheelFits ? QStringList{whyItFits(newest.release, machine)} : ready.reasons;
        }
        if (advice.routes.isEmpty())
            advice.routes = ready.routes;
        if (!ready.reasons.isEmpty())
            continue;
        const OfficialWheel &wheel = candidate.release;
        const QString extra = wheel.bringsCuda && !machine.hasNoGpu() ? "[and-cuda]" : "";
        advice.offer = {wheel.version, majorMinor(candidate.python),
                        wheel.package + extra + "==" + wheel.version.toString()};
        if (!advice.officialWheelFits)
            advice.reasons
                << Tr::tr("If an older release will do, the official %1 fits.").arg(wheel.version.toString());
        break;
    }
    const Route best = advice.routes.value(0);
    if (advice.officialWheelFits)
        advice.verdict = Tr::tr("The official TensorFlow %1 fits this machine, so there is no need to build.")
                             .arg(version);
    else if (best.method == nameOf(Method::Adapt) && best.version == newest.release.version)
        advice.verdict =
            Tr::tr(
                "The official TensorFlow %1 can be adapted for this machine, so there is no need to build.")
                .arg(version);
    else
        advice.verdict = Tr::tr("The official TensorFlow %1 does not fit this machine.").arg(version);
    return advice;
}

/// What would open a quick route where there is none: a newer driver, or else a later release.
QStringList waysOut(const QList<Candidate> &candidates, const OfficialReleases &releases, Machine machine)
{
    if (candidates.isEmpty())
        return {};
    const Version wanted = candidates.first().release.version;
    QList<Candidate> later = filtered(candidatesFor({}, releases, machine),
                                      [&](const Candidate &one) { return one.release.version > wanted; });
    std::ranges::reverse(later);
    const auto next = firstThat(later, [&](const Candidate &one) {
        return !ReadyRoutes(one.release, one.python, machine).routes.isEmpty();
    });
    machine.driver = {};
    if (const QList<Route> updated = judgeWheels(candidates, machine).routes; !updated.isEmpty())
        return {Tr::tr("Update the NVIDIA driver. That opens this route: %1").arg(updated.first().summary())};
    if (next)
        return {
            Tr::tr("The next release that needs no build here is %1.").arg(next->release.version.toString())};
    return {};
}

} // namespace

Advice advise(const App &app, const Machine &machine, const Wish &wish)
{
    const QList<Candidate> candidates = candidatesFor(wish, app.officialReleases, machine);
    const bool followsProject = !wish.project.tensorflow.isEmpty() && wish.release.isEmpty();
    const QString named = wish.release == "latest" ? QString() : wish.release;
    Config build = app.suggestConfig(machine, followsProject && !candidates.isEmpty()
                                                  ? candidates.first().release.version.toString()
                                                  : named);
    if (!wish.python.isNull() || (followsProject && !candidates.isEmpty()))
        build =
            build.with(key::pythonVersion,
                       majorMinor(wish.python.isNull() ? candidates.first().python : wish.python).toString());

    Advice advice;
    if (const Platform platform = machine.cpu.platform(); !platform.canBuild) {
        advice = adviceForOtherPlatform(platform);
    } else {
        advice = candidates.isEmpty() ? Advice{.verdict = Tr::tr("No official wheel can be used."),
                                               .reasons = {whyNoWheel(wish, app.officialReleases)}}
                                      : judgeWheels(candidates, machine);
        const bool hasQuickRoute = !advice.routes.isEmpty();
        if (!followsProject || !candidates.isEmpty()) {
            if (const std::optional<Route> source =
                    sourceRoute(app, build, machine, hasQuickRoute, advice.reasons))
                advice.routes << *source;
        }
        if (!hasQuickRoute) {
            advice.reasons += waysOut(candidates, app.officialReleases, machine);
            advice.routes = routesElsewhere(build.version(key::tensorflowVersion), machine) + advice.routes;
        }
    }
    advice.config = build;
    return advice;
}

} // namespace tfb

#include "source/resolve/Stages.h"

#include <QRegularExpression>

namespace tfb {
namespace {

bool fitsChoices(const Situation &situation, const Release &release)
{
    const Config &config = situation.config;
    const Version python = majorMinor(config.version(key::pythonVersion));
    if (std::ranges::none_of(release.python,
                             [&](const Version &offered) { return python.isPrefixOf(offered); }))
        return false;
    if (!config.wantsCuda())
        return true;
    const Version cuda = suitableCudaVersions(situation, release).value(0);
    const Version cudnn = config.version(key::cudaCudnn);
    return within(cuda, release.cudaRange) && cudaSuitsTargets(situation, cuda)
           && (cudnn.isNull() || cudnn.isPrefixOf(release.cudnn) || within(cudnn, release.cudnnRange));
}

// Until the source is there, a branch's name is all that we have.
Version versionNamedBy(const QString &ref)
{
    static const QRegularExpression named(R"(^[rv]?(\d+\.\d+(\.\d+)?))");
    return versionIn(named.match(ref).captured(1));
}

void overruleWithCheckout(const Checkout &checkout, Resolved &resolved)
{
    Release &release = resolved.release;
    if (!checkout.bazel.isNull() && checkout.bazel != release.bazel) {
        release.bazel = checkout.bazel;
        release.bazelRange =
            checkout.bazel.toString() + ".." + QString::number(checkout.bazel.majorVersion());
    }
    if (!checkout.python.isEmpty())
        release.python = checkout.python;
    resolved.era.wheelTarget = checkout.wheelTarget;
    resolved.era.hermeticCompiler = checkout.hermeticCompiler;
    resolved.era.cudaNeedsLocalCompiler = checkout.cudaNeedsLocalCompiler;
    resolved.era.librariesComeFromWheel = checkout.librariesComeFromWheel;
    if (checkout.hermeticCuda.isNull()) {
        if (resolved.cudaIsHermetic())
            resolved.era.cudaSearch = CudaSearch::Listed;
        return;
    }
    resolved.era.cudaSearch = CudaSearch::Hermetic;
    release.cuda = majorMinor(checkout.hermeticCuda);
    release.cudnn = majorMinor(checkout.hermeticCudnn);
    const auto offered = [](const QList<Version> &own, const QList<Version> &predicted,
                            const Version &standard) {
        return sortedUnique((own.isEmpty() ? predicted : own) + QList{standard});
    };
    release.hermeticCuda = offered(checkout.hermeticCudaChoices, release.hermeticCuda, checkout.hermeticCuda);
    release.hermeticCudnn =
        offered(checkout.hermeticCudnnChoices, release.hermeticCudnn, checkout.hermeticCudnn);
    if (!within(release.cuda, release.cudaRange))
        release.cudaRange = release.cudaRange.section("..", 0, 0) + ".." + release.cuda.toString();
    if (!within(release.cudnn, release.cudnnRange))
        release.cudnnRange = release.cudnnRange.section("..", 0, 0) + "..";
}

Source chooseSource(const Situation &situation, const Profile &profile)
{
    const Config &config = situation.config;
    if (!profile.builtInTree.isEmpty())
        return {.kind = Source::BuiltIn, .location = profile.builtInTree};
    const QString commit = config.text(key::tensorflowCommit);
    if (config.has(key::tensorflowPath))
        return {.kind = commit.isEmpty() ? Source::Local : Source::Git,
                .location = config.text(key::tensorflowPath),
                .commit = commit};

    const QString asked = config.text(key::tensorflowVersion);
    QString ref = config.text(key::tensorflowRef);
    if (ref.isEmpty())
        ref = asked == "latest" ? newestFittingRelease(situation).tag : profile.tagFor(asked);
    return {.kind = Source::Git,
            .location = config.has(key::tensorflowRepository) ? config.text(key::tensorflowRepository)
                                                              : profile.repository,
            .ref = ref,
            .commit = commit};
}

void explainSource(const Situation &situation, Resolved &resolved)
{
    const Config &config = situation.config;
    const Profile &profile = *resolved.profile;
    Choice version{.value = resolved.version.toString(),
                   .options = upstream().finalReleases() + mapped(profiles().mid(1), &Profile::name)};
    if (resolved.source.kind == Source::BuiltIn) {
        version.value = profile.name;
        version.reason = translated(profile.summary);
        resolved.choices[key::tensorflowVersion] = version;
        return;
    }
    if (!profile.summary.isEmpty())
        version.reason = translated(profile.summary);
    else if (config.has(key::tensorflowPath) || config.has(key::tensorflowRef))
        version.reason = situation.checkout ? Tr::tr("As the source says.")
                                            : Tr::tr("A guess, until the source has been fetched.");
    else if (config.text(key::tensorflowVersion) == "latest")
        version.reason =
            Tr::tr("The newest release that suits the GPUs, their driver and your other choices.");
    resolved.choices[key::tensorflowVersion] = version;
    resolved.choices[key::tensorflowRef] = {.value = resolved.source.ref};
    resolved.choices[key::tensorflowRepository] = {
        .value = config.has(key::tensorflowPath) ? QString() : resolved.source.location};
    resolved.choices[key::tensorflowPath] = {};
    resolved.choices[key::tensorflowPatches] = {};
}

} // namespace

const Profile &profileOf(const Config &config)
{
    const bool namesItsSource = config.has(key::tensorflowPath) || config.has(key::tensorflowRef);
    const Profile &named = profileNamed(config.text(key::tensorflowVersion));
    return namesItsSource && !named.builtInTree.isEmpty() ? upstream() : named;
}

const Release &newestFittingRelease(const Situation &situation)
{
    const QList<Release> &releases = profileOf(situation.config).releases;
    const auto newest = [&](const Situation &wishes) {
        return std::find_if(releases.rbegin(), releases.rend(), [&](const Release &release) {
            return release.isFinal() && fitsChoices(wishes, release);
        });
    };
    if (const auto found = newest(situation); found != releases.rend())
        return *found;
    // A driver can be updated, unlike a GPU.
    Situation anyDriver = situation;
    for (Machine &target : anyDriver.targets)
        target.driver = {};
    const auto found = newest(anyDriver);
    return found != releases.rend()
               ? *found
               : *std::find_if(releases.rbegin(), releases.rend(), std::mem_fn(&Release::isFinal));
}

void resolveRelease(const Situation &situation, Resolved &resolved)
{
    const Config &config = situation.config;
    const Profile &profile = profileOf(config);
    resolved.profile = &profile;
    resolved.source = chooseSource(situation, profile);

    const Version asked = config.version(key::tensorflowVersion);
    resolved.version = versionNamedBy(resolved.source.ref);
    if (resolved.version.isNull())
        resolved.version = asked.isNull() ? profile.releases.last().minor : asked;
    if (situation.checkout)
        resolved.version = situation.checkout->version;
    resolved.release = profile.releaseFor(resolved.version);
    resolved.era = eraOf(resolved.release);
    resolved.needs = profile.needsOf(resolved.version);
    if (situation.checkout)
        overruleWithCheckout(*situation.checkout, resolved);

    // With hermetic CUDA there is no toolkit to rehearse with; the real source then stops after one kernel.
    resolved.project =
        situation.rehearse && !resolved.cudaIsHermetic() ? &profileNamed("rehearsal") : &profile;
    explainSource(situation, resolved);
}

} // namespace tfb

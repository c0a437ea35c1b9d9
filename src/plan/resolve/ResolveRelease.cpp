#include "plan/resolve/Stages.h"

#include <QRegularExpression>

namespace tfb {
namespace {

bool fitsChoices(const Situation &situation, const Release &release)
{
    const Config &config = situation.config;
    const Version python = majorMinor(config.version("python.version"));
    if (std::ranges::none_of(release.python,
                             [&](const Version &offered) { return python.isPrefixOf(offered); }))
        return false;
    if (!config.wantsCuda())
        return true;
    const Version cuda = suitableCudaVersions(situation, release).value(0);
    const Version cudnn = config.version("cuda.cudnn");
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

} // namespace

const Release &newestFittingRelease(const Situation &situation)
{
    const QList<Release> &releases = table<Release>();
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
    const QString asked = config.text("tensorflow.version");
    const QString repository =
        config.has("tensorflow.repository") ? config.text("tensorflow.repository") : upstreamRepository();
    QString reason;
    if (config.has("tensorflow.path")) {
        resolved.source = {Source::Local, config.text("tensorflow.path"), {}};
    } else if (config.has("tensorflow.ref")) {
        resolved.source = {Source::Git, repository, config.text("tensorflow.ref")};
    } else if (asked == "rehearsal") {
        resolved.source.kind = Source::Rehearsal;
        resolved.toolsOnly = true;
        resolved.release = rehearsalRelease();
        resolved.era = eraOf(resolved.release);
        resolved.version = resolved.release.minor;
        resolved.needs.programs = QStringList{"rsync"};
        resolved.needs.configureWrites = QStringList{".tf_configure.bazelrc"};
        resolved.choices["tensorflow.version"] = {
            asked, Tr::tr("A tiny CUDA project that tries the tools. It is not TensorFlow."),
            finalReleases() << "rehearsal"};
        return;
    } else if (asked == "latest") {
        resolved.source = {Source::Git, repository, newestFittingRelease(situation).tag};
        reason = Tr::tr("The newest release that suits the GPUs, their driver and your other choices.");
    } else {
        resolved.source = {Source::Git, repository, tagFor(asked)};
    }

    resolved.source.commit = config.text("tensorflow.commit");
    if (!resolved.source.commit.isEmpty())
        resolved.source.kind = Source::Git;

    resolved.version = versionNamedBy(resolved.source.ref);
    if (resolved.version.isNull())
        resolved.version = versionIn(asked).isNull() ? table<Release>().last().minor : versionIn(asked);
    if (situation.checkout)
        resolved.version = situation.checkout->version;
    if (config.has("tensorflow.path") || config.has("tensorflow.ref"))
        reason = situation.checkout ? Tr::tr("As the source says.")
                                    : Tr::tr("A guess, until the source has been fetched.");

    resolved.release = releaseFor(resolved.version);
    resolved.era = eraOf(resolved.release);
    resolved.needs = needsOf(resolved.version);
    if (situation.checkout)
        overruleWithCheckout(*situation.checkout, resolved);
    resolved.choices["tensorflow.version"] = {resolved.version.toString(), reason,
                                              finalReleases() << "rehearsal"};
    for (const QString &key :
         QStringList{"tensorflow.ref", "tensorflow.repository", "tensorflow.path", "tensorflow.patches"})
        resolved.choices[key] = {};
    if (!config.has("tensorflow.path")) {
        resolved.choices["tensorflow.ref"].value = resolved.source.ref;
        resolved.choices["tensorflow.repository"].value = repository;
    }

    // With hermetic CUDA there is no toolkit to rehearse with; the real source then stops after one kernel.
    if (situation.rehearse && !resolved.cudaIsHermetic())
        resolved.source = {Source::Rehearsal, {}, {}};
}

} // namespace tfb

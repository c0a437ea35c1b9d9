#include "source/SourceRecipe.h"

#include "base/CachePart.h"
#include "base/Files.h"
#include "base/Preferences.h"
#include "machine/Detect.h"
#include "machine/LocalSystem.h"
#include "source/Check.h"
#include "source/Edits.h"
#include "source/Examine.h"
#include "source/Harvest.h"
#include "source/MakePlan.h"
#include "source/Remedies.h"
#include "source/Suspects.h"
#include "source/Toolchain.h"

namespace tfb {
namespace {

bool usesRemoteCache(const Config &config)
{
    return config.has(key::bazelRemoteCache) || config.has(key::bazelRemoteExecutor)
           || config.texts(key::bazelArgs).join(u' ').contains("--remote");
}

void claimFolders(const Folders &folders)
{
    const CacheParts parts(folders);
    for (const CachePart &part :
         {parts.sources, parts.downloads, parts.toolchains, parts.tools, parts.bazel, parts.bazelDownloads})
        claim(part);
}

} // namespace

SourceRecipe::SourceRecipe(const Installation &installation, RunningBuild &build, qint64 otherCachesMiB)
    : m_build(build)
    , m_record(build.record)
    , m_builds(installation.folders)
{
    // Throws if they are damaged, since the caches would then be filled in the wrong place.
    Preferences::read(installation.folders);
    claimFolders(installation.folders);
    adoptEdits(installation.folders);

    m_situation = examine(installation, Config::parse(m_record.config),
                          detectHost(LocalSystem(), installation.folders));
    m_situation.otherCachesMiB = otherCachesMiB;
    m_situation.rehearse = m_record.rehearsal;
    m_situation.installInto = m_record.installInto;
    m_record.checkout = m_situation.config.text(key::tensorflowPath);
    if (m_record.rehearsal)
        m_build.log.say("==> " + translated(profileNamed("rehearsal").notice));
    chooseAgain();
}

void SourceRecipe::adoptEdits(const Folders &folders)
{
    const Config queued = Config::parse(m_record.config);
    QStringList patches;
    for (const KeptEdit &edit : keepEdits(folders, m_record.resumes)) {
        if (edit.isInSavedConfig && m_builds.load(edit.build).config.value(key::name.name()) == queued.name())
            patches << edit.patch;
        else if (edit.build != m_record.resumes)
            m_build.log.say(
                "==> "
                + Sentence("earlier-edits-kept", "Your edits to the source of build %1 are kept in %2.")
                      .arg(edit.build, edit.patch)
                      .text());
    }
    if (!m_record.resumes.isEmpty())
        patches = keptEditsOf(folders, m_record.resumes) + patches;
    patches.removeDuplicates();
    for (const QString &patch : std::as_const(patches)) {
        m_build.note({.kind = "edits-kept",
                      .severity = Severity::Note,
                      .message = Sentence("edits-became-patch",
                                          "Your edits to the source are now a patch of the configuration: %1")
                                     .arg(patch),
                      .key = key::tensorflowPatches.name()});
        if (const QString text = readTextIfAny(patch); !text.contains(QChar::Null))
            m_build.log.append(text.toUtf8());
    }
    m_record.config = withPatches(queued, patches).json();
}

void SourceRecipe::chooseAgain()
{
    m_resolved = resolve(m_situation);
    m_record.release = m_resolved.version;
}

Findings SourceRecipe::check() const
{
    return tfb::check(m_situation, m_resolved);
}

Plan SourceRecipe::plan() const
{
    return makePlan(m_situation, m_resolved);
}

void SourceRecipe::learn(const QString &stage, const Plan &plan)
{
    if (stage == stage::source)
        learnSource(plan);
    else if ((stage == stage::image && !m_situation.image)
             || (stage == stage::tools && m_situation.config.has(key::files)))
        examineBuilder(m_situation);
    else if (stage == stage::fingerprint)
        learnToolchain(plan);
    else if (stage == stage::build)
        deliver(plan);
    chooseAgain();
}

void SourceRecipe::learnSource(const Plan &plan)
{
    m_situation.checkout = examineCheckout(plan.sourceFolder);
    if (!m_situation.checkout)
        throw Error(
            Sentence("not-tensorflow-source", "%1 is not a TensorFlow source tree.").arg(plan.sourceFolder));
    m_changes = readSourceChanges(plan, m_situation.config);
    m_record.sourceFolder = plan.sourceFolder;
    m_record.sourceCommit = readTextIfAny(plan.sourceFolder + ".commit").trimmed();
    if (const QString diff = plan.sourceFolder + ".diff"; QFile::exists(diff))
        copyFile(diff, m_builds.pathOf(m_record.id, "source.diff"));
}

void SourceRecipe::learnToolchain(const Plan &plan)
{
    recordToolchain(readText(std::ranges::find(plan.steps, stage::fingerprint, &Step::stage)->result),
                    m_record);
    if (const std::optional<Finding> change = toolchainChange(m_builds, m_record))
        m_build.note(*change);
    m_situation.fingerprint = m_record.toolchain;

    const auto isLike = [this](const BuildRecord &other) {
        return other.pace && other.rehearsal == m_record.rehearsal
               && majorMinor(other.release) == majorMinor(m_record.release);
    };
    m_situation.earlierPace = m_builds.newestThat(isLike).value_or(BuildRecord()).pace;
}

void SourceRecipe::deliver(const Plan &plan)
{
    const Harvest made = harvest(plan, m_situation, m_resolved, m_record, m_changes);
    m_record.artifacts = made.artifacts;
    for (const ArtifactRecord &artifact : made.artifacts) {
        m_build.log.say("==> " + Sentence("in-the-library", "In the library: %1").arg(artifact.path).text());
        if (artifact.path.endsWith(".whl"))
            m_situation.wheel = artifact.sha256;
    }
    for (const Finding &warning : made.warnings)
        m_build.note(warning);
}

void SourceRecipe::reportIdleMends(const Attempt &attempt)
{
    const QByteArray output = attempt.log.read(attempt.logOffset, mebibyte);
    for (const Mend &mend : std::as_const(m_resolved.mends)) {
        if (output.contains("The mend " + mend.id.toUtf8() + " matches nothing"))
            m_build.note({.kind = "mend-matches-nothing",
                          .severity = Severity::Warning,
                          .message = Sentence("mend-matches-nothing",
                                              "The mend %1 found nothing to change. If this source has its "
                                              "fault in another form, the build may fail.")
                                         .arg(mend.id)});
    }
}

void SourceRecipe::observe(const Attempt &attempt)
{
    reportIdleMends(attempt);
    if (std::optional<CacheHits> hits = latestCacheHits(attempt.log, attempt.logOffset)) {
        // Old versions of Bazel call its disk cache remote too.
        if (!usesRemoteCache(m_situation.config))
            hits->diskCache += std::exchange(hits->remoteCache, 0);
        m_record.cacheHits = hits;
    }
    // A compile that took much from a cache, or from an earlier build, says nothing about the next.
    const CacheHits hits = m_record.cacheHits.value_or(CacheHits());
    const int executed = hits.ranHere + hits.diskCache + hits.remoteCache;
    const bool tookLittleFromCaches = hits.ranHere > 0.8 * executed;
    // Many of Bazel's actions only make links, and are never counted as run.
    const bool startedFromNothing = attempt.pace && hits.ranHere > 0.25 * attempt.pace->actions;
    if (m_record.resumes.isEmpty() && tookLittleFromCaches && startedFromNothing)
        m_record.pace = attempt.pace;
}

Findings SourceRecipe::explain(const Findings &causes) const
{
    return tailored(withSuspects(causes, check()), m_situation.config, m_resolved);
}

} // namespace tfb

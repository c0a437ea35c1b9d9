#include "run/Supervisor.h"

#include "base/Files.h"
#include "base/Interruption.h"
#include "base/JsonFile.h"

#include "base/CachePart.h"
#include "machine/Detect.h"
#include "machine/LocalSystem.h"
#include "plan/Check.h"
#include "plan/Remedies.h"
#include "run/Descendants.h"
#include "run/Edits.h"
#include "run/Executor.h"
#include "run/Harvest.h"
#include "run/Housekeeping.h"
#include "run/Queue.h"
#include "run/Toolchain.h"
#include "secrets/LoginStore.h"

#include <QThread>

#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace tfb {
namespace {

/// Unwinds a build that ends early; the record already says why.
struct Ended : std::exception
{
    explicit Ended(State state)
        : state(state)
    {
    }
    State state;
};

// Every child inherits all three.
void giveWayToTheDesktop()
{
    constexpr int lowestBestEffort = (2 << 13) | 7;
    ::setpriority(PRIO_PROCESS, 0, 10);
    ::syscall(SYS_ioprio_set, 1, 0, lowestBestEffort);
    // If the system itself runs out of memory, it then picks the largest of ours.
    if (QFile score("/proc/self/oom_score_adj"); score.open(QIODevice::WriteOnly))
        score.write("800");
}

void claimFolders(const Folders &folders)
{
    const CacheParts parts(folders);
    for (const CachePart &part :
         {parts.sources, parts.downloads, parts.toolchains, parts.tools, parts.bazel, parts.bazelDownloads})
        claim(part);
}

} // namespace

Supervisor::Supervisor(Installation installation, const QString &id)
    : m_installation(std::move(installation))
    , m_store(m_installation.folders)
    , m_record(m_store.load(id))
    , m_credentials(Credentials::takeFromEnvironment(LoginStore(m_installation.folders).list()))
    , m_log(m_store.logPath(id), m_credentials.spellings())
    , m_runner(m_installation.folders, m_record, m_log, m_credentials)
{
    if (m_record.state != State::Queued)
        throw InputError(Tr::tr("Build %1 is not waiting for a supervisor.").arg(id));
}

void Supervisor::supervise()
{
    catchInterruptions();
    adoptOrphans();
    giveWayToTheDesktop();
    try {
        // Deleted at the end, so that even on a full disk there is room to say what happened.
        writeFile(m_store.pathOf(m_record.id, "reserve"), QByteArray(256LL * 1024, '\0'));
        waitForTurn();
        endLeftovers(m_installation.folders.work);
        claimFolders(m_installation.folders);
        adoptEdits();
        build();
        finish(State::Succeeded);
    } catch (const Ended &ended) {
        finish(ended.state);
    } catch (const Error &error) {
        const bool diskIsFull = error.message().contains(qt_error_string(ENOSPC));
        m_record.findings.prepend(
            {.kind = diskIsFull ? "disk-full" : "build-failed", .message = error.message()});
        finish(State::Failed);
    }
}

// One build at a time has the sources, tools and workspaces to itself.
void Supervisor::waitForTurn()
{
    const Queue queue(m_installation.folders);
    while (!m_workLock) {
        stopIfWanted();
        if (queue.isTurnOf(m_record.id))
            m_workLock = FileLock::tryFor(m_installation.folders.workLock(), {});
        if (!m_workLock)
            QThread::msleep(500);
    }
    m_record.state = State::Running;
    m_record.started = QDateTime::currentDateTimeUtc();
    m_store.save(m_record);
}

void Supervisor::stopIfWanted() const
{
    if (const std::optional<State> state = m_runner.stopWanted())
        throw Ended(*state);
}

void Supervisor::note(const Finding &finding)
{
    m_log.say("==> " + finding.message);
    m_notes << finding;
    m_record.findings.prepend(finding);
}

void Supervisor::adoptEdits()
{
    const Folders &folders = m_installation.folders;
    const Config queued = Config::parse(m_record.config);
    QStringList patches;
    for (const KeptEdit &edit : keepEdits(folders, m_record.resumes)) {
        if (edit.isInSavedConfig && m_store.load(edit.build).config["name"] == queued.name())
            patches << edit.patch;
        else if (edit.build != m_record.resumes)
            m_log.say(
                "==> "
                + Tr::tr("Your edits to the source of build %1 are kept in %2.").arg(edit.build, edit.patch));
    }
    if (!m_record.resumes.isEmpty())
        patches = keptEditsOf(folders, m_record.resumes) + patches;
    patches.removeDuplicates();
    for (const QString &patch : std::as_const(patches)) {
        note({.kind = "edits-kept",
              .severity = Severity::Note,
              .message =
                  Tr::tr("Your edits to the source are now a patch of the configuration: %1").arg(patch),
              .key = "tensorflow.patches"});
        m_log.append(readTextIfAny(patch).toUtf8());
    }
    m_record.config = withPatches(queued, patches).json();
}

void Supervisor::build()
{
    if (m_record.rehearsal)
        m_log.say(
            "==> "
            + Tr::tr("This is a rehearsal. It tries the tools, and is no evidence that TensorFlow builds."));
    const Config config = Config::parse(m_record.config);
    Situation situation = examine(m_installation, config, detectHost(LocalSystem(), m_installation.folders));
    situation.rehearse = m_record.rehearsal;

    for (const Stage stage : {Stage::Source, Stage::Image, Stage::Tools, Stage::Fingerprint, Stage::Build}) {
        const Resolved resolved = resolve(situation);
        const Plan plan = checkAndPlan(situation, resolved, stage);
        const QList<Step> steps = filtered(plan.steps, [&](const Step &step) { return step.stage == stage; });
        if (steps.isEmpty())
            continue;
        writePlanFiles(plan);
        for (const Step &step : steps)
            runStep(plan, step, config, resolved);
        learn(stage, plan, situation);
        if (stage == Stage::Build)
            deliver(plan, situation, resolved);
    }
}

Plan Supervisor::checkAndPlan(const Situation &situation, const Resolved &resolved, Stage stage)
{
    m_record.release = resolved.version;
    m_record.findings = check(situation, resolved);
    if (hasError(m_record.findings) && !m_record.forced)
        throw Ended(State::Failed);
    // The user has overruled them, so they are suspects if the build fails, and no more.
    for (Finding &finding : m_record.findings)
        finding.severity = std::max(finding.severity, Severity::Warning);
    m_record.findings = m_notes + m_record.findings;

    Plan plan = makePlan(situation, resolved);
    if (stage == Stage::Build) {
        addTrimming(plan, situation, resolved);
        prepareHarvest(plan, situation, resolved);
    }
    writeJsonFile(m_store.pathOf(m_record.id, "plan.json"), toJson(plan));
    m_record.steps.removeIf([](const StepRecord &step) { return step.state == State::Queued; });
    const QStringList done = mapped(m_record.steps, &StepRecord::id);
    for (const Step &step : std::as_const(plan.steps)) {
        // Throws now, not hours in, if a secret is missing.
        m_credentials.variablesFor(step.logins);
        if (!done.contains(step.id))
            m_record.steps << StepRecord{step.id, step.title};
    }
    return plan;
}

void Supervisor::runStep(const Plan &plan, const Step &step, const Config &config, const Resolved &resolved)
{
    stopIfWanted();
    StepRecord &record = *std::ranges::find(m_record.steps, step.id, &StepRecord::id);
    m_log.say("==> " + step.title);
    record = {step.id,       step.title,   State::Running,
              m_log.lines(), m_log.size(), QDateTime::currentDateTimeUtc()};
    m_store.save(m_record);

    const Findings causes = m_runner.run(plan, step, resolved);
    stopIfWanted();
    if (!causes.isEmpty()) {
        m_record.findings = tailored(causes, config, resolved) + m_record.findings;
        throw Ended(State::Failed);
    }
    record.state = State::Succeeded;
    record.finished = QDateTime::currentDateTimeUtc();
}

void Supervisor::recordSource(const Plan &plan, const Config &config)
{
    m_changes = readSourceChanges(plan, config);
    m_record.sourceFolder = plan.sourceFolder;
    m_record.sourceCommit = readTextIfAny(plan.sourceFolder + ".commit").trimmed();
    if (const QString diff = plan.sourceFolder + ".diff"; QFile::exists(diff))
        copyFile(diff, m_store.pathOf(m_record.id, "source.diff"));
}

void Supervisor::learn(Stage stage, const Plan &plan, Situation &situation)
{
    if (stage == Stage::Source) {
        situation.checkout = examineCheckout(plan.sourceFolder);
        if (!situation.checkout)
            throw Error(Tr::tr("%1 is not a TensorFlow source tree.").arg(plan.sourceFolder));
        recordSource(plan, situation.config);
    } else if ((stage == Stage::Image && !situation.image)
               || (stage == Stage::Tools && situation.config.has("files"))) {
        examineBuilder(situation);
    } else if (stage == Stage::Fingerprint) {
        recordToolchain(readText(std::ranges::find(plan.steps, stage, &Step::stage)->result), m_record);
        if (const std::optional<Finding> change = toolchainChange(m_store, m_record))
            note(*change);
        situation.fingerprint = m_record.toolchain;
    }
}

void Supervisor::deliver(const Plan &plan, const Situation &situation, const Resolved &resolved)
{
    const Harvest made = harvest(plan, situation, resolved, m_record, m_changes);
    m_record.artifacts = made.artifacts;
    for (const Finding &warning : made.warnings)
        note(warning);
    for (const ArtifactRecord &artifact : std::as_const(m_record.artifacts)) {
        m_log.say("==> " + Tr::tr("In the library: %1").arg(artifact.path));
        if (m_record.installInto.isEmpty() || !artifact.path.endsWith(".whl"))
            continue;
        // Bazel's server holds gigabytes, and has done its work.
        endDescendants();
        const Step install{.id = "install",
                           .title = Tr::tr("Install and verify"),
                           .place = Place::Host,
                           .argv = {m_installation.program, "install", artifact.sha256, m_record.installInto},
                           .usersEnvironment = true};
        m_record.steps << StepRecord{install.id};
        runStep(plan, install, situation.config, resolved);
    }
}

void Supervisor::finish(State state)
{
    endDescendants();
    m_store.removeWorkingFiles(m_record.id);
    m_record.state = state;
    m_record.finished = QDateTime::currentDateTimeUtc();
    for (StepRecord &step : m_record.steps) {
        if (step.state == State::Running) {
            step.state = state;
            step.finished = m_record.finished;
        }
    }
    const QString cause = m_record.cause();
    m_log.say("==> " + labelOf(state) + (cause.isEmpty() ? cause : ": " + cause));
    m_store.save(m_record);
}

} // namespace tfb

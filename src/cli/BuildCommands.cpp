#include "cli/Commands.h"

#include "base/Interruption.h"
#include "cli/Terminal.h"
#include "cli/Text.h"
#include "run/Follow.h"
#include "run/Shell.h"

#include <QDeadlineTimer>

#include <unistd.h>

namespace tfb::cli {
namespace {

QString textOf(const BuildRecord &record)
{
    QStringList lines{Tr::tr("Build %1: %2").arg(record.id, labelOf(record.state)),
                      record.cacheHits.value_or(CacheHits()).summary()};
    lines.removeAll(QString());
    return (lines + mapped(record.artifacts, &ArtifactRecord::path)).join(u'\n');
}

bool hasFailed(const BuildRecord &record)
{
    return isFinished(record.state) && record.state != State::Succeeded;
}

// Of several builds, the first that failed speaks for all.
ExitCode answerWith(const Invocation &call, const QList<BuildRecord> &records)
{
    const BuildRecord speaker = firstThat(records, hasFailed).value_or(records.last());
    QJsonObject answer = toJson(speaker).toObject();
    if (records.size() > 1)
        answer.insert("builds", toJson(records));
    call.answer(answer, mapped(records, textOf).join(u'\n'), speaker.findings);
    return hasFailed(speaker) ? Unsuccessful : Fine;
}

QList<BuildRecord> watch(const Invocation &call, const QStringList &ids)
{
    const BuildStore &builds = call.app.builds;
    print(stderr, Tr::tr("Build %1 has started. Ctrl-C cancels it; closing this terminal does not.")
                          .arg(ids.join(", "))
                          .toUtf8()
                      + '\n');
    for (const QString &id : ids)
        followBuild(builds, id, call.wantsJson() ? stderr : stdout, wasInterrupted);
    // The last first, so that none gets its turn in between.
    for (auto id = ids.crbegin(); id != ids.crend(); ++id) {
        if (!isFinished(builds.load(*id).state))
            builds.requestCancel(*id);
    }
    return mapped(ids, [&](const QString &id) { return awaitState(builds, id); });
}

QString wayPast(Refusal::Reason reason)
{
    switch (reason) {
    case Refusal::Reason::Untrusted:
        return Tr::tr("Its record came from elsewhere. --trust builds it all the same.");
    case Refusal::Reason::IncompleteRecord:
        return Tr::tr("The record is not enough to make this wheel again. --force builds what it can.");
    case Refusal::Reason::FailedChecks:
        break;
    }
    return Tr::tr("The build was not started. --force starts it all the same.");
}

ExitCode build(const Invocation &call)
{
    const BuildRequest request{
        .config = call.config(), .rehearse = call.has("rehearse"), .force = call.has("force")};
    const QStringList pythons = call.value("python").split(u',', Qt::SkipEmptyParts);
    return startBuilds(call, pythons.isEmpty() ? QList{request} : request.forPythons(pythons));
}

ExitCode resume(const Invocation &call)
{
    const QJsonObject fix = call.app.builds.load(call.operand(0))
                                .findings.value(0)
                                .fix.value_or(Fix())
                                .patch.value_or(QJsonObject());
    if (call.has("fix") && fix.isEmpty())
        throw InputError(
            Tr::tr("No change to the configuration is known to help build %1.").arg(call.operand(0)));
    BuildRequest request = call.app.resumption(call.operand(0), call.has("fix") ? fix : QJsonObject());
    request.force |= call.has("force");
    return startBuilds(call, {request});
}

ExitCode openShell(const Invocation &call)
{
    become(shellCommand(call.app.installation.folders, call.operand(0), ::isatty(STDIN_FILENO) == 1));
}

ExitCode cancel(const Invocation &call)
{
    call.app.builds.requestCancel(call.operand(0));
    answerWith(call, {awaitState(call.app.builds, call.operand(0))});
    return Fine;
}

ExitCode setPaused(const Invocation &call, bool paused)
{
    const BuildStore &builds = call.app.builds;
    const QString id = call.operand(0);
    builds.requestPause(id, paused);
    const QDeadlineTimer patience(std::chrono::seconds(30));
    const auto hasAnswered = [&](State state) {
        return (state == State::Paused) == paused || patience.hasExpired();
    };
    return answerWith(call, {awaitState(builds, id, hasAnswered)});
}

ExitCode supervise(const Invocation &call)
{
    call.app.supervise(call.operand(0));
    return Fine;
}

} // namespace

ExitCode startBuilds(const Invocation &call, const QList<BuildRequest> &requests,
                     const std::optional<Machine> &described)
{
    if (!call.has("detach"))
        catchInterruptions();
    const auto [queued, refusal] = call.app.start(requests, described ? *described : call.app.detect());
    if (refusal) {
        const QJsonObject nothing{
            {"id", QJsonValue::Null}, {"state", nameOf(State::Failed)}, {"artifacts", QJsonArray()}};
        call.answer(nothing, wayPast(refusal->reason), refusal->findings);
        return Unsuccessful;
    }
    return answerWith(call, call.has("detach") ? queued : watch(call, mapped(queued, &BuildRecord::id)));
}

void followBuild(const BuildStore &builds, const QString &id, FILE *stream, const StopCondition &giveUp)
{
    LogWithProgress screen(stream);
    followLog(
        builds, id, [&](const QByteArray &bytes) { screen.write(bytes); },
        [&] {
            screen.showProgress(builds, id);
            return giveUp && giveUp();
        });
}

QList<CliCommand> buildCommands()
{
    const QCommandLineOption detach = detachOption();
    const QCommandLineOption force("force", Tr::tr("Start even if the checks find an error."));
    return {
        {"build",
         "CONFIG",
         Tr::tr("Build, and show the log."),
         {{"rehearse", Tr::tr("Only try the configuration’s tools on a tiny CUDA project.")},
          {"python", Tr::tr("Queue a build for each of these versions, as in 3.10,3.11."), "LIST"},
          detach,
          force},
         "preset:rehearsal",
         build},
        {"cancel", "ID", Tr::tr("Stop a build, and wait until it has stopped."), {}, "12", cancel},
        {"resume",
         "ID",
         Tr::tr("Start a new build that keeps what this one compiled."),
         {detach, force, {"fix", Tr::tr("First apply the remedy for its failure to the configuration.")}},
         "12",
         resume},
        {"pause",
         "ID",
         Tr::tr("Freeze a running build. It keeps its memory."),
         {},
         "12",
         [](const Invocation &call) { return setPaused(call, true); }},
        {"continue",
         "ID",
         Tr::tr("Let a paused build go on."),
         {},
         "12",
         [](const Invocation &call) { return setPaused(call, false); }},
        {"shell",
         "ID",
         Tr::tr("Open a shell in a build’s source folder and environment."),
         {},
         "12",
         openShell},
        {"supervise", "ID", {}, {}, {}, supervise},
    };
}

} // namespace tfb::cli

#include "cli/Commands.h"

#include "base/Download.h"
#include "base/Files.h"
#include "base/Interruption.h"
#include "cli/Text.h"
#include "logs/LogFile.h"
#include "run/Supervisor.h"

#include <QThread>

namespace tfb::cli {
namespace {

ExitCode answerWith(const Invocation &call, const BuildRecord &record)
{
    QStringList lines{Tr::tr("Build %1: %2").arg(record.id, labelOf(record.state))};
    lines += mapped(record.artifacts, &ArtifactRecord::path);
    call.answer(toJson(record).toObject(), lines.join(u'\n'), record.findings);
    return isFinished(record.state) && record.state != State::Succeeded ? Unsuccessful : Fine;
}

ExitCode start(const Invocation &call, const BuildRequest &request)
{
    const Findings findings = call.app.assess(request, call.app.detect()).findings;
    if (hasError(findings) && !request.force) {
        const QJsonObject refused{
            {"id", QJsonValue::Null}, {"state", nameOf(State::Failed)}, {"artifacts", QJsonArray()}};
        return call.answer(refused, Tr::tr("The build was not started. --force starts it all the same."),
                           findings);
    }
    if (call.has("detach"))
        return answerWith(call, call.app.startBuild(request));

    catchInterruptions();
    const QString id = call.app.startBuild(request).id;
    print(stderr, Tr::tr("Build %1 has started. Ctrl-C cancels it; closing this terminal does not.\n")
                      .arg(id)
                      .toUtf8());
    BuildRecord record = followBuild(call.app.builds, id, call.progress(), wasInterrupted);
    if (!isFinished(record.state)) {
        call.app.builds.requestCancel(id);
        record = followBuild(call.app.builds, id, [](const QByteArray &) {});
    }
    return answerWith(call, record);
}

ExitCode build(const Invocation &call)
{
    return start(call, {call.config(), call.has("rehearse"), call.has("force")});
}

ExitCode resume(const Invocation &call)
{
    BuildRequest request = call.app.resumption(call.operand(0));
    request.force |= call.has("force");
    return start(call, request);
}

ExitCode cancel(const Invocation &call)
{
    call.app.builds.requestCancel(call.operand(0));
    answerWith(call, followBuild(call.app.builds, call.operand(0), [](const QByteArray &) {}));
    return Fine;
}

ExitCode listBuilds(const Invocation &call)
{
    if (!call.operand(0).isEmpty()) {
        answerWith(call, call.app.builds.load(call.operand(0)));
        return Fine;
    }
    const BuildStore::Contents contents = call.app.builds.list();
    const auto row = [](const BuildRecord &record) {
        return QStringList{record.id, labelOf(record.state),
                           record.queued.toLocalTime().toString("yyyy-MM-dd hh:mm"), record.title()};
    };
    return call.answer({{"builds", toJson(contents.builds)}}, tableText(mapped(contents.builds, row)),
                       contents.problems);
}

ExitCode supervise(const Invocation &call)
{
    Supervisor(call.app.installation, call.operand(0)).supervise();
    return Fine;
}

ExitCode fetch(const Invocation &call)
{
    qint64 shown = -1;
    const auto showTenths = [&](qint64 received, qint64 total) {
        if (const qint64 tenths = received * 10 / std::max(total, received + 1);
            std::exchange(shown, tenths) != tenths)
            print(stdout, Tr::tr("%1 of %2 MiB\n").arg(received / mebibyte).arg(total / mebibyte).toUtf8());
    };
    download({QUrl(call.operand(0)), call.operand(1), call.has("checksum-optional"), showTenths});
    return Fine;
}

} // namespace

BuildRecord followBuild(const BuildStore &builds, const QString &id, const OutputSink &sink,
                        const StopCondition &giveUp)
{
    BuildRecord record = builds.load(id);
    const LogFile log(builds.logPath(id));
    for (qint64 offset = 0;; record = builds.load(id)) {
        // The record is read first, so that the log is complete when it says "finished".
        for (QByteArray bytes = log.read(offset, mebibyte); !bytes.isEmpty();
             bytes = log.read(offset, mebibyte)) {
            sink(bytes);
            offset += bytes.size();
        }
        if (isFinished(record.state) || (giveUp && giveUp()))
            return record;
        QThread::msleep(100);
    }
}

QList<CliCommand> buildCommands()
{
    const QCommandLineOption detach("detach", Tr::tr("Return at once; the build goes on in the background."));
    const QCommandLineOption force("force", Tr::tr("Start even if the checks find an error."));
    return {
        {"build",
         "CONFIG",
         Tr::tr("Build, and show the log."),
         {{"rehearse", Tr::tr("Only try the configuration’s tools on a tiny CUDA project.")}, detach, force},
         "preset:rehearsal",
         build},
        {"builds", "[ID]", Tr::tr("List the builds, or show one."), {}, {}, listBuilds},
        {"cancel", "ID", Tr::tr("Stop a build, and wait until it has stopped."), {}, "12", cancel},
        {"resume",
         "ID",
         Tr::tr("Start a new build that keeps what this one compiled."),
         {detach, force},
         "12",
         resume},
        {"supervise", "ID", {}, {}, {}, supervise},
        {"download", "URL FILE", {}, {QCommandLineOption("checksum-optional")}, {}, fetch},
    };
}

} // namespace tfb::cli

#include "cli/Commands.h"

#include "app/Diagnosis.h"
#include "app/Report.h"
#include "base/Files.h"
#include "logs/Chunks.h"
#include "logs/Search.h"

#include <QThread>

namespace tfb::cli {
namespace {

bool namesBuild(const Invocation &call)
{
    const QString reference = call.operand(0);
    return call.app.builds.ids().contains(reference)
           || (reference.toLongLong() > 0 && !QFile::exists(reference));
}

QString logPathOf(const Invocation &call)
{
    return namesBuild(call) ? call.app.builds.logPath(call.app.builds.load(call.operand(0)).id)
                            : call.operand(0);
}

ExitCode showLog(const Invocation &call)
{
    const LogFile log(logPathOf(call));
    const bool isBuild = namesBuild(call);
    const Search search(
        {.text = call.value("grep"), .isRegex = true, .caseSensitive = !call.has("ignore-case")});
    const bool printsAll = !call.has("grep") && !call.has("count");
    if (printsAll && isBuild && call.has("follow")) {
        followBuild(call.app.builds, call.operand(0), stdout);
        return Fine;
    }
    qint64 offset = 0;
    qint64 count = 0;
    for (bool last = false; !last;) {
        last = !call.has("follow") || (isBuild && isFinished(call.app.builds.load(call.operand(0)).state));
        const qint64 end = last || printsAll ? log.size() : endOfWholeLines(log, offset);
        if (printsAll) {
            for (qint64 at = offset; at < end; at += mebibyte)
                print(stdout, log.read(at, std::min(mebibyte, end - at)));
        } else if (call.has("count")) {
            count += search.count(log, offset, end);
        } else {
            search.forEachLine(log, offset, end, [](QByteArrayView lines) { print(stdout, lines); });
        }
        offset = end;
        if (!last)
            QThread::msleep(100);
    }
    if (call.has("count"))
        print(stdout, QByteArray::number(count) + '\n');
    return Fine;
}

ExitCode diagnoseLog(const Invocation &call)
{
    if (call.has("report")) {
        const QString report = namesBuild(call)
                                   ? reportOfBuild(call.app.builds, call.operand(0), call.app.detect())
                                   : reportOfLog(call.operand(0), call.app.detect());
        call.answer({{"report", report}}, report);
        return Fine;
    }
    // A build's supervisor knew which step failed, and what the checks said.
    const Findings findings = namesBuild(call) ? call.app.builds.load(call.operand(0)).findings
                                               : diagnoseAnyLog(LogFile(call.operand(0)));
    return call.answer({}, findings.isEmpty() ? Tr::tr("The log shows no failure.") : QString(), findings);
}

} // namespace

QList<CliCommand> logCommands()
{
    return {
        {"log",
         "ID|FILE",
         Tr::tr("Print a log, or search it."),
         {{"follow", Tr::tr("Go on until the build ends. Ctrl-C stops only the watching.")},
          {"grep", Tr::tr("Only the lines that match."), "REGEX"},
          {"ignore-case", Tr::tr("Match letters of either case.")},
          {"count", Tr::tr("Print only the number of lines.")}},
         "12 --grep 'error: '",
         showLog},
        {"diagnose",
         "ID|FILE",
         Tr::tr("Explain why a build, or any log, failed."),
         {{"report", Tr::tr("Print a bug report in Markdown, without logins or your name.")}},
         "build.log",
         diagnoseLog},
    };
}

} // namespace tfb::cli

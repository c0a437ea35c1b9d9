// Commands that only the steps of a plan call.

#include "cli/Commands.h"

#include "adapt/AdaptJob.h"
#include "base/CachePart.h"
#include "base/Download.h"
#include "base/Files.h"
#include "base/JsonFile.h"
#include "python/Index.h"
#include "wheels/Archive.h"

namespace tfb::cli {
namespace {

ExitCode fetch(const Invocation &call)
{
    qint64 shown = -1;
    const auto showTenths = [&](qint64 received, qint64 total) {
        if (const qint64 tenths = received * 10 / std::max(total, received + 1);
            std::exchange(shown, tenths) != tenths)
            print(stdout, QString("%1 of %2 MiB\n").arg(received / mebibyte).arg(total / mebibyte).toUtf8());
    };
    download({QUrl(call.operand(0)), call.operand(1), call.has("checksum-optional"), showTenths});
    return Fine;
}

// Without an answer, the table and the library may still do. If not, the download tells what is wrong.
ExitCode listWheels(const Invocation &call)
{
    const Workplace workplace = call.workplace();
    try {
        call.app.officialReleases.refresh(workplace);
    } catch (const Error &error) {
        workplace.say(error.message().text());
    }
    return Fine;
}

QString downloadWheel(const Invocation &call, const Version &python, const QString &folder)
{
    claim(CacheParts(call.app.installation.folders).scratch);
    PackageClients clients(call.workplace());
    return Index(clients).download(Requirement::parse(call.operand(0)).value_or(Requirement()), python,
                                   folder);
}

ExitCode fetchWheel(const Invocation &call)
{
    downloadWheel(call, versionIn(call.operand(1)), call.operand(2));
    return Fine;
}

ExitCode fetchTool(const Invocation &call)
{
    const QString file = call.operand(1);
    if (QFileInfo(file).isExecutable())
        return Fine;
    const QString folder = CacheParts(call.app.installation.folders).scratch.path + "/fetched";
    // Any Python will do for these.
    extractProgram(downloadWheel(call, Version(3, 12), folder), u'/' + fileNameOf(file), file);
    removeFolders({folder});
    return Fine;
}

ExitCode runAdaptJob(const Invocation &call)
{
    const AdaptReport report = adaptWheel(readJsonFileAs<AdaptJob>(call.operand(0)),
                                          std::max(1, call.value("jobs").toInt()), call.progress());
    return hasError(report.findings) ? call.answer({}, {}, report.findings) : Fine;
}

} // namespace

QList<CliCommand> stepCommands()
{
    return {
        {"download", "URL FILE", {}, {QCommandLineOption("checksum-optional")}, {}, fetch},
        {"list-wheels", {}, {}, {}, {}, listWheels},
        {"fetch-wheel", "REQUIREMENT PYTHON FOLDER", {}, {}, {}, fetchWheel},
        {"fetch-tool", "REQUIREMENT FILE", {}, {}, {}, fetchTool},
        {"adapt-wheel", "JOB", {}, {QCommandLineOption("jobs", {}, "COUNT")}, {}, runAdaptJob},
    };
}

} // namespace tfb::cli

#include "cli/Commands.h"

#include "app/ArtifactSummary.h"
#include "cli/Text.h"

namespace tfb::cli {
namespace {

ExitCode answerWith(const Invocation &call, const Artifact &artifact)
{
    QJsonObject object = toJson(artifact).toObject();
    object.insert("provenance", call.app.library.provenance(artifact));
    call.answer(object, tableText(summaryOf(artifact)));
    return Fine;
}

ExitCode listWheels(const Invocation &call)
{
    const Library::Contents contents = call.app.library.list();
    const auto row = [](const Artifact &artifact) {
        return QStringList{artifact.sha256.left(12), artifact.info.name, artifact.info.version,
                           artifact.info.capabilities.join(u' '), artifact.configName};
    };
    return call.answer({{"wheels", toJson(contents.artifacts)}}, tableText(mapped(contents.artifacts, row)),
                       contents.problems);
}

ExitCode removeWheel(const Invocation &call)
{
    call.app.library.remove(call.app.library.find(call.app.findWheel(call.operand(0)).sha256));
    return listWheels(call);
}

ExitCode exportWheel(const Invocation &call)
{
    const QString path = call.app.library.exportTo(call.app.findWheel(call.operand(0)), call.operand(1));
    call.answer({{"path", path}}, path);
    return Fine;
}

} // namespace

QList<CliCommand> wheelCommands()
{
    return {
        {"wheel list", {}, Tr::tr("List the library."), {}, {}, listWheels},
        {"wheel inspect",
         "WHEEL",
         Tr::tr("Show what a wheel holds, without running it."),
         {},
         "3fa9",
         [](const Invocation &call) { return answerWith(call, call.app.findWheel(call.operand(0))); }},
        {"wheel add",
         "FILE",
         Tr::tr("Copy a wheel into the library."),
         {},
         "tensorflow-2.16.2-cp311-cp311-linux_x86_64.whl",
         [](const Invocation &call) { return answerWith(call, call.app.library.addWheel(call.operand(0))); }},
        {"wheel remove",
         "WHEEL",
         Tr::tr("Move a wheel from the library to the trash."),
         {},
         "3fa9",
         removeWheel},
        {"wheel export",
         "WHEEL [FOLDER]",
         Tr::tr("Copy a wheel out under its proper name."),
         {},
         "3fa9 ~/wheels",
         exportWheel},
    };
}

} // namespace tfb::cli

#include "cli/Commands.h"

#include "base/JsonFile.h"
#include "cli/Text.h"
#include "config/Import.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace tfb::cli {
namespace {

ExitCode answerWith(const Invocation &call, const Config &config, const QString &text,
                    const Findings &findings = {})
{
    return call.answer({{"config", config.json()}}, text, findings);
}

ExitCode answerWithAll(const Invocation &call, const QList<Config> &configs, const Findings &problems = {})
{
    const auto row = [](const Config &config) {
        return QStringList{config.name(),
                           (config.texts(key::tensorflowPath) + config.texts(key::tensorflowRef)
                            + config.texts(key::tensorflowVersion))
                               .value(0)};
    };
    return call.answer({{"configs", toJson(mapped(configs, &Config::json))}}, tableText(mapped(configs, row)),
                       problems);
}

QString savedAs(const Config &config)
{
    return Tr::tr("Saved as “%1”.").arg(config.name());
}

ExitCode list(const Invocation &call)
{
    const ConfigStore::Contents contents = call.app.configs.list();
    return answerWithAll(call, contents.configs, contents.problems);
}

ExitCode show(const Invocation &call)
{
    const Config config = call.config();
    return answerWith(call, config, QString::fromUtf8(QJsonDocument(config.json()).toJson()));
}

// A name that the user gives must be free; one that we make up is made free.
ExitCode store(const Invocation &call, Config config, const QString &name, const Findings &notes = {})
{
    if (name.isEmpty()) {
        config = call.app.configs.addWithFreeName(config);
    } else {
        config = config.with(key::name, name);
        call.app.configs.add(config);
    }
    return answerWith(call, config, savedAs(config), notes);
}

ExitCode create(const Invocation &call)
{
    return store(call, call.app.suggestConfig(call.machine(), call.value("tensorflow")), call.operand(0));
}

ExitCode copy(const Invocation &call)
{
    return store(call, call.config(), call.operand(1));
}

ExitCode importConfig(const Invocation &call)
{
    const Import imported = App::importConfig(call.operand(0));
    return store(call, imported.config, call.operand(1), imported.risks + imported.notes);
}

ExitCode rename(const Invocation &call)
{
    const Config config = call.app.configs.rename(call.operand(0), call.operand(1));
    return answerWith(call, config, savedAs(config));
}

ExitCode set(const Invocation &call)
{
    // Whatever is not JSON's true, false, null, list or object is text: 2.10 must stay 2.10.
    const QString key = call.operand(1);
    const QJsonValue parsed = QJsonDocument::fromJson('[' + call.operand(2).toUtf8() + ']').array().at(0);
    const bool isText = parsed.isUndefined() || (parsed.isDouble() && !key.startsWith("resources."));
    const Config config = call.app.configs.update(call.operand(0), [&](const Config &before) {
        const Config after = before.patched(patchAt(key, isText ? call.operand(2) : parsed));
        if (after.name() != before.name())
            throw InputError(Tr::tr("Use “config rename” to change the name."));
        return after;
    });
    return answerWith(call, config, savedAs(config));
}

ExitCode remove(const Invocation &call)
{
    call.app.configs.remove(call.operand(0));
    return list(call);
}

ExitCode exportConfig(const Invocation &call)
{
    if (call.operand(1).isEmpty())
        return show(call);
    const Config config = call.config();
    if (QFileInfo::exists(call.operand(1)) && !call.has("force"))
        throw Error(Tr::tr("%1 already exists. --force replaces it.").arg(call.operand(1)));
    writeJsonFile(call.operand(1), config.json());
    return answerWith(call, config, {});
}

} // namespace

QList<CliCommand> configCommands()
{
    return {
        {"config list", {}, Tr::tr("List the saved configurations."), {}, {}, list},
        {"config presets",
         {},
         Tr::tr("List the configurations that come with TF Builder."),
         {},
         {},
         [](const Invocation &call) { return answerWithAll(call, presets()); }},
        {"config show", "CONFIG", Tr::tr("Print a configuration."), {}, "preset:rtx-50", show},
        {"config new",
         "[NAME]",
         Tr::tr("Save a configuration for this machine’s GPUs."),
         {machineOption(),
          {"tensorflow", Tr::tr("Take this release instead of the newest that fits."), "VERSION"}},
         "mine --tensorflow 2.16.2",
         create},
        {"config set",
         "NAME KEY VALUE",
         Tr::tr("Change one value; null makes it automatic."),
         {},
         "mine python.version 3.11",
         set},
        {"config copy", "CONFIG [NAME]", Tr::tr("Save a copy."), {}, "preset:no-avx old-server", copy},
        {"config rename", "NAME NEW-NAME", Tr::tr("Rename a configuration."), {}, "mine desktop", rename},
        {"config remove", "NAME", Tr::tr("Delete a configuration."), {}, "mine", remove},
        {"config import",
         "FILE [NAME]",
         Tr::tr("Save a configuration file, .tf_configure.bazelrc, script or Dockerfile."),
         {},
         "Dockerfile",
         importConfig},
        {"config export",
         "CONFIG [FILE]",
         Tr::tr("Write a configuration to a file."),
         {{"force", Tr::tr("Replace the file if it exists.")}},
         "mine mine.json",
         exportConfig},
    };
}

} // namespace tfb::cli

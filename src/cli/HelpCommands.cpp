// The manual page and shell completion, both made from the table of commands.

#include "cli/Commands.h"

#include "base/Files.h"

namespace tfb::cli {
namespace {

QList<CliCommand> publicCommands()
{
    return filtered(allCommands(), [](const CliCommand &command) { return !command.summary.isEmpty(); });
}

QString roff(QString text)
{
    return "\\&"
           + text.replace(u'\\', "\\e").replace(u'-', "\\-").replace(u'\'', "\\(aq").replace(u'~', "\\(ti")
           + u'\n';
}

ExitCode writeManual(const Invocation &call)
{
    QString commands;
    for (const CliCommand &command : publicCommands()) {
        commands += ".TP\n.B " + roff(usageOf(command)) + roff(command.summary) + ".RS\n";
        for (const QCommandLineOption &option : command.options)
            commands += ".TP\n.B " + roff(usageOf(option)) + roff(option.description());
        commands += ".PP\n" + roff("$ " + exampleOf(command)) + ".RE\n";
    }
    writeFile(call.operand(1), readText(call.operand(0)).replace("@COMMANDS@\n", commands).toUtf8());
    return Fine;
}

QStringList valuesFor(const QString &operand, const App &app)
{
    if (operand.contains("CONFIG") || operand == "NAME")
        return mapped(app.configs.list().configs, &Config::name)
               + mapped(presets(), [](const Config &preset) { return "preset:" + preset.name(); });
    if (operand.contains("ID"))
        return app.builds.ids();
    if (operand.contains("WHEEL"))
        return mapped(app.library.list().artifacts,
                      [](const Artifact &wheel) { return wheel.sha256.left(12); });
    return operand == "ENV" ? mapped(app.environments.list(), &Environment::path) : QStringList();
}

/// The operands are the words typed so far, of which the last is unfinished.
ExitCode complete(const Invocation &call)
{
    QStringList words = call.operandsFrom(0);
    const QString start = words.takeLast();
    words.removeIf([](const QString &word) { return word.startsWith(u'-'); });

    QStringList offers;
    for (const CliCommand &command : publicCommands()) {
        const QStringList name = command.name.split(u' ');
        if (name.size() > words.size() && name.first(words.size()) == words)
            offers << name.at(words.size());
        else if (words.mid(0, name.size()) == name && start.startsWith(u'-'))
            offers += mapped(optionsOf(command), [](const QCommandLineOption &option) {
                return "--" + option.names().constLast();
            });
        else if (words.mid(0, name.size()) == name)
            offers += valuesFor(command.operands.split(u' ').value(words.size() - name.size()), call.app);
    }
    call.answer({}, sortedUnique(filtered(offers, [&](const QString &offer) {
                        return offer.startsWith(start);
                    })).join(u'\n'));
    return Fine;
}

} // namespace

QList<CliCommand> helpCommands()
{
    return {{"manual", "TEMPLATE FILE", {}, {}, {}, writeManual},
            {"complete", "WORD...", {}, {}, {}, complete}};
}

} // namespace tfb::cli

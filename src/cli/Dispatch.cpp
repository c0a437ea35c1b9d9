#include "cli/Commands.h"

#include "cli/Text.h"

#include <QJsonDocument>

namespace tfb::cli {
namespace {

QList<CliCommand> allCommands()
{
    return machineCommands() + configCommands() + planCommands() + buildCommands() + historyCommands()
           + diskCommands() + logCommands() + wheelCommands() + environmentCommands() + loginCommands();
}

QString usageOf(const CliCommand &command)
{
    return (command.name + u' ' + command.operands).trimmed();
}

QString overview(const QString &prefix)
{
    QList<QStringList> rows;
    for (const CliCommand &command : allCommands()) {
        if (!command.summary.isEmpty() && command.name.startsWith(prefix))
            rows << QStringList{"  " + usageOf(command), command.summary};
    }
    return Tr::tr(
               "Usage: tfbuilder-cli COMMAND [--json] [--help]\nBuilds TensorFlow for your own GPU.\n\n%1\n\n"
               "CONFIG is a saved name, preset:NAME or a file. WHEEL is a file or the start of a hash. ENV "
               "is a folder.\n")
        .arg(tableText(rows));
}

QString helpOf(const CliCommand &command, const QList<QCommandLineOption> &options)
{
    const auto row = [](const QCommandLineOption &option) {
        return QStringList{"  --" + (option.names().constLast() + u' ' + option.valueName()).trimmed(),
                           option.description()};
    };
    return Tr::tr("Usage: tfbuilder-cli %1 [OPTION...]\n%2\n\n%3\n\nExample:\n  tfbuilder-cli %4\n")
        .arg(usageOf(command), command.summary, tableText(mapped(options, row)),
             (command.name + u' ' + command.example).trimmed());
}

ExitCode runCommand(const CliCommand &command, const QStringList &arguments)
{
    const QList<QCommandLineOption> options =
        command.options
        + QList<QCommandLineOption>{
            {"json", Tr::tr("Print one JSON object; progress goes to standard error.")},
            {QStringList{"h", "help"}, Tr::tr("Show this help.")}};
    QCommandLineParser parser;
    parser.addOptions(options);
    if (!parser.parse(arguments))
        throw InputError(parser.errorText());
    if (parser.isSet("help")) {
        print(stdout, helpOf(command, options).toUtf8());
        return Fine;
    }
    const QStringList operands = parser.positionalArguments().mid(command.name.count(u' ') + 1);
    const qsizetype most = command.operands.split(u' ', Qt::SkipEmptyParts).size();
    if ((operands.size() > most && !command.operands.endsWith("..."))
        || operands.size() < most - command.operands.count(u'['))
        throw InputError(Tr::tr("Usage: tfbuilder-cli %1").arg(usageOf(command)));
    return command.run(Invocation(parser, operands));
}

ExitCode findAndRun(const QStringList &arguments)
{
    QStringList words = arguments.mid(1);
    words.removeAll("--json");
    const QList<CliCommand> commands = allCommands();
    for (const QString &name : {words.mid(0, 2).join(u' '), words.value(0)}) {
        if (const auto command =
                firstThat(commands, [&](const CliCommand &candidate) { return candidate.name == name; }))
            return runCommand(*command, arguments);
    }
    if (words == QStringList{"--version"}) {
        print(stdout, "tfbuilder-cli " TFBUILDER_VERSION "\n");
        return Fine;
    }
    const QString group = words.value(0) + u' ';
    const bool isGroup = std::ranges::any_of(
        commands, [&](const CliCommand &command) { return command.name.startsWith(group); });
    const bool wantsHelp = words.contains("--help") || words.contains("-h") || words.value(0) == "help";
    if (!wantsHelp && !words.isEmpty() && (!isGroup || words.size() > 1))
        throw InputError(Tr::tr("There is no command “%1”. See tfbuilder-cli --help.")
                             .arg(words.mid(0, isGroup ? 2 : 1).join(u' ')));
    print(wantsHelp ? stdout : stderr, overview(isGroup ? group : QString()).toUtf8());
    return wantsHelp ? Fine : BadUsage;
}

} // namespace

QCommandLineOption machineOption()
{
    return {"machine", Tr::tr("Take the output of “detect --json” in place of this machine."), "FILE"};
}

int dispatch(const QStringList &arguments)
{
    const auto report = [&](const Error &error, ExitCode code) {
        print(stderr, "tfbuilder-cli: " + error.message().toUtf8() + '\n');
        if (arguments.contains("--json")) {
            const Finding finding{.kind = code == BadUsage ? "bad-input" : "failed",
                                  .message = error.message()};
            print(stdout, QJsonDocument(QJsonObject{{"error", error.message()},
                                                    {"findings", toJson(Findings{finding})}})
                              .toJson());
        }
        return code;
    };
    try {
        return findAndRun(arguments);
    } catch (const InputError &error) {
        return report(error, BadUsage);
    } catch (const Error &error) {
        return report(error, Unsuccessful);
    }
}

} // namespace tfb::cli

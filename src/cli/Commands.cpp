#include "cli/Commands.h"

namespace tfb::cli {

QList<CliCommand> allCommands()
{
    return routeCommands() + machineCommands() + configCommands() + planCommands() + buildCommands()
           + historyCommands() + diskCommands() + logCommands() + wheelCommands() + environmentCommands()
           + stepCommands() + loginCommands() + helpCommands();
}

QList<QCommandLineOption> optionsOf(const CliCommand &command)
{
    return command.options
           + QList<QCommandLineOption>{
               {"json", Tr::tr("Print one JSON object; progress goes to standard error.")},
               {QStringList{"h", "help"}, Tr::tr("Show this help.")}};
}

QString usageOf(const CliCommand &command)
{
    return (command.name + u' ' + command.operands).trimmed();
}

QString usageOf(const QCommandLineOption &option)
{
    return "--" + (option.names().constLast() + u' ' + option.valueName()).trimmed();
}

QString exampleOf(const CliCommand &command)
{
    return ("tfbuilder-cli " + command.name + u' ' + command.example).trimmed();
}

QStringList parseOperands(const CliCommand &command, const QStringList &arguments, QCommandLineParser &parser)
{
    parser.addOptions(optionsOf(command));
    if (!parser.parse(arguments))
        throw InputError(parser.errorText());
    const QStringList operands = parser.positionalArguments().mid(command.name.count(u' ') + 1);
    const qsizetype most = command.operands.split(u' ', Qt::SkipEmptyParts).size();
    const bool areTooMany = operands.size() > most && !command.operands.endsWith("...");
    if (!parser.isSet("help") && (areTooMany || operands.size() < most - command.operands.count(u'[')))
        throw InputError(Tr::tr("Usage: tfbuilder-cli %1").arg(usageOf(command)));
    return operands;
}

QCommandLineOption machineOption()
{
    return {"machine", Tr::tr("Take the output of “detect --json” in place of this machine."), "FILE"};
}

QCommandLineOption detachOption()
{
    return {"detach", Tr::tr("Return at once; the build goes on in the background.")};
}

} // namespace tfb::cli

#include "cli/Commands.h"

#include "base/Language.h"
#include "base/Preferences.h"
#include "cli/Text.h"

#include <QJsonDocument>

namespace tfb::cli {
namespace {

QString overview(const QString &prefix)
{
    QList<QStringList> rows;
    for (const CliCommand &command : allCommands()) {
        if (!command.summary.isEmpty() && command.name.startsWith(prefix))
            rows << QStringList{"  " + usageOf(command), command.summary};
    }
    const QStringList paragraphs{Tr::tr("Usage: tfbuilder-cli %1").arg("COMMAND [--json] [--help]") + u'\n'
                                     + Tr::tr("Builds TensorFlow for your own GPU."),
                                 tableText(rows),
                                 Tr::tr("CONFIG is a saved name, preset:NAME or a file. WHEEL is a file or "
                                        "the start of a hash. ENV is a folder.")};
    return paragraphs.join("\n\n") + u'\n';
}

QString helpOf(const CliCommand &command)
{
    const auto row = [](const QCommandLineOption &option) {
        return QStringList{"  " + usageOf(option), option.description()};
    };
    return Tr::tr("Usage: tfbuilder-cli %1 [OPTION...]").arg(usageOf(command)) + u'\n' + command.summary
           + "\n\n" + tableText(mapped(optionsOf(command), row)) + "\n\n" + Tr::tr("Example:") + "\n  "
           + exampleOf(command) + u'\n';
}

ExitCode runCommand(const CliCommand &command, const QStringList &arguments)
{
    // What our own commands write goes into logs and records, which stay in English.
    if (command.summary.isEmpty())
        useLanguage("en");
    QCommandLineParser parser;
    const QStringList operands = parseOperands(command, arguments, parser);
    if (!parser.isSet("help"))
        return command.run(Invocation(parser, operands));
    print(stdout, helpOf(command).toUtf8());
    return Fine;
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

int dispatch(const QStringList &arguments)
{
    useLanguage(arguments.contains("--json") ? "en" : Preferences::readOrUsual(Folders::standard()).language);
    const auto report = [&](const Error &error, ExitCode code) {
        print(stderr, "tfbuilder-cli: " + error.message().text().toUtf8() + '\n');
        if (arguments.contains("--json")) {
            const Finding finding{.kind = code == BadUsage ? "bad-input" : "failed",
                                  .message = error.message()};
            print(stdout, QJsonDocument(QJsonObject{{"error", error.message().text()},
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

#pragma once

#include "cli/Invocation.h"

namespace tfb::cli {

struct CliCommand
{
    QString name;     ///< one word, or two
    QString operands; ///< as in the usage line; those in brackets are optional
    QString summary;  ///< empty for a command that only TF Builder itself calls
    QList<QCommandLineOption> options;
    QString example;
    std::function<ExitCode(const Invocation &)> run;
};

QList<CliCommand> allCommands();
QList<CliCommand> helpCommands();
QList<CliCommand> routeCommands();
QList<CliCommand> machineCommands();
QList<CliCommand> configCommands();
QList<CliCommand> planCommands();
QList<CliCommand> buildCommands();
QList<CliCommand> historyCommands();
QList<CliCommand> diskCommands();
QList<CliCommand> loginCommands();
QList<CliCommand> logCommands();
QList<CliCommand> wheelCommands();
QList<CliCommand> environmentCommands();
QList<CliCommand> stepCommands();

/// Its own, and those that all commands have.
QList<QCommandLineOption> optionsOf(const CliCommand &command);
QString usageOf(const CliCommand &command);
QString usageOf(const QCommandLineOption &option);
QString exampleOf(const CliCommand &command);
/// `arguments` start with the program's name. Throws InputError.
QStringList parseOperands(const CliCommand &command, const QStringList &arguments,
                          QCommandLineParser &parser);

QCommandLineOption machineOption();
QCommandLineOption detachOption();

/// Checks and queues them, and unless --detach is given shows their logs to the end.
ExitCode startBuilds(const Invocation &call, const QList<BuildRequest> &requests,
                     const std::optional<Machine> &described = {});

/// Copies a build's log until it finishes or `giveUp` says so, with a progress bar if the stream is a
/// terminal.
void followBuild(const BuildStore &builds, const QString &id, FILE *stream, const StopCondition &giveUp = {});

/// Runs the command that the arguments name, and returns the exit code.
int dispatch(const QStringList &arguments);

} // namespace tfb::cli

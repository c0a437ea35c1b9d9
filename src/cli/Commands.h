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

QCommandLineOption machineOption();
QCommandLineOption detachOption();

/// Checks and queues them, and unless --detach is given shows their logs to the end.
ExitCode startBuilds(const Invocation &call, const QList<BuildRequest> &requests);

/// Copies a build's log until the build finishes or `giveUp` says so, and returns its record.
BuildRecord followBuild(const BuildStore &builds, const QString &id, const OutputSink &sink,
                        const StopCondition &giveUp = {});

/// Runs the command that the arguments name, and returns the exit code.
int dispatch(const QStringList &arguments);

} // namespace tfb::cli

#pragma once

#include <QMap>
#include <QStringList>

#include <chrono>
#include <functional>

#include "base/Sentence.h"

namespace tfb {

using Variables = QMap<QString, QString>;
using OutputSink = std::function<void(const QByteArray &)>;
using StopCondition = std::function<bool()>;

struct Command
{
    QStringList argv;
    Variables env;
    bool inheritsEnvironment = true;
    QString cwd;
    QByteArray input; ///< followed by end of file, so that no question can wait for ever
};

struct RunOptions
{
    std::chrono::milliseconds timeLimit{0}; ///< zero: none
    OutputSink onOutput;                    ///< takes both streams as they come, in place of Outcome
    StopCondition stopRequested;            ///< asked five times a second
};

struct Outcome
{
    enum Ending : quint8 { Exited, NotStarted, Crashed, TimedOut, Stopped };

    Ending ending = Exited;
    int exitCode = 0;
    QByteArray output;
    QByteArray errors;

    bool succeeded() const { return ending == Exited && exitCode == 0; }
    /// Both streams as text.
    QString text() const { return QString::fromUtf8(output + errors).trimmed(); }
    /// How it ended, as a phrase: "exit status 2".
    Sentence summary() const;
};

/// Runs a program to its end. It blocks, so the GUI thread must not call it.
Outcome run(const Command &command, const RunOptions &options = {});

/// Those of the variables that this process has.
Variables inheritedVariables(const QStringList &names);

/// Replaces this process with the command, which keeps its terminal. Throws Error if it cannot.
[[noreturn]] void become(const Command &command);

/// One word for a POSIX shell, whatever the text holds.
QString shellQuoted(const QString &word);
QString shellLine(const QStringList &words);

} // namespace tfb

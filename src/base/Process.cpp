#include "base/Process.h"

#include "base/Error.h"
#include "base/Lists.h"
#include "base/Tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <csignal>
#include <memory>
#include <sys/prctl.h>
#include <unistd.h>

namespace tfb {
namespace {

constexpr int pollMs = 200;
// Bazel saves its record of finished actions when it is interrupted, which takes a moment.
constexpr int graceMs = 10'000;

void start(QProcess &process, const Command &command)
{
    auto environment =
        command.inheritsEnvironment ? QProcessEnvironment::systemEnvironment() : QProcessEnvironment();
    for (auto variable = command.env.cbegin(); variable != command.env.cend(); ++variable)
        environment.insert(variable.key(), variable.value());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(command.cwd);
    process.setChildProcessModifier([] {
        // A session of its own: no terminal to ask questions on, and one group to signal.
        ::setsid();
        ::signal(SIGINT, SIG_DFL);
        ::prctl(PR_SET_PDEATHSIG, SIGINT);
    });
    process.start(command.argv.first(), command.argv.mid(1));
}

void signalGroup(const QProcess &process, int signal)
{
    if (const auto id = static_cast<pid_t>(process.processId()); id > 0)
        ::kill(-id, signal);
}

} // namespace

Sentence Outcome::summary() const
{
    switch (ending) {
    case NotStarted:
        return Sentence{"not-started", "the program could not be started"};
    case Crashed:
        return Sentence("killed-by-signal", "killed by signal %1").arg(exitCode);
    case TimedOut:
        return Sentence{"timed-out", "no answer in time"};
    case Stopped:
        return Sentence{"stopped-on-request", "stopped on request"};
    case Exited:
        break;
    }
    return Sentence("exit-status", "exit status %1").arg(exitCode);
}

Outcome run(const Command &command, const RunOptions &options)
{
    auto process = std::make_unique<QProcess>();
    if (options.onOutput) {
        process->setProcessChannelMode(QProcess::MergedChannels);
        QObject::connect(process.get(), &QProcess::readyRead, process.get(),
                         [&options, device = process.get()] { options.onOutput(device->readAll()); });
    }
    start(*process, command);
    if (!process->waitForStarted())
        return {.ending = Outcome::NotStarted, .errors = process->errorString().toUtf8()};
    process->write(command.input);
    process->closeWriteChannel();

    Outcome outcome;
    const QDeadlineTimer deadline =
        options.timeLimit.count() > 0 ? QDeadlineTimer(options.timeLimit) : QDeadlineTimer::Forever;
    while (outcome.ending == Outcome::Exited && process->state() != QProcess::NotRunning
           && !process->waitForFinished(pollMs)) {
        if (deadline.hasExpired())
            outcome.ending = Outcome::TimedOut;
        else if (options.stopRequested && options.stopRequested())
            outcome.ending = Outcome::Stopped;
    }
    if (outcome.ending == Outcome::Stopped) {
        signalGroup(*process, SIGINT);
        process->waitForFinished(graceMs);
    }
    if (process->state() != QProcess::NotRunning) {
        signalGroup(*process, SIGKILL);
        if (!process->waitForFinished(pollMs * 5)) {
            // Stuck in the kernel, as nvidia-smi is on a faulty GPU. ~QProcess would wait for it.
            process.release()->disconnect();
            return outcome;
        }
    }
    if (outcome.ending == Outcome::Exited && process->exitStatus() == QProcess::CrashExit)
        outcome.ending = Outcome::Crashed;
    outcome.exitCode = process->exitCode();
    if (!options.onOutput) {
        outcome.output = process->readAllStandardOutput();
        outcome.errors = process->readAllStandardError();
    }
    return outcome;
}

Variables inheritedVariables(const QStringList &names)
{
    Variables variables;
    for (const QString &name : names) {
        if (qEnvironmentVariableIsSet(qPrintable(name)))
            variables.insert(name, qEnvironmentVariable(qPrintable(name)));
    }
    return variables;
}

void become(const Command &command)
{
    if (!command.cwd.isEmpty() && !QDir::setCurrent(command.cwd))
        throw Error(Sentence("folder-gone", "The folder %1 is gone.").arg(command.cwd));
    if (!command.inheritsEnvironment)
        ::clearenv(); // NOLINT(concurrency-mt-unsafe): nothing but exec follows
    for (auto variable = command.env.cbegin(); variable != command.env.cend(); ++variable)
        qputenv(qPrintable(variable.key()), variable.value().toUtf8());
    QByteArrayList words = mapped(command.argv, [](const QString &word) { return word.toUtf8(); });
    QList<char *> argv;
    for (QByteArray &word : words)
        argv << word.data();
    argv << nullptr;
    ::execvp(argv.first(), argv.data());
    throw Error(
        Sentence("cannot-start", "Cannot start %1: %2.").arg(command.argv.first(), qt_error_string(errno)));
}

QString shellQuoted(const QString &word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    return plain.match(word).hasMatch() ? word : u'\'' + QString(word).replace("'", R"('\'')") + u'\'';
}

QString shellLine(const QStringList &words)
{
    QStringList quoted;
    for (const QString &word : words)
        quoted << shellQuoted(word);
    return quoted.join(u' ');
}

} // namespace tfb

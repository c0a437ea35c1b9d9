#include "docker/Follow.h"

#include "base/Tr.h"

#include <QDeadlineTimer>
#include <QThread>

using namespace std::chrono_literals;

namespace tfb {
namespace {

// Long enough for a laptop that sleeps through the night while another machine compiles.
constexpr auto longestAbsence = 24h;

/// The container's "running" and exit status, as soon as the engine answers; or why it did not.
Outcome askForState(const Docker &docker, const QString &id, const RunOptions &options)
{
    const QDeadlineTimer patience(longestAbsence);
    for (bool isFirst = true;; isFirst = false) {
        const Outcome state =
            docker.run({"container", "inspect", "--format={{.State.Running}} {{.State.ExitCode}}", id},
                       {.timeLimit = 30s, .stopRequested = options.stopRequested});
        if (state.succeeded() || patience.hasExpired()
            || state.text().contains("No such container", Qt::CaseInsensitive))
            return state;
        if (options.stopRequested && options.stopRequested())
            return {.ending = Outcome::Stopped};
        if (isFirst)
            options.onOutput(
                "\n==> " + Tr::tr("The engine is out of reach. Waiting to attach again.").toUtf8() + '\n');
        QThread::sleep(2);
    }
}

} // namespace

Outcome followContainer(const Docker &docker, const QString &id, const RunOptions &options)
{
    for (qint64 passedOn = 0;; QThread::msleep(200)) {
        qint64 received = 0;
        RunOptions skipping = options;
        skipping.onOutput = [&](const QByteArray &bytes) {
            received += bytes.size();
            if (received > passedOn)
                options.onOutput(bytes.right(received - std::exchange(passedOn, received)));
        };
        const Outcome followed = docker.runQuietly({"logs", "--follow", id}, skipping);
        if (followed.ending == Outcome::Stopped || followed.ending == Outcome::TimedOut) {
            // Gives Bazel the time to save what it has finished.
            docker.run({"stop", "-t", "10", id}, {.timeLimit = 60s});
            return followed;
        }
        const Outcome state = askForState(docker, id, options);
        if (!state.succeeded()) {
            options.onOutput(state.errors);
            return state;
        }
        if (state.output.startsWith("true"))
            continue;
        // Whatever it printed while we were away. A cut stream can look like a finished one.
        received = 0;
        docker.runQuietly({"logs", id}, skipping);
        return {.exitCode = state.output.mid(state.output.indexOf(' ')).trimmed().toInt()};
    }
}

} // namespace tfb

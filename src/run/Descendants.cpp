#include "run/Descendants.h"

#include "base/Files.h"

#include <QDeadlineTimer>
#include <QMultiHash>
#include <QThread>

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tfb {
namespace {

QList<pid_t> livingDescendants()
{
    while (::waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    QMultiHash<pid_t, pid_t> children;
    for (const QString &path : matchingPaths("/proc", "[0-9]*/stat")) {
        // "pid (name) state parent ...", where the name may hold anything.
        const QString status = readTextIfAny(path);
        children.insert(status.mid(status.lastIndexOf(u')')).section(u' ', 2, 2).toInt(),
                        status.section(u' ', 0, 0).toInt());
    }
    QList<pid_t> found = children.values(::getpid());
    for (qsizetype i = 0; i < found.size(); ++i)
        found += children.values(found[i]);
    return found;
}

void signalUntilGone(int signal, QDeadlineTimer deadline)
{
    for (QList<pid_t> left = livingDescendants(); !left.isEmpty() && !deadline.hasExpired();
         left = livingDescendants()) {
        for (const pid_t id : std::as_const(left))
            ::kill(id, signal);
        QThread::msleep(50);
    }
}

} // namespace

void adoptOrphans()
{
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void endDescendants()
{
    signalUntilGone(SIGTERM, QDeadlineTimer(3000));
    signalUntilGone(SIGKILL, QDeadlineTimer(30'000));
}

} // namespace tfb

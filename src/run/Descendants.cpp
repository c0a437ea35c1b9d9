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

QList<pid_t> leftoversIn(const QString &workFolder)
{
    const QString mark = QChar::Null + QString("PATH=") + workFolder + u'/';
    QList<pid_t> found;
    for (const QString &path : matchingPaths("/proc", "[0-9]*/environ")) {
        const QString variables = QChar::Null + readTextIfAny(path);
        // A shell that the user opened in a workspace has the same PATH.
        if (variables.contains(mark) && !variables.contains("TFBUILDER_SHELL="))
            found << fileNameOf(folderOf(path)).toInt();
    }
    return found;
}

void endAll(const std::function<QList<pid_t>()> &find)
{
    const QDeadlineTimer patience(3000);
    const QDeadlineTimer limit(30'000);
    for (QList<pid_t> left = find(); !left.isEmpty() && !limit.hasExpired(); left = find()) {
        for (const pid_t id : std::as_const(left)) {
            ::kill(id, patience.hasExpired() ? SIGKILL : SIGTERM);
            ::kill(id, SIGCONT); // the build may be paused
        }
        QThread::msleep(50);
    }
}

} // namespace

QList<pid_t> livingDescendants()
{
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

void pauseDescendants(bool paused)
{
    // Again and again, since a process may start another before it is reached.
    for (QList<pid_t> reached, found = livingDescendants(); found != reached; found = livingDescendants()) {
        for (const pid_t id : std::as_const(found))
            ::kill(id, paused ? SIGSTOP : SIGCONT);
        if (!paused)
            return;
        reached = found;
    }
}

void adoptOrphans()
{
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void endDescendants()
{
    endAll([] {
        while (::waitpid(-1, nullptr, WNOHANG) > 0) {
        }
        return livingDescendants();
    });
}

void endLeftovers(const QString &workFolder)
{
    endAll([&] { return leftoversIn(workFolder); });
}

} // namespace tfb

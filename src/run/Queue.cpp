#include "run/Queue.h"

#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Lists.h"
#include "machine/LocalSystem.h"
#include "machine/Probes.h"
#include "run/Scope.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QScopeGuard>

#include <unistd.h>

namespace tfb {
namespace {

// A desktop ends all that a closed window or terminal has started. An ordinary login over ssh does not,
// and there it is the process left behind that keeps the user's service manager running.
QStringList wayOutOfTheSession()
{
    const LoginSession session = probeSession(LocalSystem()).session.value_or(LoginSession());
    return session.endsItsProcesses ? ownScope() : QStringList();
}

void launchSupervisor(const QString &program, const QString &id, const FileLock &lock,
                      const Variables &secrets)
{
    if (!QFileInfo(program).isExecutable())
        throw Error(Sentence("supervisor-missing", "%1 is missing. It runs each build.").arg(program));

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (auto secret = secrets.cbegin(); secret != secrets.cend(); ++secret)
        environment.insert(secret.key(), secret.value());

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    // The lock travels as standard input: it is never free between us and the supervisor, and the
    // supervisor's own children, which get other input, do not inherit it.
    process.setChildProcessModifier([descriptor = lock.descriptor()] { ::dup2(descriptor, STDIN_FILENO); });
    // Not startDetached(), which in Qt 6.4 ignores the modifier.
    const QStringList argv = wayOutOfTheSession() + QStringList{"setsid", "--fork", program, "supervise", id};
    process.start(argv.first(), argv.mid(1));
    if (!process.waitForFinished() || process.exitCode() != 0)
        throw Error(Sentence("cannot-start", "Cannot start %1: %2.").arg(program, process.errorString()));
}

} // namespace

Queue::Queue(const Folders &folders)
    : m_builds(folders)
    , m_file(m_builds.folder() + "/queue.json")
    , m_lock(m_builds.folder() + "/lock")
{
}

QStringList Queue::living() const
{
    // A damaged file costs only the order: the lock on the work folder still lets one build run at a time.
    const QJsonValue ids = QJsonDocument::fromJson(readTextIfAny(m_file).toUtf8()).object().value("builds");
    return filtered(ids.toVariant().toStringList(),
                    [this](const QString &id) { return m_builds.isAlive(id); });
}

void Queue::store(const QStringList &ids) const
{
    writeJsonFile(m_file, QJsonObject{{"builds", toJson(ids)}});
}

BuildRecord Queue::add(BuildRecord record, const QString &program, const Variables &secrets) const
{
    const FileLock queueLock(m_lock);
    const QStringList ahead = living();
    record.id = m_builds.nextId();
    record.queued = QDateTime::currentDateTimeUtc();

    auto discard = qScopeGuard([&] { QDir(m_builds.pathOf(record.id, {})).removeRecursively(); });
    const FileLock lock(m_builds.pathOf(record.id, "lock"));
    writeFile(m_builds.logPath(record.id), {});
    m_builds.save(record);
    store(ahead + QStringList{record.id});
    launchSupervisor(program, record.id, lock, secrets);
    discard.dismiss();
    return record;
}

QStringList Queue::waiting() const
{
    return filtered(living(), [this](const QString &id) { return m_builds.load(id).state == State::Queued; });
}

void Queue::move(const QString &id, qsizetype place) const
{
    const FileLock queueLock(m_lock);
    QStringList ids = waiting();
    if (!ids.contains(id))
        throw InputError(Sentence("build-not-queued", "Build %1 is not waiting in the queue.").arg(id));
    ids.move(ids.indexOf(id), std::clamp<qsizetype>(place, 1, ids.size()) - 1);
    store(filtered(living(), [&](const QString &other) { return !ids.contains(other); }) + ids);
}

bool Queue::isTurnOf(const QString &id) const
{
    const bool isBrief = m_builds.load(id).isBrief;
    return firstThat(living(), [&](const QString &other) { return m_builds.load(other).isBrief == isBrief; })
               .value_or(id)
           == id;
}

std::unique_ptr<FileLock> Queue::keepEmpty() const
{
    auto queueLock = std::make_unique<FileLock>(m_lock);
    if (std::ranges::any_of(living(),
                            [this](const QString &id) { return !isFinished(m_builds.load(id).state); }))
        throw Error(Sentence("queue-busy", "A build is queued or running. Try again when it has finished."));
    return queueLock;
}

} // namespace tfb

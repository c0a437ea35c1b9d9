#include "run/BuildStore.h"

#include "base/FileLock.h"
#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Lists.h"

#include <QDir>
#include <QProcess>

#include <unistd.h>

namespace tfb {
namespace {

void launchSupervisor(const QString &program, const QString &id, const FileLock &lock,
                      const Variables &secrets)
{
    if (!QFileInfo(program).isExecutable())
        throw Error(Tr::tr("%1 is missing. It runs each build.").arg(program));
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
    process.start("setsid", {"--fork", program, "supervise", id});
    if (!process.waitForFinished() || process.exitCode() != 0)
        throw Error(Tr::tr("Cannot start %1: %2.").arg(program, process.errorString()));
}

} // namespace

BuildStore::BuildStore(const Folders &folders)
    : m_folder(folders.data + "/builds")
{
}

QString BuildStore::pathOf(const QString &id, const QString &name) const
{
    return m_folder + u'/' + id + u'/' + name;
}

QStringList BuildStore::ids() const
{
    QStringList ids = mapped(matchingPaths(m_folder, "[0-9]*/record.json"),
                             [](const QString &path) { return fileNameOf(folderOf(path)); });
    std::ranges::sort(ids, {}, [](const QString &id) { return id.toLongLong(); });
    return ids;
}

bool BuildStore::isAlive(const QString &id) const
{
    return FileLock::isHeld(pathOf(id, "lock"));
}

BuildRecord BuildStore::load(const QString &id) const
{
    if (id.toLongLong() <= 0 || !QFile::exists(pathOf(id, "record.json")))
        throw InputError(Tr::tr("There is no build %1.").arg(id));
    // In this order: a supervisor that ends in between has by then written its last word.
    const bool wasAlive = isAlive(id);
    auto record = fromJson<BuildRecord>(readJsonFile(pathOf(id, "record.json")));
    if (!isFinished(record.state) && !wasAlive) {
        record.state = State::Interrupted;
        for (StepRecord &step : record.steps) {
            if (step.state == State::Running)
                step.state = State::Interrupted;
        }
    }
    return record;
}

BuildStore::Contents BuildStore::list(const QList<BuildRecord> &known) const
{
    QHash<QString, const BuildRecord *> finished;
    for (const BuildRecord &record : known) {
        if (isFinished(record.state))
            finished.insert(record.id, &record);
    }
    Contents contents;
    for (const QString &id : ids()) {
        try {
            contents.builds.prepend(finished.contains(id) ? *finished.value(id) : load(id));
        } catch (const InputError &problem) {
            contents.problems << Finding{
                .kind = "file-damaged", .severity = Severity::Warning, .message = problem.message()};
        }
    }
    return contents;
}

BuildRecord BuildStore::start(BuildRecord record, const QString &program, const Variables &secrets) const
{
    const FileLock numbering(m_folder + "/lock");
    qint64 last = 0;
    for (const QString &folder : matchingPaths(m_folder, "[0-9]*"))
        last = std::max(last, fileNameOf(folder).toLongLong());
    record.id = QString::number(last + 1);
    record.queued = QDateTime::currentDateTimeUtc();

    auto discard = qScopeGuard([&] { QDir(pathOf(record.id, {})).removeRecursively(); });
    const FileLock lock(pathOf(record.id, "lock"));
    writeFile(logPath(record.id), {});
    save(record);
    launchSupervisor(program, record.id, lock, secrets);
    discard.dismiss();
    return record;
}

void BuildStore::save(const BuildRecord &record) const
{
    writeJsonFile(pathOf(record.id, "record.json"), toJson(record));
}

void BuildStore::requestCancel(const QString &id) const
{
    if (!isFinished(load(id).state))
        writeFile(pathOf(id, "cancel"), {});
}

void BuildStore::requestPause(const QString &id, bool paused) const
{
    if (const State state = load(id).state; state != State::Running && state != State::Paused)
        throw InputError(Tr::tr("Build %1 is not running.").arg(id));
    if (paused)
        writeFile(pathOf(id, "pause"), {});
    else
        QFile::remove(pathOf(id, "pause"));
}

bool BuildStore::pauseRequested(const QString &id) const
{
    return QFile::exists(pathOf(id, "pause"));
}

bool BuildStore::cancelRequested(const QString &id) const
{
    return QFile::exists(pathOf(id, "cancel"));
}

} // namespace tfb

#include "run/BuildStore.h"

#include "base/FileLock.h"
#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Lists.h"
#include "run/Upgrade.h"

#include <QDir>

namespace tfb {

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
        throw InputError(Sentence("no-such-build", "There is no build %1.").arg(id));
    // In this order: a supervisor that ends in between has by then written its last word.
    const bool wasAlive = isAlive(id);
    BuildRecord record = upgraded(readJsonFileAs<BuildRecord>(pathOf(id, "record.json")));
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

std::optional<BuildRecord> BuildStore::newestThat(const std::function<bool(const BuildRecord &)> &fits) const
{
    const QStringList all = ids();
    for (auto id = all.crbegin(); id != all.crend(); ++id) {
        try {
            if (BuildRecord record = load(*id); fits(record))
                return record;
        } catch (const InputError &) {
            continue;
        }
    }
    return std::nullopt;
}

Plan BuildStore::planOf(const QString &id) const
{
    try {
        return upgraded(readJsonFileAs<Plan>(pathOf(id, "plan.json")));
    } catch (const InputError &) {
        return {};
    }
}

QString BuildStore::nextId() const
{
    qint64 last = 0;
    for (const QString &folder : matchingPaths(m_folder, "[0-9]*"))
        last = std::max(last, fileNameOf(folder).toLongLong());
    return QString::number(last + 1);
}

void BuildStore::removeWorkingFiles(const QString &id) const
{
    for (const QString &path : matchingPaths(pathOf(id, {}), "{reserve*,samples,*.json.*}"))
        QFile::remove(path);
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
        throw InputError(Sentence("build-not-running", "Build %1 is not running.").arg(id));
    if (paused)
        writeFile(pathOf(id, "pause"), {});
    else
        QFile::remove(pathOf(id, "pause"));
}

bool BuildStore::pauseRequested(const QString &id) const
{
    return QFile::exists(pathOf(id, "pause"));
}

void BuildStore::noteShell(const QString &id) const
{
    writeFile(pathOf(id, "shell"), {});
}

bool BuildStore::hadShell(const QString &id) const
{
    return QFile::exists(pathOf(id, "shell"));
}

bool BuildStore::cancelRequested(const QString &id) const
{
    return QFile::exists(pathOf(id, "cancel"));
}

} // namespace tfb

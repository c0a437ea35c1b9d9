#include "source/Edits.h"

#include "base/Files.h"
#include "config/ConfigStore.h"

namespace tfb {
namespace {

struct Copy
{
    WatchedFolder folder;
    std::optional<Container> container; ///< if it is in a volume
    BuildRecord build;
};

QList<Copy> copiesOf(const BuildStore &builds, const BuildRecord &build)
{
    const Plan plan = builds.planOf(build.id);
    QList<Copy> copies;
    for (const WatchedFolder &folder : plan.watched) {
        const bool isInVolume = plan.container && folder.place == Place::Builder;
        // Looking into a Docker volume means starting a container. That is spared unless the user has
        // opened a shell, which is the only way to edit there.
        if (build.hasDone(folder.fromStep) && (!isInVolume || builds.hadShell(build.id)))
            copies << Copy{folder, isInVolume ? plan.container : std::nullopt, build};
    }
    return copies;
}

/// Each once, with the build that its edits belong to.
QList<Copy> watchedCopies(const BuildStore &builds, const QString &resumed)
{
    QList<BuildRecord> records = builds.list().builds;
    std::stable_partition(records.begin(), records.end(),
                          [&](const BuildRecord &build) { return build.id == resumed; });
    QSet<QStringList> seenBuilds;
    QMap<QString, Copy> copies;
    for (const BuildRecord &build : std::as_const(records)) {
        // Most builds share their copies with a later one, which spares reading their plans.
        const QStringList kind{build.sourceFolder, build.toolchain, QString::number(build.steps.size()),
                               nameOf(build.state)};
        if (build.sourceFolder.isEmpty() || (seenBuilds.contains(kind) && !builds.hadShell(build.id)))
            continue;
        seenBuilds << kind;
        for (const Copy &copy : copiesOf(builds, build)) {
            const QString key = copy.container.value_or(Container()).host + copy.folder.path;
            if (!copies.contains(key))
                copies.insert(key, copy);
        }
    }
    return copies.values();
}

Outcome runScript(const Folders &folders, const Copy &copy, const QString &action)
{
    const QStringList arguments =
        QStringList{"-c", readText(":/scripts/edits.sh"), "edits.sh", action, copy.folder.path}
        + copy.folder.ignored;
    if (!copy.container)
        return run({.argv = QStringList{"sh"} + arguments});
    const Docker docker(copy.container->host, folders.id());
    return docker.run(
        QStringList{"run", "--rm", "--pull=never", "--label=" + docker.label(), "--entrypoint=sh"}
            + copy.container->arguments(docker, "/", {}, {}) + arguments,
        {.timeLimit = std::chrono::minutes(2)});
}

QString patchPath(const Folders &folders, const QString &id, qsizetype number)
{
    return folders.settings
           + QString("/patches/build-%1-edit-%2.patch").arg(id).arg(number, 3, 10, QChar(u'0'));
}

bool buildSameSource(const Config &one, const Config &other)
{
    const QList<Key> keys{key::tensorflowVersion, key::tensorflowRef, key::tensorflowRepository,
                          key::tensorflowPath, key::tensorflowCommit};
    return std::ranges::all_of(keys, [&](Key key) { return one.value(key) == other.value(key); });
}

bool addToSavedConfig(const Folders &folders, const BuildRecord &build, const QString &patch)
{
    const ConfigStore configs(folders);
    const Config built = Config::parse(build.config);
    if (!configs.contains(built.name()) || !buildSameSource(configs.load(built.name()), built))
        return false;
    configs.update(built.name(), [&](const Config &saved) { return withPatches(saved, {patch}); });
    return true;
}

} // namespace

QList<KeptEdit> keepEdits(const Folders &folders, const QString &resumed)
{
    QList<KeptEdit> kept;
    QByteArrayList seen;
    for (const Copy &copy : watchedCopies(BuildStore(folders), resumed)) {
        const Outcome edits = runScript(folders, copy, "show");
        // An engine that is out of reach will overwrite nothing either.
        if (!edits.succeeded() && !copy.container)
            throw Error(Sentence("cannot-read", "Cannot read %1: %2.")
                            .arg(copy.folder.path, edits.text().section(u'\n', -1)));
        if (!edits.succeeded() || edits.output.isEmpty())
            continue;
        // One fix, made in both copies, can be applied only once.
        if (!seen.contains(edits.output)) {
            const QString &id = copy.build.id;
            qsizetype number = 1;
            while (QFile::exists(patchPath(folders, id, number)))
                ++number;
            const QString patch = patchPath(folders, id, number);
            writeFile(patch, edits.output);
            kept << KeptEdit{id, patch, addToSavedConfig(folders, copy.build, patch)};
            seen << edits.output;
        }
        runScript(folders, copy, "remember");
    }
    return kept;
}

QStringList keptEditsOf(const Folders &folders, const QString &id)
{
    return matchingPaths(folders.settings + "/patches", "build-" + id + "-edit-*.patch");
}

Config withPatches(const Config &config, const QStringList &patches)
{
    QStringList all = config.texts(key::tensorflowPatches);
    all += filtered(patches, [&](const QString &patch) { return !all.contains(patch); });
    return config.with(key::tensorflowPatches, toJson(all));
}

} // namespace tfb

#include "app/Rebuild.h"

#include "base/Files.h"
#include "base/JsonFile.h"
#include "config/Keys.h"
#include "secrets/Privacy.h"

namespace tfb {
namespace {

Config settledConfig(const Provenance &record)
{
    return Config::parse(mergePatched(record.config, record.settled));
}

QString storedPatch(const RecordedPatch &patch, const Folders &folders)
{
    const QString name = fileNameOf(patch.name).simplified().left(100);
    const QString path = folders.settings + "/patches/"
                         + shortHash({QString::fromLatin1(patch.content.toBase64())}) + u'-' + name;
    writeFile(path, patch.content);
    return path;
}

bool isPrivate(const QString &text)
{
    return anonymous(text) != text;
}

bool isOnNetwork(const QString &repository)
{
    return repository.contains(u':') && !repository.startsWith(u'/') && !repository.startsWith("file:");
}

/// Where or how fast it was built, which the recorded versions make up for.
bool isOfThisMachine(const Key &key)
{
    static const QList<Key> keys{
        key::targets,    key::bazelRemoteCache, key::bazelRemoteUpload, key::bazelRemoteExecutor,
        key::dockerHost, key::dockerNetwork,    key::dockerAptMirror,   key::dockerShmSize};
    return key.form == Form::File || key.form == Form::Files || key.form == Form::Folder
           || key.section() == "resources" || keys.contains(key);
}

/// A forgotten file such as .env may hold anything. record-source.sh puts them last, below this heading.
void withholdUntrackedFiles(QList<RecordedPatch> &patches, QStringList &withheld)
{
    for (RecordedPatch &patch : patches) {
        const qsizetype start = ('\n' + patch.content).indexOf("\nFiles that git does not track:\n");
        if (start >= 0) {
            patch.content.truncate(start);
            withheld << "untracked files";
        }
    }
    patches.removeIf([](const RecordedPatch &patch) { return patch.content.isEmpty(); });
}

void withholdSource(const Config &config, Provenance &record, Settings &edits)
{
    const bool isLocal = config.has(key::tensorflowPath);
    const QString repository =
        isLocal ? record.changes.value_or(SourceChanges()).origin : config.text(key::tensorflowRepository);
    if (isLocal || !repository.isEmpty()) {
        const bool canTravel = isOnNetwork(repository);
        edits.insert(key::tensorflowRepository, canTravel ? QJsonValue(repository) : QJsonValue());
        if (!canTravel)
            record.withheld << (isLocal ? key::tensorflowPath.name() : key::tensorflowRepository.name());
    }
    if (isLocal && !record.sourceCommit.isEmpty())
        edits.insert(key::tensorflowRef, record.sourceCommit);
    else if (!config.has(key::tensorflowVersion) && !config.has(key::tensorflowWheel))
        edits.insert(key::tensorflowVersion, "latest");
    if (!record.changes && config.has(key::tensorflowPatches))
        record.withheld << key::tensorflowPatches.name();
    if (record.changes) {
        record.changes->origin.clear();
        withholdUntrackedFiles(record.changes->patches, record.withheld);
    }
}

} // namespace

Config configToRebuild(const Provenance &record, const Folders &folders)
{
    Config config = settledConfig(record);
    // Without the edits, a checkout's commit is further from the wheel than its working files.
    if (!record.sourceCommit.isEmpty() && (record.changes || !config.has(key::tensorflowPath)))
        config = config.with(key::tensorflowCommit, record.sourceCommit);
    if (record.changes) {
        const auto store = [&](const RecordedPatch &patch) { return storedPatch(patch, folders); };
        config = config.with(key::tensorflowPatches, toJson(mapped(record.changes->patches, store)));
    }
    return config;
}

Findings gapsIn(const Provenance &record)
{
    const Config config = Config::parse(record.config);
    if (config.method() != Method::Source)
        return {};
    QStringList reasons;
    if (!record.withheld.isEmpty())
        reasons
            << Tr::tr("The record was exported without these settings: %1.").arg(record.withheld.join(", "));
    if (!record.rehearsal && record.sourceCommit.isEmpty())
        reasons << Tr::tr("Its source was not a git checkout, so nothing tells what it held then.");
    else if (!record.rehearsal && !record.changes
             && (config.has(key::tensorflowPath) || config.has(key::tensorflowPatches)))
        reasons << Tr::tr(
            "The record holds neither uncommitted edits nor patches, which may have changed since.");
    if (record.changes && !record.changes->unrecorded.isEmpty())
        reasons << Tr::tr("It was built with files or changes that the record does not hold: %1.")
                       .arg(record.changes->unrecorded.mid(0, 10).join(", "));
    return mapped(reasons, [](const QString &reason) {
        return Finding{.kind = "record-incomplete", .message = reason};
    });
}

Provenance portable(const Provenance &record)
{
    Provenance result{.build = record.build,
                      .rehearsal = record.rehearsal,
                      .withheld = record.withheld,
                      .sourceCommit = record.sourceCommit,
                      .changes = record.changes,
                      .cpu = record.cpu,
                      .cuda = record.cuda,
                      .cudnn = record.cudnn};
    const Config config = settledConfig(record);
    Settings edits;
    for (const Key &key : filtered(configKeys(), isOfThisMachine))
        edits.insert(key, QJsonValue());
    withholdSource(config, result, edits);
    if (config.has(key::files))
        result.withheld += mapped(config.texts(key::files), fileNameOf);
    if (config.text(key::compilerCpu) == "native")
        edits.insert(key::compilerCpu, toJson(record.cpu));

    const Variables variables = config.environment();
    const Variables unknown = config.privateEnvironment();
    Variables shared = variables;
    for (auto variable = variables.cbegin(); variable != variables.cend(); ++variable) {
        if (unknown.contains(variable.key()) || isPrivate(variable.value())) {
            shared.remove(variable.key());
            result.withheld << "environment." + variable.key();
        }
    }
    edits.insert(key::environment, toJson(shared));
    // As one line, since an option and its secret may be two arguments.
    if (isPrivate(u' ' + config.texts(key::bazelArgs).join(u' '))) {
        edits.insert(key::bazelArgs, QJsonValue());
        result.withheld << key::bazelArgs.name();
    }
    result.config = config.with(edits).json();
    return result;
}

} // namespace tfb

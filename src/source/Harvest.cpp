#include "source/Harvest.h"

#include "base/Files.h"
#include "base/Preferences.h"
#include "source/Settled.h"
#include "wheels/Library.h"

namespace tfb {

SourceChanges readSourceChanges(const Plan &plan, const Config &config)
{
    // Patches are stored inside the record, and a record of more than 8 MiB would not be read back.
    qint64 room = 4 * mebibyte;
    SourceChanges changes{
        .origin = readTextIfAny(plan.sourceFolder + ".origin").trimmed(),
        .unrecorded =
            readTextIfAny(plan.sourceFolder + ".unrecorded").split(u'\n', Qt::SkipEmptyParts).mid(0, 100)};
    const QString diff = plan.sourceFolder + ".diff";
    for (const QString &path : QStringList{diff} + config.texts(key::tensorflowPatches)) {
        const QString name = path == diff ? "source.diff" : fileNameOf(path);
        if (const qint64 size = QFileInfo(path).size(); size > room) {
            changes.unrecorded << name;
        } else if (size > 0) {
            changes.patches << RecordedPatch{name, readBytes(path)};
            room -= size;
        }
    }
    return changes;
}

Harvest harvest(const Plan &plan, const Situation &situation, const Resolved &resolved,
                const BuildRecord &record, const SourceChanges &changes)
{
    if (plan.artifactFolder.isEmpty())
        return {};
    const QStringList files = matchingPaths(plan.artifactFolder, "*.{whl,tar.gz}");
    if (files.isEmpty())
        throw Error(Sentence("nothing-packaged", "The packaging step reported success, but made nothing."));

    const Provenance provenance{.build = record.id,
                                .rehearsal = record.rehearsal,
                                .config = record.config,
                                .settled = settledChoices(situation.config, resolved),
                                .sourceCommit = record.sourceCommit,
                                .changes = changes,
                                .cpu = resolved.instructionSets(),
                                .cuda = resolved.cudaVersion(),
                                .cudnn = resolved.cuda.value_or(CudaStack()).cudnn.version,
                                .runtime = needsKeptRuntime(resolved) ? situation.fingerprint : QString(),
                                .plan = toJson(plan).toObject(),
                                .machine = toJson(situation.host).toObject(),
                                .image = fromJson<std::optional<QJsonObject>>(toJson(situation.image))};
    const Library library(situation.folders);
    const QList<Artifact> artifacts = mapped(files, [&](const QString &file) {
        const Artifact artifact =
            file.endsWith(".whl") ? library.addWheel(file, provenance) : library.addArchive(file, provenance);
        QFile::remove(file);
        return artifact;
    });
    // After the wheel, since the library deletes kept CUDA libraries that no wheel uses.
    if (!provenance.runtime.isEmpty())
        library.keepRuntime(provenance.runtime);

    Harvest result;
    for (const Artifact &artifact : artifacts) {
        result.artifacts << ArtifactRecord{artifact.path, artifact.sha256};
        try {
            if (const int count = Preferences::read(situation.folders).keptWheels; count > 0)
                library.keepNewest(artifact, count);
        } catch (const Error &error) {
            result.warnings << Finding{
                .kind = "wheel-not-removed", .severity = Severity::Warning, .message = error.message()};
        }
    }
    return result;
}

} // namespace tfb

#include "run/Harvest.h"

#include "base/Files.h"
#include "base/Preferences.h"
#include "run/Housekeeping.h"
#include "wheels/Library.h"

#include <QDir>

namespace tfb {

void prepareHarvest(Plan &plan, const Situation &situation, const Resolved &resolved)
{
    const Library library(situation.folders);
    if (needsKeptRuntime(resolved) && !plan.artifactFolder.isEmpty()
        && !QFile::exists(library.runtimeFolder(situation.fingerprint)))
        addRuntimeKeeping(plan, situation, resolved, library.runtimeFolder("incoming"));
}

QList<ArtifactRecord> harvest(const Plan &plan, const Situation &situation, const Resolved &resolved,
                              const BuildRecord &record)
{
    if (plan.artifactFolder.isEmpty())
        return {};
    const QStringList files = matchingPaths(plan.artifactFolder, "*.{whl,tar.gz}");
    if (files.isEmpty())
        throw Error(Tr::tr("The packaging step reported success, but made nothing."));

    const Library library(situation.folders);
    QJsonObject provenance{{"build", record.id},
                           {"rehearsal", record.rehearsal},
                           {"config", record.config},
                           {"sourceCommit", record.sourceCommit},
                           {"cpu", toJson(resolved.instructionSets())},
                           {"cuda", toJson(resolved.cudaVersion())},
                           {"cudnn", toJson(resolved.cuda.value_or(CudaStack()).cudnn.version)},
                           {"plan", toJson(plan)},
                           {"machine", toJson(situation.host)},
                           {"image", toJson(situation.image)}};
    if (needsKeptRuntime(resolved)) {
        QDir().rename(library.runtimeFolder("incoming"), library.runtimeFolder(situation.fingerprint));
        provenance.insert("runtime", situation.fingerprint);
    }

    const int keptWheels = Preferences::read(situation.folders).keptWheels;
    return mapped(files, [&](const QString &file) {
        const Artifact artifact =
            file.endsWith(".whl") ? library.addWheel(file, provenance) : library.addArchive(file, provenance);
        QFile::remove(file);
        if (keptWheels > 0)
            library.keepNewest(artifact, keptWheels);
        return ArtifactRecord{artifact.path, artifact.sha256};
    });
}

} // namespace tfb

#include "plan/steps/Planner.h"

#include "base/Files.h"
#include "plan/steps/Answers.h"

namespace tfb {

Places::Places(const Situation &situation, const Resolved &resolved)
{
    const Source &origin = resolved.source;
    const QString sourceKey =
        resolved.isRehearsal() ? "rehearsal" : "tensorflow-" + shortHash({origin.location, origin.ref});
    snapshot = situation.folders.cache + "/sources/" + sourceKey;
    toolchain = resolved.workFolder + "/toolchains/"
                + (situation.fingerprint.isEmpty() ? "FINGERPRINT" : situation.fingerprint);
    view = toolchain + "/cuda";
    workspace = toolchain + u'/' + sourceKey;
    source = workspace + "/source";
    bin = workspace + "/bin";
    dist = workspace + "/dist";
    // Bazel does not notice another Python behind the same path.
    outputBase =
        workspace + "/output-" + shortHash({resolved.bazel.version.toString(), resolved.pythonFolder});
}

Planner::Planner(const Situation &situation, const Resolved &resolved)
    : situation(situation)
    , config(situation.config)
    , resolved(resolved)
    , places(situation, resolved)
{
    plan.filesFolder = situation.folders.cache + "/tfbuilder-plan";
    plan.sourceFolder = places.snapshot;
    plan.bazel = places.bin + "/bazel";
}

QString Planner::file(Place place, const QString &name, const QString &text)
{
    plan.files.insert(name, text);
    const bool inContainer = place == Place::Builder && resolved.backend == Backend::Docker;
    return (inContainer ? Plan::containerFilesFolder() : plan.filesFolder) + u'/' + name;
}

QStringList Planner::script(Place place, const QString &name, const QStringList &arguments)
{
    return QStringList{"sh", file(place, name, readText(":/scripts/" + name))} + arguments;
}

QString Planner::carry(Step &step, const QString &hostPath) const
{
    if (resolved.backend == Backend::Native)
        return hostPath;
    const QString path = "/input-" + QString::number(step.copyIn.size()) + u'-' + fileNameOf(hostPath);
    step.copyIn.insert(path, hostPath);
    return path;
}

Step sourceStep(const Planner &planner, const QString &id, const QString &title, const QStringList &argv)
{
    return {.id = id,
            .title = title,
            .argv = argv,
            .env = buildEnvironment(planner),
            .cwd = planner.places.source};
}

void watchForEdits(Planner &planner, Step step, const QString &folder, const QStringList &ignored)
{
    if (planner.situation.exported || planner.resolved.isRehearsal())
        return;
    step.argv = planner.script(step.place, "edits.sh", QStringList{"remember", folder} + ignored);
    planner.add(step);
    planner.plan.watched << WatchedFolder{
        .path = folder, .place = step.place, .ignored = ignored, .fromStep = step.id};
}

Step mendStep(Planner &planner, const QString &id, const QString &title, const QString &folder,
              const QList<Edit> &edits)
{
    QStringList arguments{folder};
    for (const Edit &edit : edits)
        arguments << edit.files << (edit.wholeFile ? "-Ez" : "-E") << edit.sed;
    return sourceStep(planner, id, title, planner.script(Place::Builder, "mend.sh", arguments));
}

} // namespace tfb

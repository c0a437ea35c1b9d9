#include "source/steps/Planner.h"

#include "base/Files.h"
#include "source/steps/Answers.h"

namespace tfb {

Places::Places(const Situation &situation, const Resolved &resolved)
{
    const auto keyOf = [&](const Profile &profile) {
        return profile.builtInTree.isEmpty()
                   ? "tensorflow-" + shortHash({resolved.source.location, resolved.source.ref})
                   : profile.name;
    };
    const QString sourceKey = keyOf(*resolved.project);
    snapshot = situation.folders.cache + "/sources/" + keyOf(*resolved.profile);
    projectSnapshot = situation.folders.cache + "/sources/" + sourceKey;
    toolchain = resolved.workFolder + "/toolchains/"
                + (situation.fingerprint.isEmpty() ? "FINGERPRINT" : situation.fingerprint);
    view = toolchain + "/cuda";
    workspace = toolchain + u'/' + sourceKey;
    source = workspace + "/source";
    bin = workspace + "/bin";
    bazel = bin + "/bazel";
    dist = workspace + "/dist";
    archivesFromGit = resolved.workFolder + "/bazel-downloads/from-git";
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
}

void Planner::add(Step step)
{
    if (step.stage.isEmpty())
        step.stage = stage::build;
    step.limits.cores = resolved.cores;
    // Bazel's server stays under the limit of the step that started it, and every action with it.
    if (step.stage == stage::build && !step.usersEnvironment)
        step.limits.memoryMiB = resolved.memoryMiB;
    step.retries = {{"download-network-failure", Retry::AfterWaiting},
                    {"compiler-crashed", Retry::AtOnce},
                    {"compiler-out-of-memory", Retry::WithFewerJobs},
                    {"bazel-server-died", Retry::AfreshWithFewerJobs}};
    plan.steps << step;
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

Step sourceStep(const Planner &planner, const QString &id, const Sentence &title, const QStringList &argv)
{
    return {.id = id,
            .title = title,
            .argv = argv,
            .env = buildEnvironment(planner),
            .cwd = planner.places.source};
}

void watchForEdits(Planner &planner, Step step, const QString &folder, const QStringList &ignored)
{
    if (planner.situation.exported || planner.resolved.buildsStandIn())
        return;
    step.argv = planner.script(step.place, "edits.sh", QStringList{"remember", folder} + ignored);
    planner.add(step);
    planner.plan.watched << WatchedFolder{
        .path = folder, .place = step.place, .ignored = ignored, .fromStep = step.id};
}

void planMending(Planner &planner, const QString &id, const Sentence &title, const QString &folder,
                 QList<Edit> Mend::*edits)
{
    QStringList arguments;
    for (const Mend &mend : planner.resolved.mends) {
        for (const Edit &edit : mend.*edits)
            arguments << mend.id << edit.files.join(u' ') << (edit.wholeFile ? "-Ez" : "-E")
                      << edit.sed.join("; ").replace("{workspace}", planner.places.workspace);
    }
    if (!arguments.isEmpty())
        planner.add(sourceStep(
            planner, id, title,
            planner.script(Place::Builder, "mend.sh",
                           QStringList{folder, planner.places.workspace + "/mended"} + arguments)));
}

} // namespace tfb

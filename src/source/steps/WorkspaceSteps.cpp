// Brings the workspace up to date and configures it.

#include "source/steps/Planner.h"

#include "base/Files.h"
#include "knowledge/BazelVersions.h"
#include "source/steps/Answers.h"

namespace tfb {
namespace {

// Given a wrong path, the configure of 1.4 repeats its question without end.
constexpr int configureLimitSeconds = 600;

QString trustStoreOf(const Places &places)
{
    return places.workspace + "/trust.jks";
}

QString bazelLauncher(const Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    const QStringList startup =
        QStringList{"--output_user_root=" + resolved.workFolder + "/bazel",
                    "--output_base=" + planner.places.outputBase, "--max_idle_secs=300"}
        + bazelTraits(resolved.bazel.version).startupFlags;
    return readText(":/scripts/bazel-launcher.sh")
        .replace("TRUST_STORE", shellQuoted(trustStoreOf(planner.places)))
        .replace("OWN_FOLDER", shellQuoted(resolved.workFolder + "/bazel"))
        .replace("STARTUP_FLAGS", shellLine(startup))
        .replace("BAZEL_PROGRAM", shellQuoted(resolved.bazel.path));
}

QStringList helperPaths(const Resolved &resolved)
{
    QStringList paths;
    for (const QString &name : resolved.needs.programs + resolved.missingHelpers + QStringList{"ld.lld"})
        paths << (resolved.missingHelpers.contains(name) ? resolved.helpers.folder + "/bin/" + name
                                                         : resolved.builder.program(name));
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

QStringList assignments(const Variables &variables)
{
    QStringList words;
    for (auto variable = variables.cbegin(); variable != variables.cend(); ++variable)
        words << variable.key() + u'=' + variable.value();
    return words;
}

Stamp configureStamp(const Planner &planner, const QString &launcher)
{
    const Resolved &resolved = planner.resolved;
    const QString tree = resolved.buildsStandIn()
                             ? readText(resolved.project->builtInTree + "/configure")
                             : planner.situation.checkout.value_or(Checkout()).configureDigest;
    return {planner.places.workspace + "/configured",
            shortHash(assignments(buildEnvironment(planner)) + mapped(resolved.mends, &Mend::id)
                      + QStringList{tree, launcher})};
}

void planHelpers(Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    for (const QString &name : resolved.needs.standIns)
        planner.add(sourceStep(
            planner, "supply-" + name, Sentence("supply-program", "Supply %1").arg(name),
            {"install", planner.file(Place::Builder, name + ".sh", readText(":/scripts/" + name + ".sh")),
             planner.places.bin + u'/' + name}));
    planner.add(
        sourceStep(planner, "trust", Sentence("trust-certificates", "Give Bazel the system’s certificates"),
                   {planner.places.bin + "/python",
                    planner.file(Place::Builder, "trust_store.py", readText(":/python/trust_store.py")),
                    trustStoreOf(planner.places)}));

    // Beside the core utilities, these are all that the actions of 2.14 to 2.21 call. Any Linux should have
    // them.
    QStringList late = QStringList{"bash", "find", "gunzip", "sed", "tar"} + resolved.needs.programs
                       + resolved.needs.standIns;
    if (resolved.cuda && resolved.cudaIsHermetic() && resolved.compiler.isLocal())
        late << "/usr/bin/ar";
    if (!resolved.era.hermeticPython && resolved.outputs.contains("wheel"))
        late << "bdist_wheel";
    planner.add(sourceStep(planner, "try-tools",
                           Sentence("try-tools", "Try the programs that are needed late"),
                           planner.script(Place::Builder, "try-tools.sh", late)));
}

void planAnswerCheck(Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    if (!resolved.era.savesAnswers)
        return;
    Variables expected = decisiveAnswers(planner);
    if (!resolved.cuda)
        expected.insert("PYTHON_BIN_PATH", buildEnvironment(planner).value("PYTHON_BIN_PATH"));
    else if (!resolved.cudaIsHermetic()) // some releases fall back on /usr/local/cuda without a word
        expected.insert("CUDA_TOOLKIT_PATH", planner.places.view);
    const Variables overruled = planner.config.environment();
    expected.removeIf([&](const Variables::iterator &answer) { return overruled.contains(answer.key()); });
    planner.add(sourceStep(planner, "check-answers", Sentence("check-answers", "Check what configure wrote"),
                           planner.script(Place::Builder, "check-answers.sh", assignments(expected))));
}

} // namespace

void planWorkspace(Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    const Places &places = planner.places;
    const QString launcher = bazelLauncher(planner);
    const Stamp configured = configureStamp(planner, launcher);
    const Variables env{{"PATH", buildEnvironment(planner).value("PATH")}};

    const QString python =
        resolved.pythonFolder.isEmpty() ? resolved.python.path : resolved.pythonFolder + "/bin/python";
    const QStringList tools =
        QStringList{places.workspace, planner.file(Place::Builder, "bazel", launcher), python}
        + helperPaths(resolved);
    planner.add({.id = "workspace",
                 .title = Sentence("prepare-workspace", "Prepare the workspace"),
                 .argv = planner.script(Place::Builder, "workspace.sh", tools),
                 .env = env});

    planHelpers(planner);
    if (resolved.buildsStandIn())
        planStandIn(planner);
    Step sync{.id = "sync", .title = Sentence("sync-source", "Bring its source up to date"), .env = env};
    const QString snapshot = planner.carry(sync, places.projectSnapshot);
    sync.argv = planner.script(Place::Builder, "sync-source.sh",
                               QStringList{snapshot, places.source, configured.file, configured.key}
                                   + resolved.needs.configureWrites);
    planner.add(sync);
    planner.plan.shell =
        ShellPlace{.cwd = places.source, .env = buildEnvironment(planner), .fromStep = sync.id};

    planCompanions(planner);
    planMending(planner, "mend", Sentence("mend-source", "Mend the source"), places.source, &Mend::edits);

    watchForEdits(planner,
                  {.id = "watch-workspace",
                   .title = Sentence("watch-workspace", "Watch the workspace for your edits"),
                   .env = env},
                  places.source, resolved.needs.configureWrites);

    Step configure = sourceStep(planner, "configure", Sentence("configure", "Configure"), {"./configure"});
    configure.stamp = configured;
    configure.limits.seconds = configureLimitSeconds;
    planner.add(configure);
    planAnswerCheck(planner);
}

} // namespace tfb

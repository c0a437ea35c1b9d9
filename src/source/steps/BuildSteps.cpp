// Runs Bazel, quickest failures first, and packages what it made.

#include "source/steps/Planner.h"

#include "logs/Progress.h"
#include "source/steps/BazelFlags.h"
#include "source/steps/Logins.h"

namespace tfb {
namespace {

bool usesFrameworkLibrary(const Resolved &resolved)
{
    const auto isMonolithic = [](const std::pair<Feature, bool> &choice) {
        return choice.first.name == "monolithic" && choice.second;
    };
    return resolved.has(trait::hasFrameworkLibrary) && std::ranges::none_of(resolved.features, isMonolithic);
}

QString libraryOf(const QString &output)
{
    return output == "cpp" ? "tensorflow_cc" : "tensorflow";
}

QStringList targetsOf(const Resolved &resolved)
{
    QStringList targets;
    for (const QString &output : resolved.outputs) {
        if (output == "wheel" || resolved.era.librariesComeFromWheel) {
            targets << (resolved.era.wheelTarget ? "//tensorflow/tools/pip_package:wheel"
                                                 : "//tensorflow/tools/pip_package:build_pip_package");
            continue;
        }
        targets << "//tensorflow:lib" + libraryOf(output) + ".so";
        if (usesFrameworkLibrary(resolved))
            targets << "//tensorflow:libtensorflow_framework.so";
        if (resolved.has(trait::gathersHeaders))
            targets << "//tensorflow:install_headers";
    }
    targets.removeDuplicates();
    return targets;
}

QStringList wheelCommand(Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    if (resolved.era.wheelTarget)
        return planner.script(Place::Builder, "take-wheel.sh", {planner.places.dist});
    QStringList argv{"bazel-bin/tensorflow/tools/pip_package/build_pip_package", planner.places.dist};
    if (resolved.wheelName == "tensorflow")
        return argv;
    return argv
           + (resolved.has(trait::takesAnyWheelName) ? QStringList{"--project_name", resolved.wheelName}
                                                     : QStringList{"--gpu"});
}

QString unpackedLibraries(const Places &places)
{
    return places.workspace + "/tmp/libraries";
}

QStringList libraryCommand(Planner &planner, const QString &output)
{
    const Resolved &resolved = planner.resolved;
    const bool fromWheel = resolved.era.librariesComeFromWheel;
    QStringList arguments{planner.places.dist,
                          fromWheel ? unpackedLibraries(planner.places) : "bazel-bin/tensorflow",
                          planner.places.outputBase,
                          resolved.version.toString(),
                          resolved.cxx11Abi == false ? "_GLIBCXX_USE_CXX11_ABI=0" : "",
                          libraryOf(output),
                          libraryOf(fromWheel ? "cpp" : output)};
    if (usesFrameworkLibrary(resolved))
        arguments << "tensorflow_framework";
    return planner.script(Place::Builder, "package-library.sh", arguments);
}

/// `wrapper` is a command that is handed Bazel's.
void planBazelBuild(Planner &planner, const QString &id, const Sentence &title, const QStringList &wrapper,
                    const QStringList &arguments)
{
    Step step = sourceStep(planner, id, title, wrapper + QStringList{planner.places.bazel, "build"});
    step.progressPattern = bazelProgressPattern;
    step.limits.spared = "--output_base=";
    if (!arguments.contains("--nobuild"))
        step.jobs = {.count = planner.resolved.jobs, .option = "--jobs="};
    const QStringList loginFlags = addCacheLogins(planner, step);
    step.argv += loginFlags + bazelFlags(planner) + arguments;
    planner.add(step);
}

Expectation expectationOf(const Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    const Profile &project = *resolved.project;
    Expectation expected{
        .guess = {.leastSeconds = project.leastMinutes * 60LL, .mostSeconds = project.mostMinutes * 60LL}};
    if (planner.situation.earlierPace) {
        expected.pace = planner.situation.earlierPace;
        expected.isOfSameRelease = true;
        expected.guess = {.mostSeconds =
                              expected.pace->seconds.value(expected.pace->seconds.size() - 1) * 3 / 2};
    } else if (!project.pace.isEmpty()) {
        expected.pace = Pace{.seconds = project.pace};
        expected.isOfSameRelease = project.paceRelease.isPrefixOf(resolved.version);
    }
    return expected;
}

void planPackaging(Planner &planner)
{
    if (planner.resolved.era.librariesComeFromWheel && planner.resolved.outputs != QStringList{"wheel"})
        planner.add(sourceStep(
            planner, "unpack-libraries", Sentence("unpack-libraries", "Take the libraries out of the wheel"),
            planner.script(Place::Builder, "unpack-libraries.sh", {unpackedLibraries(planner.places)})));
    for (const QString &output : planner.resolved.outputs) {
        if (output == "wheel")
            planner.add(sourceStep(planner, "package", Sentence("package-wheel", "Package the wheel"),
                                   wheelCommand(planner)));
        else
            planner.add(sourceStep(planner, "package-" + output,
                                   Sentence("package-library", "Package lib%1").arg(libraryOf(output)),
                                   libraryCommand(planner, output)));
    }
    planner.plan.artifactFolder = planner.places.dist;
    if (planner.resolved.backend == Backend::Docker) {
        planner.plan.artifactFolder = planner.situation.folders.cache + "/tfbuilder-artifacts";
        planner.plan.steps.last().copyOut.insert(planner.places.dist, planner.plan.artifactFolder);
    }
}

} // namespace

void planBuild(Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    const QStringList targets = targetsOf(resolved);
    const Places &places = planner.places;
    planBazelBuild(
        planner, "analyse", Sentence("analyse", "Download dependencies and analyse"),
        hasTrait(resolved.bazel.version, trait::bazelTakesDistdir)
            ? planner.script(Place::Builder, "mend-downloads.sh", {places.archivesFromGit, places.outputBase})
            : QStringList(),
        QStringList{"--nobuild"} + targets);
    planMending(planner, "mend-dependencies", Sentence("mend-dependencies", "Mend the dependencies"),
                places.outputBase + "/external", &Mend::fetchedEdits);

    const Needs needs = resolved.project->needsOf(resolved.version);
    const QStringList files = (resolved.cuda ? needs.fragileCudaFiles : QStringList()) + needs.fragileFiles;
    if (!files.isEmpty())
        planBazelBuild(planner, "fragile",
                       Sentence("compile-fragile-files", "Compile what is known to break"),
                       planner.script(Place::Builder, "fragile-first.sh", {files.join(u' ')}), {});
    // The compilers exist only inside Bazel, so the release's own files are the rehearsal.
    if (resolved.cudaIsHermetic() && planner.situation.rehearse)
        return;
    planBazelBuild(planner, "build", Sentence("compile", "Compile"), {}, targets);
    planner.plan.steps.last().expected = expectationOf(planner);
    planPackaging(planner);
}

} // namespace tfb

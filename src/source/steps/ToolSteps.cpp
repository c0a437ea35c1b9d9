// Supplies, in our own folders, what the builder lacks.

#include "source/steps/Planner.h"

#include "base/Download.h"
#include "base/Files.h"
#include "knowledge/BazelVersions.h"
#include "knowledge/Micromamba.h"

namespace tfb {
namespace {

// These steps need the user's mirrors, certificates and logins.
Step toolStep(const QString &id, const Sentence &title, const QString &folder)
{
    return {.id = id,
            .title = title,
            .stage = stage::tools,
            .usersEnvironment = true,
            .stamp = Stamp{folder + "/." + id + ".done", "1"}};
}

QString planDownload(Planner &planner, const QString &id, const Sentence &title, const QString &url,
                     const QStringList &options = {})
{
    const QString file = downloadedFile(planner.situation.folders, url);
    planner.add({.id = id,
                 .title = title,
                 .stage = stage::tools,
                 .place = Place::Host,
                 .argv = QStringList{planner.situation.program, "download", url, file} + options,
                 .usersEnvironment = true});
    return file;
}

void planCondaClient(Planner &planner)
{
    const Tool &client = planner.resolved.condaClient;
    if (client.origin == Origin::Installed || planner.resolved.condaTools().isEmpty())
        return;
    const QString url = Micromamba::addressFor(planner.resolved.platform);
    const QString program = client.origin == Origin::Download
                                ? planDownload(planner, "download-micromamba",
                                               Sentence("download-micromamba", "Download micromamba"), url)
                                : planner.situation.host.program("micromamba");
    Step step = toolStep("micromamba", Sentence("set-up-micromamba", "Set up micromamba"), client.folder);
    step.argv = QStringList{"install", "-D", planner.carry(step, program), client.path};
    planner.add(step);
}

void planCondaTools(Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    const QString home = resolved.toolsFolder() + "/conda";
    for (const Tool &tool : resolved.condaTools()) {
        const QString name = fileNameOf(tool.folder).section(u'-', 0, 0);
        Step step =
            toolStep("get-" + name, Sentence("get-from-conda-forge", "Get %1 from conda-forge").arg(name),
                     tool.folder);
        step.argv = planner.script(Place::Builder, "conda-create.sh",
                                   QStringList{home, resolved.condaClient.path, tool.folder} + tool.packages);
        // Some packages insist on a driver, which compiling does not need.
        if (resolved.cuda)
            step.env = {{"CONDA_OVERRIDE_CUDA", majorMinor(resolved.cudaVersion()).toString()}};
        planner.add(step);
    }
}

void planCompilerConfinement(Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    if (resolved.compiler.origin != Origin::Conda)
        return;
    // Every time, since either folder may have been made anew.
    planner.add({.id = "confine-compiler",
                 .title = Sentence("confine-compiler", "Keep the compiler’s own folder out of the wheel"),
                 .stage = stage::tools,
                 .argv = planner.script(Place::Builder, "confine-compiler.sh",
                                        {resolved.compiler.folder, resolved.cxxLibrary.folder}),
                 .env = plainEnvironment()});
}

void planCudnnFromPyPI(Planner &planner)
{
    const Tool cudnn = planner.resolved.cuda.value_or(CudaStack()).cudnn;
    if (cudnn.origin != Origin::PyPI)
        return;
    Step step =
        toolStep("get-cudnn", Sentence("get-nvidias-tool", "Get NVIDIA’s %1").arg("cuDNN"), cudnn.folder);
    step.argv = planner.script(Place::Builder, "pip-library.sh",
                               QStringList{planner.resolved.python.path, cudnn.folder} + cudnn.packages);
    planner.add(step);
}

void planBazel(Planner &planner)
{
    const Tool &bazel = planner.resolved.bazel;
    if (bazel.origin != Origin::Download)
        return;
    const BazelTraits traits = bazelTraits(bazel.version);
    const QString version = bazel.version.toString();
    const QString system = "linux-" + planner.resolved.platform.architecture;
    const QString url = "https://github.com/bazelbuild/bazel/releases/download/" + version + "/bazel-"
                        + version + (traits.installerOnly ? "-installer-" + system + ".sh" : u'-' + system);
    const QString file = planDownload(
        planner, "download-bazel", Sentence("download-bazel", "Download Bazel %1").arg(version), url,
        planner.config.isOn(key::bazelAllowUnchecked) == true ? QStringList{"--checksum-optional"}
                                                              : QStringList());

    Step step = toolStep("get-bazel", Sentence("set-up-bazel", "Set up Bazel"), bazel.folder);
    const QString input = planner.carry(step, file);
    step.argv = QStringList{"install", "-D", input, bazel.path};
    if (traits.installerOnly) {
        // The installer is a zip archive behind a script that would also edit ~/.bazelrc.
        const bool isPrivate = planner.resolved.missingHelpers.contains("unzip");
        step.argv = planner.script(
            Place::Builder, "unpack-bazel.sh",
            {isPrivate ? planner.resolved.helpers.folder + "/bin/unzip" : "unzip", input, bazel.path});
    }
    planner.add(step);
}

void planPythonEnvironment(Planner &planner)
{
    const Resolved &resolved = planner.resolved;
    if (resolved.pythonFolder.isEmpty())
        return;
    const auto list = [&](const QString &name, const QStringList &requirements) {
        return planner.file(Place::Builder, name, requirements.join(u'\n') + u'\n');
    };
    Step step = toolStep("python-packages",
                         Sentence("install-python-packages", "Install the build’s Python packages"),
                         resolved.pythonFolder);
    step.argv = planner.script(
        Place::Builder, "python-packages.sh",
        {resolved.python.path, resolved.pythonFolder,
         list("requirements.txt", QStringList{"numpy" + resolved.release.numpy} + resolved.needs.pip),
         list("requirements-alone.txt", resolved.needs.pipAlone)});
    step.env = {{"PIP_CACHE_DIR", resolved.toolsFolder() + "/pip"}};
    planner.add(step);
}

void planUserFiles(Planner &planner)
{
    const QString folder = planner.resolved.cuda.value_or(CudaStack()).unpackedFiles;
    if (folder.isEmpty())
        return;
    Step step =
        toolStep("unpack", Sentence("unpack-downloaded-files", "Unpack the downloaded files"), folder);
    QStringList arguments{folder};
    for (const QString &file : planner.config.texts(key::files))
        arguments << planner.carry(step, file);
    step.argv = planner.script(Place::Builder, "unpack-files.sh", arguments);
    planner.add(step);
}

} // namespace

void planTools(Planner &planner)
{
    planUserFiles(planner);
    planCondaClient(planner);
    planCondaTools(planner);
    planCompilerConfinement(planner);
    planCudnnFromPyPI(planner);
    planBazel(planner);
    planPythonEnvironment(planner);
}

} // namespace tfb

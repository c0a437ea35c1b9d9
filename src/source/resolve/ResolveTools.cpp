// Python, Bazel and the helpers.

#include "source/resolve/Stages.h"

#include "base/Files.h"
#include "knowledge/BazelVersions.h"
#include "knowledge/Micromamba.h"

namespace tfb {
namespace {

bool canHostBuildEnvironment(const Python &python)
{
    return python.hasHeaders && python.makesVenvs && hasTrait(python.version, trait::pythonCanRunBuilds);
}

void choosePythonVersion(const Situation &situation, const std::optional<Python> &named, Resolved &resolved)
{
    const QList<Version> offered = resolved.release.python;
    const Version asked = majorMinor(situation.config.version(key::pythonVersion));
    const QList<Version> matching =
        filtered(offered, [&](const Version &version) { return asked.isPrefixOf(version); });
    const auto own = firstThat(known(situation.targets.value(0).pythons), [&](const Python &python) {
        return matching.contains(majorMinor(python.version));
    });
    QString reason = Tr::tr("The newest that this release supports.");
    resolved.pythonVersion = matching.isEmpty() ? asked : matching.last();
    if (named && asked.isNull()) {
        resolved.pythonVersion = majorMinor(named->version);
        reason = Tr::tr("That of the interpreter that you chose.");
    } else if (own) {
        resolved.pythonVersion = majorMinor(own->version);
        reason = Tr::tr("That of %1, which this release supports.").arg(own->path);
    }
    if (!offered.isEmpty())
        resolved.choices[key::pythonVersion] = {
            .value = resolved.pythonVersion.toString(), .reason = reason, .options = textsOf(offered)};
}

void choosePython(const Situation &situation, Resolved &resolved)
{
    const QList<Python> pythons = known(resolved.builder.pythons);
    const QString path = situation.config.text(key::pythonPath);
    const auto named = firstThat(pythons, [&](const Python &python) { return python.path == path; });
    choosePythonVersion(situation, named, resolved);

    // Where Bazel brings its own Python, ours only runs configure and the nvcc wrapper.
    const auto runsScripts = [&](const Version &python) {
        return hasTrait(python, trait::pythonCanRunBuilds)
               && (hasTrait(python, trait::pythonHasPipes) || !resolved.has(trait::nvccWrapperImportsPipes));
    };
    const bool needsPip = resolved.cuda && resolved.cuda->cudnn.origin == Origin::PyPI;
    const auto fits = [&](const Python &python) {
        return resolved.era.hermeticPython
                   ? runsScripts(python.version) && (python.makesVenvs || !needsPip)
                   : majorMinor(python.version) == resolved.pythonVersion && canHostBuildEnvironment(python);
    };
    const auto installed = firstThat(named ? QList{*named} : pythons, fits);
    const QStringList requirements =
        resolved.needs.pip + resolved.needs.pipAlone + QStringList{resolved.release.numpy};
    if (!path.isEmpty() && !named) {
        resolved.python = {.origin = resolved.builder.pythons && !resolved.builderIsPredicted
                                         ? Origin::Missing
                                         : Origin::Installed,
                           .version = resolved.pythonVersion,
                           .path = path};
    } else if (installed) {
        resolved.python = {
            .origin = Origin::Installed, .version = installed->version, .path = installed->path};
    } else {
        const Version version = resolved.pythonVersion.isNull() ? Version(3, 11) : resolved.pythonVersion;
        resolved.python = condaTool(resolved, "python-" + shortHash(requirements), version,
                                    {"python=" + version.toString(), "pip"}, "bin/python");
    }
    if (!resolved.era.hermeticPython) {
        resolved.pythonFolder =
            resolved.python.origin == Origin::Conda
                ? resolved.python.folder
                : resolved.toolsFolder() + "/venv-"
                      + shortHash(requirements
                                  + QStringList{resolved.python.path, resolved.python.version.toString(),
                                                situation.imageId});
    }
    resolved.choices[key::pythonPath] = {
        .value = resolved.python.origin == Origin::Installed ? resolved.python.path : QString(),
        .reason = choiceOf(resolved.python).reason,
        .options = mapped(pythons, &Python::path)};
}

Tool chooseBazel(const Situation &situation, const Resolved &resolved)
{
    const QList<Installed> found = known(resolved.builder.bazel);
    const Version asked = situation.config.version(key::bazelVersion);
    const Version wanted = asked.isPrefixOf(resolved.release.bazel)
                               ? resolved.release.bazel
                               : Version(asked.majorVersion(), asked.minorVersion(), asked.microVersion());

    if (const QString path = situation.config.text(key::bazelPath); !path.isEmpty()) {
        const auto named = firstThat(found, [&](const Installed &bazel) { return bazel.path == path; });
        const bool absent = !named && resolved.builder.bazel && !resolved.builderIsPredicted;
        return {.origin = absent ? Origin::Missing : Origin::Installed,
                .version = named && !named->version.isNull() ? named->version : wanted,
                .path = path};
    }
    const auto installed = firstThat(found, [&](const Installed &bazel) {
        return resolved.has(trait::takesAnyBazelInRange) && asked.isNull()
                   ? within(bazel.version, resolved.release.bazelRange)
                   : bazel.version == wanted;
    });
    if (installed)
        return {.origin = Origin::Installed, .version = installed->version, .path = installed->path};
    if (bazelTraits(wanted).onCondaForge && resolved.condaClient.origin != Origin::Download)
        return condaTool(resolved, "bazel", wanted, {"bazel=" + wanted.toString()}, "bin/bazel");
    const QString folder = resolved.toolsFolder() + "/bazel-" + wanted.toString();
    return {.origin = Origin::Download, .version = wanted, .path = folder + "/bin/bazel", .folder = folder};
}

Tool chooseHelpers(Resolved &resolved)
{
    QStringList programs = resolved.needs.programs;
    if (resolved.bazel.origin == Origin::Download && bazelTraits(resolved.bazel.version).installerOnly)
        programs << "unzip";
    if (resolved.has(trait::isMadeWithClang) && resolved.compiler.origin == Origin::Installed
        && resolved.compilerKind == CompilerKind::Clang)
        programs << "ld.lld";
    programs.removeIf([&](const QString &name) {
        return !resolved.builder.programs || resolved.builder.programs->contains(name);
    });
    if (programs.isEmpty())
        return {};
    static const Variables packages{{"ld.lld", "lld"}, {"swig", "swig=3"}};
    resolved.missingHelpers = programs;
    return condaTool(resolved, "helpers", {},
                     mapped(programs, [](const QString &name) { return packages.value(name, name); }));
}

// micromamba is one file that runs on any Linux, so the host's own can be carried into an image.
Tool chooseCondaClient(const Situation &situation, const Resolved &resolved)
{
    if (const QString path = resolved.builder.condaClient(); !path.isEmpty())
        return {.origin = Origin::Installed, .path = path};
    const QString folder = resolved.toolsFolder() + "/micromamba";
    const bool canCarry = !situation.exported && !situation.host.program("micromamba").isEmpty();
    return {.origin = canCarry ? Origin::UserFile : Origin::Download,
            .version = Micromamba::version(),
            .path = folder + "/bin/micromamba",
            .folder = folder};
}

} // namespace

void resolveTools(const Situation &situation, Resolved &resolved)
{
    resolved.condaClient = chooseCondaClient(situation, resolved);
    choosePython(situation, resolved);

    resolved.bazel = chooseBazel(situation, resolved);
    resolved.choices[key::bazelVersion] = choiceOf(resolved.bazel, {resolved.release.bazel});
    resolved.choices[key::bazelPath] = {
        .value = resolved.bazel.origin == Origin::Installed ? resolved.bazel.path : QString(),
        .options = mapped(known(resolved.builder.bazel), &Installed::path)};
    if (resolved.bazel.origin == Origin::Download && bazelTraits(resolved.bazel.version).mayLackChecksum)
        resolved.choices[key::bazelAllowUnchecked] = {.value = Tr::tr("off")};
    if (bazelTraits(resolved.bazel.version).needsJdk)
        resolved.jdk = condaTool(resolved, "jdk", Version(8), {"openjdk=8"});
    resolved.helpers = chooseHelpers(resolved);
}

} // namespace tfb

// Whether the compiler, Bazel and Python suit the release.

#include "source/checks/Checker.h"

#include "knowledge/BazelVersions.h"

namespace tfb {
namespace {

bool isAbove(const Version &version, const QString &range)
{
    return !within(version, ".." + range.section("..", -1));
}

void checkCompilerPairing(Checker &checker, const std::optional<Fix> &automatic)
{
    const Resolved &resolved = checker.resolved;
    const bool isClang = resolved.compilerKind == CompilerKind::Clang;
    const bool usesNvcc = resolved.cuda && !resolved.cuda->clangCompilesDeviceCode;
    if (isClang && resolved.release.clang.isNull())
        checker.error("option-unsupported", "compiler.kind",
                      Tr::tr("TensorFlow %1 is built with GCC, not Clang.").arg(checker.release()),
                      automatic);
    else if (!isClang && resolved.cuda && !usesNvcc)
        checker.error("option-unsupported", "compiler.device",
                      Tr::tr("Clang cannot compile GPU code beside GCC."), automatic);
    else if (isClang && usesNvcc && !resolved.has(trait::pairsNvccWithClang))
        checker.error("option-unsupported", "compiler.device",
                      Tr::tr("Before TensorFlow 2.16, nvcc works only beside GCC."), automatic);
    else if (checker.config.has("compiler.kind")
             && checker.config.text("compiler.kind") != nameOf(resolved.compilerKind))
        checker.error(
            "configure-answer-rejected", "compiler.path",
            Tr::tr("%1 is not %2.").arg(resolved.compiler.path, checker.config.text("compiler.kind")),
            checker.automatic({"compiler.path"}));
}

void checkCompilerVersion(Checker &checker, const std::optional<Fix> &automatic)
{
    const Resolved &resolved = checker.resolved;
    const bool isClang = resolved.compilerKind == CompilerKind::Clang;
    const Version version = resolved.compiler.version;
    const QString name = (isClang ? "Clang " : "GCC ") + version.toString();
    const QString range = isClang ? resolved.release.clangRange : resolved.release.gccRange;
    const QString nvccLimit = cudaReleaseFor(resolved.cudaVersion()).maxGcc.toString();
    if (resolved.cuda && !isClang && isAbove(version, nvccLimit)) {
        checker.error("host-compiler-too-new", "compiler.path",
                      Tr::tr("CUDA %1 accepts GCC up to %2, not %3.")
                          .arg(resolved.cudaVersion().toString(), nvccLimit, name),
                      automatic);
    } else if (isAbove(version, range)) {
        checker.report(resolved.has(trait::failsWithNewerCompilers) ? Severity::Error : Severity::Warning,
                       "std-include-missing", "compiler.path",
                       Tr::tr("%1 is newer than any compiler that is known to build TensorFlow %2.")
                           .arg(name, checker.release()),
                       automatic);
    } else if (!within(version, range)) {
        checker.warning("compiler-flag-unsupported", "compiler.path",
                        Tr::tr("%1 is older than any compiler that is known to build TensorFlow %2.")
                            .arg(name, checker.release()),
                        automatic);
    }
}

void checkCompiler(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    const Tool &compiler = resolved.compiler;
    const std::optional<Fix> automatic =
        checker.automatic({"compiler.path", "compiler.kind", "compiler.device"});
    const qsizetype before = checker.findings.size();
    checkCompilerPairing(checker, automatic);
    if (checker.findings.size() > before)
        return;

    const auto found = firstThat(known(resolved.builder.compilers),
                                 [&](const Compiler &candidate) { return candidate.path == compiler.path; });
    if (compiler.origin == Origin::Missing && checker.config.has("compiler.path")) {
        checker.error("configure-answer-rejected", "compiler.path",
                      Tr::tr("%1 is not a working compiler.").arg(compiler.path), automatic);
    } else if (compiler.origin == Origin::Missing && resolved.builder.compilers) {
        const QString message =
            resolved.cuda ? Tr::tr("No compiler here or on conda-forge suits both CUDA %1 and TensorFlow %2.")
                                .arg(resolved.cudaVersion().toString(), checker.release())
                          : Tr::tr("No compiler here or on conda-forge is old enough for %1.")
                                .arg("TensorFlow " + checker.release());
        checker.error("host-compiler-too-new", "compiler.kind", message,
                      resolved.backend == Backend::Native
                          ? fixThatSets(Tr::tr("Build in Docker, which brings it."), {{"backend", "docker"}})
                          : checker.automatic({"docker.image", "docker.baseImage", "cuda.version"}));
    } else if (found && !found->compilesCxx && found->kind == CompilerKind::Gcc) {
        checker.error(
            "cc1plus-missing", "compiler.path",
            Tr::tr("%1 cannot compile C++, because its g++ is not installed.").arg(compiler.path),
            Fix{.text = Tr::tr("Install it."),
                .command = "sudo apt-get install g++-" + QString::number(found->version.majorVersion())});
    } else if (found && !found->compilesCxx) {
        checker.error(
            "std-headers-not-found", "compiler.path",
            Tr::tr("%1 cannot find the C++ library’s headers.").arg(compiler.path),
            Fix{.text =
                    Tr::tr("Install libstdc++’s development package for the GCC that “clang -v” selects.")});
    } else if (compiler.origin == Origin::Installed && !compiler.version.isNull()) {
        checkCompilerVersion(checker, automatic);
    }
}

void checkBazel(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    const Tool &bazel = resolved.bazel;
    const std::optional<Fix> automatic = checker.automatic({"bazel.path", "bazel.version"});
    const QString wanted = resolved.release.bazel.toString();
    if (bazel.origin == Origin::Missing) {
        checker.error("bazel-not-found", "bazel.path", Tr::tr("There is no Bazel at %1.").arg(bazel.path),
                      automatic);
    } else if (!within(bazel.version, resolved.release.bazelRange)) {

        const bool unchecked =
            resolved.has(trait::setsNoBazelMaximum) && isAbove(bazel.version, resolved.release.bazelRange);
        const QString subject = translated(resolved.profile->title).replace("{release}", checker.release());
        checker.error(unchecked ? "bazel-incompatible-workspace" : "bazel-version-mismatch", "bazel.version",
                      Tr::tr("%1 is built with Bazel %2, and does not work with %3.")
                          .arg(subject, wanted, bazel.version.toString()),
                      automatic);
    } else if (!agree(checker.config.version("bazel.version"), bazel.version)) {
        checker.error("bazel-version-mismatch", "bazel.path",
                      Tr::tr("%1 is Bazel %2, not %3.")
                          .arg(bazel.path, bazel.version.toString(), checker.config.text("bazel.version")),
                      checker.automatic({"bazel.path"}));
    } else if (bazel.origin == Origin::Download && bazelTraits(bazel.version).mayLackChecksum
               && checker.config.isOn("bazel.allowUnchecked") != true) {
        checker.error(
            "download-unchecked", "bazel.allowUnchecked",
            Tr::tr("No checksum is known for Bazel %1, so its download cannot be checked before it runs.")
                .arg(bazel.version.toString()),
            fixThatSets(Tr::tr("Run it even without a checksum."), {{"bazel.allowUnchecked", true}}));
    }
}

void checkPython(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    const std::optional<Fix> automatic = checker.automatic({"python.path", "python.version"});
    if (resolved.python.origin == Origin::Missing) {
        checker.error("configure-answer-rejected", "python.path",
                      Tr::tr("%1 is not a working Python.").arg(resolved.python.path),
                      checker.automatic({"python.path"}));
    } else if (!resolved.release.python.isEmpty()
               && !resolved.release.python.contains(resolved.pythonVersion)) {
        const QList<Version> offered = resolved.release.python;
        const QString nearest =
            firstThat(offered, [&](const Version &version) { return version > resolved.pythonVersion; })
                .value_or(offered.last())
                .toString();
        checker.error(resolved.era.hermeticPython ? "hermetic-python-version-unsupported"
                                                  : "python-version-unsupported",
                      "python.version",
                      Tr::tr("TensorFlow %1 is built for Python %2, not %3.")
                          .arg(checker.release(), listed(offered), resolved.pythonVersion.toString()),
                      fixThatSets(Tr::tr("Use Python %1.").arg(nearest),
                                  {{"python.version", nearest}, {"python.path", QJsonValue::Null}}));
    } else if (checker.config.has("python.path") && resolved.python.origin == Origin::Conda) {
        checker.report(Severity::Note, "python-replaced", "python.path",
                       Tr::tr("%1 is not a Python %2 with headers and venv, so one from conda-forge is used.")
                           .arg(checker.config.text("python.path"), resolved.pythonVersion.toString()),
                       automatic);
    }
}

} // namespace

void checkTools(Checker &checker)
{
    checkCompiler(checker);
    checkBazel(checker);
    checkPython(checker);
}

} // namespace tfb

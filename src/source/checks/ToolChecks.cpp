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
        checker.error("option-unsupported", key::compilerKind,
                      Sentence("release-needs-gcc", "TensorFlow %1 is built with GCC, not Clang.")
                          .arg(checker.release()),
                      automatic);
    else if (!isClang && resolved.cuda && !usesNvcc)
        checker.error("option-unsupported", key::compilerDevice,
                      Sentence("clang-beside-gcc", "Clang cannot compile GPU code beside GCC."), automatic);
    else if (isClang && usesNvcc && !resolved.has(trait::pairsNvccWithClang))
        checker.error("option-unsupported", key::compilerDevice,
                      Sentence("nvcc-beside-clang", "Before TensorFlow 2.16, nvcc works only beside GCC."),
                      automatic);
    else if (checker.config.has(key::compilerKind)
             && checker.config.text(key::compilerKind) != nameOf(resolved.compilerKind))
        checker.error("configure-answer-rejected", key::compilerPath,
                      Sentence("compiler-of-other-kind", "%1 is not %2.")
                          .arg(resolved.compiler.path, checker.config.text(key::compilerKind)),
                      checker.automatic({key::compilerPath}));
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
        checker.error("host-compiler-too-new", key::compilerPath,
                      Sentence("gcc-too-new-for-cuda", "CUDA %1 accepts GCC up to %2, not %3.")
                          .arg(resolved.cudaVersion().toString(), nvccLimit, name),
                      automatic);
    } else if (isAbove(version, range)) {
        checker.report(resolved.has(trait::failsWithNewerCompilers) ? Severity::Error : Severity::Warning,
                       "std-include-missing", key::compilerPath,
                       Sentence("compiler-too-new",
                                "%1 is newer than any compiler that is known to build TensorFlow %2.")
                           .arg(name, checker.release()),
                       automatic);
    } else if (!within(version, range)) {
        checker.warning("compiler-flag-unsupported", key::compilerPath,
                        Sentence("compiler-too-old",
                                 "%1 is older than any compiler that is known to build TensorFlow %2.")
                            .arg(name, checker.release()),
                        automatic);
    }
}

void checkCompiler(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    const Tool &compiler = resolved.compiler;
    const std::optional<Fix> automatic =
        checker.automatic({key::compilerPath, key::compilerKind, key::compilerVersion, key::compilerDevice});
    const qsizetype before = checker.findings.size();
    checkCompilerPairing(checker, automatic);
    if (checker.findings.size() > before)
        return;

    const auto found = firstThat(known(resolved.builder.compilers),
                                 [&](const Compiler &candidate) { return candidate.path == compiler.path; });
    if (compiler.origin == Origin::Missing && checker.config.has(key::compilerPath)) {
        checker.error("configure-answer-rejected", key::compilerPath,
                      Sentence("compiler-broken", "%1 is not a working compiler.").arg(compiler.path),
                      automatic);
    } else if (compiler.origin == Origin::Missing && resolved.builder.compilers) {
        const Sentence message =
            resolved.cuda
                ? Sentence("no-compiler-for-cuda",
                           "No compiler here or on conda-forge suits both CUDA %1 and TensorFlow %2.")
                      .arg(resolved.cudaVersion().toString(), checker.release())
                : Sentence("no-compiler-old-enough",
                           "No compiler here or on conda-forge is old enough for %1.")
                      .arg("TensorFlow " + checker.release());
        checker.error("host-compiler-too-new", key::compilerKind, message,
                      resolved.backend == Backend::Native
                          ? fixThatSets(Sentence("docker-brings-it", "Build in Docker, which brings it."),
                                        {{key::backend, "docker"}})
                          : checker.automatic({key::dockerImage, key::dockerBaseImage, key::cudaVersion}));
    } else if (found && !found->compilesCxx && found->kind == CompilerKind::Gcc) {
        checker.error(
            "cc1plus-missing", key::compilerPath,
            Sentence("cannot-compile-cxx", "%1 cannot compile C++, because its g++ is not installed.")
                .arg(compiler.path),
            Fix{.advice = Sentence("install-it", "Install it."),
                .command = "sudo apt-get install g++-" + QString::number(found->version.majorVersion())});
    } else if (found && !found->compilesCxx) {
        checker.error(
            "std-headers-not-found", key::compilerPath,
            Sentence("cxx-headers-missing", "%1 cannot find the C++ library’s headers.").arg(compiler.path),
            Fix{.advice = Sentence(
                    "install-libstdcxx-development",
                    "Install libstdc++’s development package for the GCC that “clang -v” selects.")});
    } else if (!agree(checker.config.version(key::compilerVersion), compiler.version)) {
        checker.error("configure-answer-rejected", key::compilerVersion,
                      Sentence("compiler-of-other-kind", "%1 is not %2.")
                          .arg(compiler.path, checker.config.text(key::compilerVersion)),
                      checker.automatic({key::compilerVersion}));
    } else if (!compiler.version.isNull()) {
        checkCompilerVersion(checker, automatic);
    }
}

// Any GCC brings them. A machine that was described before we looked for them has only that to show.
void checkBinutils(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    const Machine &builder = resolved.builder;
    if (resolved.cuda && resolved.cudaIsHermetic() && resolved.compiler.isLocal() && builder.programs
        && builder.program("ar").isEmpty() && builder.compilers && builder.compilers->isEmpty())
        checker.error(
            "program-missing", {},
            Sentence("ar-missing", "TensorFlow’s CUDA rules call /usr/bin/ar, which is not installed."),
            Fix{.advice = Sentence("install-it", "Install it."), .command = "sudo apt-get install binutils"});
}

void checkBazel(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    const Tool &bazel = resolved.bazel;
    const std::optional<Fix> automatic = checker.automatic({key::bazelPath, key::bazelVersion});
    const QString wanted = resolved.release.bazel.toString();
    if (bazel.origin == Origin::Missing) {
        checker.error("bazel-not-found", key::bazelPath,
                      Sentence("no-bazel-at-path", "There is no Bazel at %1.").arg(bazel.path), automatic);
    } else if (!within(bazel.version, resolved.release.bazelRange)) {

        const bool unchecked =
            resolved.has(trait::setsNoBazelMaximum) && isAbove(bazel.version, resolved.release.bazelRange);
        const Sentence subject =
            Sentence("profile." + resolved.profile->name, resolved.profile->title).arg(checker.release());
        checker.error(unchecked ? "bazel-incompatible-workspace" : "bazel-version-mismatch",
                      key::bazelVersion,
                      Sentence("bazel-unsupported", "%1 is built with Bazel %2, and does not work with %3.")
                          .arg(subject, wanted, bazel.version.toString()),
                      automatic);
    } else if (!agree(checker.config.version(key::bazelVersion), bazel.version)) {
        checker.error("bazel-version-mismatch", key::bazelPath,
                      Sentence("other-bazel-at-path", "%1 is Bazel %2, not %3.")
                          .arg(bazel.path, bazel.version.toString(), checker.config.text(key::bazelVersion)),
                      checker.automatic({key::bazelPath}));
    } else if (bazel.origin == Origin::Download && bazelTraits(bazel.version).mayLackChecksum
               && checker.config.isOn(key::bazelAllowUnchecked) != true) {
        checker.error(
            "download-unchecked", key::bazelAllowUnchecked,
            Sentence("no-checksum-known",
                     "No checksum is known for Bazel %1, so its download cannot be checked before it runs.")
                .arg(bazel.version.toString()),
            fixThatSets(Sentence("run-unchecked", "Run it even without a checksum."),
                        {{key::bazelAllowUnchecked, true}}));
    }
}

void checkPython(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    const std::optional<Fix> automatic = checker.automatic({key::pythonPath, key::pythonVersion});
    if (resolved.python.origin == Origin::Missing) {
        checker.error("configure-answer-rejected", key::pythonPath,
                      Sentence("python-broken", "%1 is not a working Python.").arg(resolved.python.path),
                      checker.automatic({key::pythonPath}));
    } else if (!resolved.release.python.isEmpty()
               && !resolved.release.python.contains(resolved.pythonVersion)) {
        const QList<Version> offered = resolved.release.python;
        const QString nearest =
            firstThat(offered, [&](const Version &version) { return version > resolved.pythonVersion; })
                .value_or(offered.last())
                .toString();
        checker.error(resolved.era.hermeticPython ? "hermetic-python-version-unsupported"
                                                  : "python-version-unsupported",
                      key::pythonVersion,
                      Sentence("python-unsupported", "TensorFlow %1 is built for Python %2, not %3.")
                          .arg(checker.release(), listed(offered), resolved.pythonVersion.toString()),
                      fixThatSets(Sentence("use-python", "Use Python %1.").arg(nearest),
                                  {{key::pythonVersion, nearest}, {key::pythonPath, QJsonValue::Null}}));
    } else if (checker.config.has(key::pythonPath) && resolved.python.origin == Origin::Conda) {
        checker.report(
            Severity::Note, "python-replaced", key::pythonPath,
            Sentence("python-replaced",
                     "%1 is not a Python %2 with headers and venv, so one from conda-forge is used.")
                .arg(checker.config.text(key::pythonPath), resolved.pythonVersion.toString()),
            automatic);
    }
}

} // namespace

void checkTools(Checker &checker)
{
    checkCompiler(checker);
    checkBinutils(checker);
    checkBazel(checker);
    checkPython(checker);
}

} // namespace tfb

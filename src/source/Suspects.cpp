#include "source/Suspects.h"

#include "knowledge/Failures.h"
#include "source/Check.h"

namespace tfb {
namespace {

bool concernsVersions(const Finding &finding)
{
    static const QStringList kinds{
        "bazel-incompatible-workspace", "bazel-version-mismatch", "compiler-flag-unsupported",
        "cuda-version-misfit",          "cudnn-not-found",        "hermetic-cuda-version-unsupported",
        "host-compiler-too-new",        "std-include-missing"};
    return finding.severity != Severity::Note && kinds.contains(finding.kind);
}

} // namespace

Findings checkFacts(const LogFacts &facts)
{
    const Pairing &found = facts.pairing;
    if (found.release.isNull())
        return {};
    Settings values{{key::tensorflowVersion, majorMinor(found.release).toString()},
                    {key::backend, nameOf(Backend::Native)},
                    {key::bazelVersion, toJson(facts.bazel)}};
    Machine machine{.glibc = found.glibc};
    if (const Version compiler = found.clang.isNull() ? found.gcc : found.clang; !compiler.isNull()) {
        machine.compilers =
            QList{Compiler{"/cc", compiler, found.clang.isNull() ? CompilerKind::Gcc : CompilerKind::Clang}};
        values.insert(key::compilerPath, "/cc");
    }
    // A CUDA that the log does not name must not be blamed, nor limit the compiler.
    if (found.cuda.isNull())
        values.insert(key::cudaEnabled, false);
    else
        values.insert({{key::cudaVersion, toJson(found.cuda)},
                       {key::cudaCudnn, toJson(found.cudnn)},
                       {key::compilerDevice, found.device}});
    const Situation situation{
        .config = Config::parse(patchOf(values)), .host = machine, .targets = {machine}};
    return filtered(check(situation, resolve(situation)), concernsVersions);
}

Findings withSuspects(Findings causes, const Findings &checks)
{
    const Findings suspects = filtered(checks, concernsVersions);
    if (!hasError(causes) || suspects.isEmpty())
        return causes;
    const Finding cause = causes.first();
    const bool isUnknown = cause.kind == "unknown";
    if (!isUnknown && !QStringList{"configure", "compile"}.contains(failureOfKind(cause.kind).stage))
        return causes;

    Finding suspect = suspects.first();
    const bool isRefused = suspect.severity == Severity::Error;
    const bool leads = isUnknown || cause.certainty == Certainty::Possible
                       || (cause.certainty == Certainty::Likely && isRefused);
    suspect.certainty = isRefused ? Certainty::Likely : Certainty::Possible;
    suspect.severity = leads ? Severity::Error : Severity::Warning;
    if (!suspect.fix)
        suspect.fix = findingOfKind(suspect.kind).fix;
    if (leads) {
        suspect.line = cause.line;
        suspect.quote = isUnknown ? cause.message.text() : cause.quote;
    }
    causes.insert(leads ? 0 : 1, suspect);
    return causes;
}

} // namespace tfb

#include "source/Remedies.h"

namespace tfb {
namespace {

bool helps(const QJsonObject &patch, const Config &config, const Resolved &resolved)
{
    if (patch == patchOf({{key::backend, nameOf(resolved.backend)}}))
        return false;
    return config.patched(patch) != config;
}

} // namespace

Findings tailored(Findings causes, const Config &config, const Resolved &resolved)
{
    for (Finding &cause : causes) {
        const bool wantsMemory = cause.kind == "compiler-out-of-memory" || cause.kind == "bazel-server-died";
        if (wantsMemory && resolved.jobs > 1) {
            const int jobs = resolved.jobs / 2;
            cause.fix = Fix{
                .advice = Sentence("compile-fewer-files",
                                   "Compile fewer files at once: %1 instead of %2. Finished work is kept.")
                              .arg(jobs)
                              .arg(resolved.jobs),
                .patch = patchOf({{key::resourcesJobs, jobs}})};
        } else if (cause.fix && cause.fix->patch && !helps(*cause.fix->patch, config, resolved)) {
            cause.fix->patch.reset();
        }
    }
    return causes;
}

} // namespace tfb

#include "source/checks/Checker.h"

namespace tfb {

void checkMisfits(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    for (const Misfit &misfit : rowsFor(resolved.profile->misfits, resolved.pairing())) {
        const auto isSame = [&](const Finding &finding) { return finding.key == misfit.key; };
        if (hasError(filtered(checker.findings, isSame)))
            continue;
        // It is no longer only untested.
        checker.findings.removeIf(isSame);
        const bool blamesCuda = misfit.key == key::cudaVersion.name();
        checker.findings << Finding{
            .kind = misfit.kind,
            .message = misfit.sentence(),
            .fix = blamesCuda
                       ? checker.automatic({key::cudaVersion, key::cudaPath})
                       : checker.automatic({key::compilerPath, key::compilerVersion, key::compilerDevice}),
            .key = misfit.key};
    }
}

} // namespace tfb

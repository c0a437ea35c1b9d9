#include "knowledge/ReleaseRules.h"

namespace tfb {

Needs needsOf(const Version &release)
{
    Needs all;
    for (const Needs &row : rowsFor<Needs>(release)) {
        all.answers.insert(row.answers);
        all.programs += row.programs;
        all.pip += row.pip;
        all.pipAlone += row.pipAlone;
        all.configureWrites += row.configureWrites;
        all.installPins += row.installPins;
    }
    return all;
}

} // namespace tfb

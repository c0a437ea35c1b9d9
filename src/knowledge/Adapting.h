#pragma once

#include "knowledge/Table.h"

namespace tfb {

/// What a release needs at run time on a GPU that is newer than it is, beside machine code.
struct RunTimeNeeds
{
    static constexpr auto file = "adapting";

    QString releases;
    QString gpus;
    QStringList xlaFlags;
    bool wrapsPtxas = false;

    static void describe(auto &self, auto &&field)
    {
        field("releases", self.releases);
        field("gpus", self.gpus);
        field("xlaFlags", self.xlaFlags);
        field("wrapsPtxas", self.wrapsPtxas);
    }

    /// The sum of the rows that hold.
    static RunTimeNeeds of(const Version &release, const QList<Version> &capabilities)
    {
        RunTimeNeeds sum;
        for (const RunTimeNeeds &row : table<RunTimeNeeds>()) {
            if (within(release, row.releases) && std::ranges::any_of(capabilities, [&](const Version &gpu) {
                    return within(gpu, row.gpus);
                })) {
                sum.xlaFlags += row.xlaFlags;
                sum.wrapsPtxas |= row.wrapsPtxas;
            }
        }
        return sum;
    }
};

} // namespace tfb

#pragma once

#include "knowledge/Table.h"

namespace tfb {

/// What a version of Bazel understands, and how it is distributed.
struct BazelTraits
{
    static constexpr auto file = "bazel";

    QString versions;
    QStringList flags; ///< with {jobs}, {memory}, {downloads} and {cache} to fill in
    QStringList startupFlags;
    bool needsJdk = false;
    bool mayLackChecksum = false;
    bool installerOnly = false;
    bool onCondaForge = false;

    static void describe(auto &self, auto &&field)
    {
        field("versions", self.versions);
        field("flags", self.flags);
        field("startupFlags", self.startupFlags);
        field("needsJdk", self.needsJdk);
        field("mayLackChecksum", self.mayLackChecksum);
        field("installerOnly", self.installerOnly);
        field("onCondaForge", self.onCondaForge);
    }
};

inline BazelTraits bazelTraits(const Version &version)
{
    BazelTraits all;
    for (const BazelTraits &row : table<BazelTraits>()) {
        if (!within(version, row.versions))
            continue;
        all.flags += row.flags;
        all.startupFlags += row.startupFlags;
        all.needsJdk |= row.needsJdk;
        all.mayLackChecksum |= row.mayLackChecksum;
        all.installerOnly |= row.installerOnly;
        all.onCondaForge |= row.onCondaForge;
    }
    return all;
}

} // namespace tfb

#pragma once

#include "knowledge/Profile.h"
#include "knowledge/Table.h"

namespace tfb {

/// A release's wheel for GPUs on PyPI, as scripts/read_official_wheels.py found it.
struct OfficialWheel
{
    static constexpr auto file = "official-wheels";

    QString package;
    Version version;
    QList<Version> python;
    QStringList capabilities;
    Version cuda;
    Version glibc;
    bool bringsCuda = false; ///< has the extra "and-cuda"

    static void describe(auto &self, auto &&field)
    {
        field("package", self.package);
        field("version", self.version);
        field("python", self.python);
        field("capabilities", self.capabilities);
        field("cuda", self.cuda);
        field("glibc", self.glibc);
        field("bringsCuda", self.bringsCuda);
    }

    /// From the release notes of 1.6; a wheel does not record it.
    bool needsAvx() const { return upstream().has(trait::officialWheelNeedsAvx, version); }
};

} // namespace tfb

#pragma once

#include "knowledge/Evidence.h"
#include "knowledge/Profile.h"
#include "knowledge/Table.h"

namespace tfb {

/// A release's wheel for GPUs on PyPI, as scripts/try_official_wheels.py found it.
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
    qint64 sizeMiB = 0;
    Evidence evidence = Evidence::Untested;
    QStringList standIns;   ///< libraries that no registry has, and that were empty when it was tried
    QStringList workingSet; ///< the dependencies that it was verified with, on its newest Python

    static void describe(auto &self, auto &&field)
    {
        field("package", self.package);
        field("version", self.version);
        field("python", self.python);
        field("capabilities", self.capabilities);
        field("cuda", self.cuda);
        field("glibc", self.glibc);
        field("bringsCuda", self.bringsCuda);
        field("sizeMiB", self.sizeMiB);
        field("evidence", self.evidence);
        field("standIns", self.standIns);
        field("workingSet", self.workingSet);
    }

    /// That of the same minor release; for one that has none, the last before it (or the first of all).
    static const OfficialWheel &nearestTo(const Version &release)
    {
        const QList<OfficialWheel> &rows = table<OfficialWheel>();
        const auto after = std::ranges::find_if(
            rows, [&](const OfficialWheel &row) { return majorMinor(row.version) > majorMinor(release); });
        return after == rows.begin() ? rows.first() : *std::prev(after);
    }

    /// From the release notes of 1.6; a wheel does not record it.
    bool needsAvx() const { return upstream().has(trait::officialWheelNeedsAvx, version); }
};

} // namespace tfb

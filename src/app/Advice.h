#pragma once

#include "config/Config.h"
#include "official/OfficialReleases.h"

namespace tfb {

/// An official wheel that runs on the machine.
struct Offer
{
    Version version;
    Version python;
    QString requirement; ///< for pip

    /// What fetches it for that Python.
    Config configFor(const Version &python) const;

    static void describe(auto &self, auto &&field)
    {
        field("version", self.version);
        field("python", self.python);
        field("requirement", self.requirement);
    }
};

/// Whether a build is needed at all.
struct Advice
{
    bool officialWheelFits = false;
    QString verdict;
    QStringList reasons;
    /// The wanted release if it fits. If none was wanted and the newest does not, the newest that does.
    std::optional<Offer> offer;
    Config config; ///< the best build, whether it is needed or not

    static void describe(auto &self, auto &&field)
    {
        field("officialWheelFits", self.officialWheelFits);
        field("verdict", self.verdict);
        field("reasons", self.reasons);
        field("offer", self.offer);
    }
};

/// Judges the official wheel of the wanted release, or of the newest if that is null. Leaves `config` empty.
Advice judgeOfficialWheels(const OfficialReleases &releases, const Machine &machine, const Version &wanted);

} // namespace tfb

#pragma once

#include "knowledge/Evidence.h"
#include "knowledge/Mends.h"

namespace tfb {

/// What was done with one toolchain of a release. scripts/prove writes these.
struct Proof
{
    Version release;
    Version cuda;
    Version cudnn; ///< null if no sample includes it
    Version gcc;
    Version clang;
    QString device;
    Evidence evidence = Evidence::Untested;
    QString standIns;

    static void describe(auto &self, auto &&field)
    {
        field("release", self.release);
        field("cuda", self.cuda);
        field("cudnn", self.cudnn);
        field("gcc", self.gcc);
        field("clang", self.clang);
        field("device", self.device);
        field("evidence", self.evidence);
        field("standIns", self.standIns);
    }

    /// What the pairing leaves open matches anything.
    bool covers(const Pairing &pairing) const
    {
        const auto matches = [](const Version &own, const Version &asked) {
            return asked.isNull() || (!own.isNull() && own.isPrefixOf(asked));
        };
        return matches(release, pairing.release) && matches(cuda, pairing.cuda) && matches(gcc, pairing.gcc)
               && matches(clang, pairing.clang) && (pairing.device.isEmpty() || device == pairing.device);
    }
};

} // namespace tfb

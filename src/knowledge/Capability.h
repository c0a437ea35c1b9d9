#pragma once

#include "base/Version.h"

#include <optional>

namespace tfb {

/// A compute capability to compile for.
struct Capability
{
    Version version;
    bool ptx = false;      ///< also keep PTX, which a newer GPU can compile when it runs
    bool specific = false; ///< the "a" variant, for exactly this GPU

    /// Accepts "8.6", "8.6+PTX", "sm_86", "compute_86" and "sm_90a", in any letter case.
    static std::optional<Capability> parse(const QString &text);

    /// As a configuration stores it: "8.6", or flag() where that says more.
    QString toString() const;
    /// As TensorFlow spells it from 2.3: "sm_86" or "compute_86".
    QString flag() const;
    /// "86"
    QString digits() const;

    /// Whether its machine code runs on a GPU.
    bool runsOn(const Version &gpu) const;

    bool operator==(const Capability &other) const = default;
};

} // namespace tfb

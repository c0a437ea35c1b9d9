#pragma once

#include "knowledge/Profile.h"
#include "python/PackageVersion.h"
#include "python/Requirement.h"
#include "wheels/Inspect.h"

namespace tfb {

/// The limits that a release needs and does not state. A fork that asks for more than one allows knows
/// better.
inline QList<Requirement> installPinsOf(const WheelInfo &wheel)
{
    if (!wheel.holdsTensorFlow)
        return {};
    const QList<Requirement> own = Requirement::parseAll(wheel.requirements);
    return filtered(Requirement::parseAll(upstream().needsOf(versionIn(wheel.version)).installPins),
                    [&](const Requirement &pin) {
                        return std::ranges::none_of(own, [&](const Requirement &wanted) {
                            return wanted.name == pin.name && pin.specifier.startsWith(u'<')
                                   && !wanted.minimum().isNull()
                                   && !versionMeets(wanted.minimum().toString(), pin.specifier);
                        });
                    });
}

} // namespace tfb

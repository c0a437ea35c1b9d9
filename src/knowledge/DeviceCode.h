#pragma once

#include "base/Version.h"

#include <optional>

namespace tfb {

/// What a piece of compiled GPU code is for.
struct DeviceCode
{
    Version capability;
    bool isPtx = false; ///< still to be assembled, which a newer GPU's driver can do
    QString suffix;     ///< "a": for exactly this capability; "f": for its major version alone

    /// "sm_86" is machine code, and "compute_90a" is PTX.
    static std::optional<DeviceCode> parse(const QString &name);
    static QList<DeviceCode> parseAll(const QStringList &names);
    QString name() const;

    bool servesGpu(const Version &gpu) const;
    /// Whether it is of the same kind, and serves every GPU that the other does.
    bool covers(const DeviceCode &other) const;

    bool operator==(const DeviceCode &other) const = default;
};

bool hasMachineCodeFor(const QList<DeviceCode> &codes, const Version &gpu);

} // namespace tfb

#pragma once

#include "knowledge/Platform.h"

namespace tfb {

/// What a wheel's file name says.
struct WheelName
{
    QString fileName;
    QString name; ///< normalised
    QString version;
    QString interpreter;
    QString abi;
    QStringList platforms;

    static std::optional<WheelName> parse(const QString &fileName);

    /// Null if any will do.
    Version python() const;
    /// The oldest that it runs with; null if the name does not say.
    Version glibc() const;
    /// For the usual build of CPython, on Linux with glibc.
    bool suits(const Platform &platform) const;
};

} // namespace tfb

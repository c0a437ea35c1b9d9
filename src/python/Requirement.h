#pragma once

#include "base/Version.h"

#include <QStringList>

#include <optional>

namespace tfb {

/// What one distribution asks of another (PEP 508).
struct Requirement
{
    QString name;      ///< normalised
    QString specifier; ///< as in ">=1.26,<2"; empty for any version, and for an address
    QString marker;

    static std::optional<Requirement> parse(const QString &line);
    /// Passes over the lines that are none.
    static QList<Requirement> parseAll(const QStringList &lines);

    QString toString() const { return name + specifier; }
    /// Whether its marker holds for CPython on this kind of Linux, when that extra is asked for.
    bool holdsFor(const Version &python, const QString &extra = {}) const;
    /// The extra that its marker names; empty if none.
    QString extra() const;
    /// The lowest version that the specifier names as allowed; null if it has no lower end.
    Version minimum() const;
};

} // namespace tfb

#pragma once

#include "base/Version.h"

#include <compare>
#include <optional>

namespace tfb {

/// A version as Python's packaging spells and orders it (PEP 440).
class PackageVersion
{
public:
    static std::optional<PackageVersion> parse(const QString &text);

    Version release() const { return m_release; }
    /// Whether it meets a list such as ">=1.26,!=2.0.*". A clause that makes no sense is not met.
    bool meets(const QString &specifier) const;

private:
    bool meets(const QString &relation, const QString &operand) const;
    bool startsWith(int epoch, const Version &prefix) const;
    bool isPreRelease() const { return m_pre || m_dev; }
    /// Without the local label, which only equality looks at.
    std::strong_ordering compare(const PackageVersion &other) const;

    int m_epoch = 0;
    Version m_release;
    std::optional<std::pair<int, qint64>> m_pre; ///< alpha, beta or candidate, and its number
    std::optional<qint64> m_post;
    std::optional<qint64> m_dev;
    QString m_local;
};

/// False also for a text that is no version.
bool versionMeets(const QString &version, const QString &specifier);

} // namespace tfb

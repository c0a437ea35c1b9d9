#pragma once

#include <QString>
#include <QVersionNumber>

namespace tfb {

/// A null version means "unknown" or "not chosen".
using Version = QVersionNumber;

/// The first dotted number in the text: "v2.22.0-rc0" gives 2.22.0.
Version versionIn(const QString &text);

/// The first `count` parts of a version.
Version truncated(const Version &version, int count);

inline Version majorMinor(const Version &version)
{
    return truncated(version, 2);
}

/// Whether one version is the other, told with more or fewer parts: 12.2 and 12.2.140.
bool agree(const Version &a, const Version &b);

/// Ranges are written "1.4..1.13", "2.18..", "..1.12" or "2.14"; the empty range holds everything.
/// Both ends count, with all their patch levels.
bool within(const Version &version, const QString &range);

/// Null for a range that is open below.
Version lowerEndOf(const QString &range);

} // namespace tfb

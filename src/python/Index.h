#pragma once

#include "python/PackageClients.h"
#include "python/Requirement.h"
#include "wheels/WheelName.h"

namespace tfb {

/// The package indexes that the user has set up, in pip or in uv. pip does the asking, with all its logins
/// and certificates, since uv can neither list nor download. All of it blocks, and throws Error.
class Index
{
public:
    explicit Index(PackageClients &clients);

    /// Those that suit this machine and were not withdrawn. `isHasty`: give up after a few seconds.
    QList<WheelName> wheelsOf(const QString &package, bool isHasty = false) const;
    /// The newest wheel that meets the requirement, checked against the index's hash. Returns its path.
    QString download(const Requirement &requirement, const Version &python, const QString &folder) const;

private:
    struct Listing
    {
        Variables source;
        QList<WheelName> wheels;
    };

    Listing find(const QString &package, bool isHasty) const;
    Command pip(const Variables &source, const QStringList &arguments) const;

    PackageClients &m_clients;
    QList<Variables> m_sources; ///< the first that has a package supplies it
};

} // namespace tfb

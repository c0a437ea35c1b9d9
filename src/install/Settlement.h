#pragma once

#include "install/CudaChoice.h"
#include "install/InstallRequest.h"
#include "install/Neighbours.h"
#include "python/Installer.h"

namespace tfb {

/// The wheel cannot live beside what the environment holds.
class ConflictError : public InstallerError
{
public:
    ConflictError(const Finding &finding, QList<WayOn> waysOn)
        : InstallerError({finding})
        , waysOn(std::move(waysOn))
    {
    }

    QList<WayOn> waysOn;
};

/// What comes and what goes, so that all that stays keeps working. Throws ConflictError if there is no way.
class Settlement
{
public:
    /// Asks the installer until no neighbour's pin is broken.
    Settlement(const InstallRequest &request, const Neighbours &neighbours, const CudaChoice &cuda,
               const Installer &installer, Wanted wanted);

    const Wanted &wanted() const { return m_wanted; }
    const Variables &incoming() const { return m_incoming; }
    /// Of the environment's own.
    Distributions leaving() const;
    /// Inherited ones too.
    Distributions staying() const;
    QList<Change> changes() const;
    /// The pins that are broken because no dependency was to be touched.
    const Findings &warnings() const { return m_warnings; }

    /// Takes out of the stage what others have already. Returns the paths that belong to those that stay.
    QSet<QString> protectFiles(const Distributions &staged, const Transaction &transaction);

private:
    bool isOwn(const PythonDistribution &distribution) const;
    QStringList leavingNames() const;
    void resolve(const Installer &installer);
    void retireUnneededCuda(const CudaChoice &cuda);
    void settleClash(const PythonDistribution &old, const QString &newcomer);
    [[noreturn]] void refuse(const QList<Pin> &pins) const;

    const InstallRequest &m_request;
    const Neighbours &m_neighbours;
    Wanted m_wanted;
    Variables m_incoming;
    QStringList m_replaced;   ///< whatever held TensorFlow, and what goes with it
    QStringList m_companions; ///< what that required
    Findings m_warnings;
};

} // namespace tfb

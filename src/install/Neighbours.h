#pragma once

#include "base/Process.h"
#include "python/Distributions.h"

namespace tfb {

/// What an installed distribution asks of another, and has today.
struct Pin
{
    PythonDistribution owner;
    Requirement requirement;

    /// "torch 2.8.0 needs nvidia-nccl-cu12==2.27.3"
    QString text() const;
};

/// What an environment holds before an install, and who depends on whom.
class Neighbours
{
public:
    /// `present`: its own distributions, and then those that it inherits.
    Neighbours(Distributions present, const Version &python);

    const Distributions &present() const { return m_present; }
    const Variables &versions() const { return m_versions; }

    /// The pins of all that stay, which those versions would no longer meet.
    QList<Pin> pinsBrokenBy(const Variables &incoming, const QStringList &leaving) const;
    QStringList usersOf(const QString &name) const;
    /// Those of the candidates that nothing needs once they and the leaving ones have gone.
    QStringList unneeded(QStringList candidates, const QStringList &leaving) const;

private:
    Distributions m_present;
    Variables m_versions;
    QList<Pin> m_pins;
};

} // namespace tfb

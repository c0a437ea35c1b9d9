#pragma once

#include "base/Folders.h"
#include "config/Config.h"
#include "machine/Machine.h"

namespace tfb {

/// Other machines' `detect` output, saved under the names that "targets" uses.
class MachineStore
{
public:
    explicit MachineStore(const Folders &folders);

    QStringList names() const;
    Machine load(const QString &name) const;
    /// Those that the configuration names, or else the host.
    QList<Machine> targetsOf(const Config &config, const Machine &host) const;
    /// Adds or replaces.
    void save(const QString &name, const Machine &machine) const;
    void remove(const QString &name) const;

private:
    QString pathOf(const QString &name) const;
    QString existingPathOf(const QString &name) const;

    QString m_folder;
};

} // namespace tfb

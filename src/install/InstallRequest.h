#pragma once

#include "install/Verify.h"
#include "machine/Machine.h"
#include "wheels/Library.h"

namespace tfb {

/// What a user can choose after an install was stopped.
enum class WayOn : quint8 { NewEnvironment, UpgradeNeighbours, WithoutCuda, Anyway };

inline QStringList namesOf(WayOn)
{
    return {"newEnvironment", "upgradeNeighbours", "withoutCuda", "anyway"};
}

struct InstallRequest
{
    Artifact wheel;
    Environment environment;
    bool withDependencies = true;
    bool withCuda = true; ///< as one of the dependencies
    bool isDryRun = false;
    bool verifies = true;
    bool isForced = false; ///< failed checks do not stop it
    bool upgradesNeighbours = false;
    std::optional<Machine> target; ///< whose GPUs and driver CUDA is chosen for, if not this machine's

    InstallRequest taking(WayOn way) const
    {
        InstallRequest request = *this;
        request.upgradesNeighbours |= way == WayOn::UpgradeNeighbours;
        request.withCuda &= way != WayOn::WithoutCuda;
        request.isForced |= way == WayOn::Anyway;
        return request;
    }
};

/// A distribution's version before and after; empty where it is absent.
struct Change
{
    QString name;
    QString before;
    QString after;

    static void describe(auto &self, auto &&field)
    {
        field("name", self.name);
        field("before", self.before);
        field("after", self.after);
    }
};

struct InstallReport
{
    Findings findings; ///< with an error, the environment is as it was
    QList<WayOn> waysOn;
    QList<Change> changes;
    std::optional<Verification> verification;
    bool isInstalled = false;

    /// One or two sentences on how it ended; empty after a dry run that met no obstacle.
    QString summary() const;
};

} // namespace tfb

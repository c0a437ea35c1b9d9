#pragma once

#include "base/Process.h"
#include "machine/Machine.h"
#include "python/Environment.h"
#include "wheels/Library.h"

namespace tfb {

struct InstallRequest
{
    Artifact wheel;
    Environment environment;
    bool withDependencies = true;
    bool withCuda = true; ///< as one of the dependencies
    bool isDryRun = false;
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

struct InstallResult
{
    Findings findings; ///< with an error, the environment is as it was
    QList<Change> changes;
};

/// What an install works with.
struct InstallContext
{
    Machine host;
    Folders folders;
    OutputSink onOutput;
};

/// Installs the wheel, as one Transaction, in place of whichever distribution holds TensorFlow there, even
/// one of the same version. Blocks.
InstallResult install(const InstallRequest &request, const InstallContext &context);

/// The same for an official release.
InstallResult installFromIndex(const QString &requirement, const Version &release,
                               const Environment &environment, const InstallContext &context);

} // namespace tfb

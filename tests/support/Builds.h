#pragma once

#include "support/Test.h"

#include <sys/types.h>

namespace tfb::test {

/// Keeps every build of the sandbox waiting in the queue, for as long as the result lives.
std::unique_ptr<FileLock> blockBuilds(const Sandbox &sandbox);

/// Queues a build that fails at its first check, since its checkout is absent. Returns its id.
QString queueDoomedBuild(const Sandbox &sandbox, const QString &mergePatch = "{}", const Variables &env = {});

struct BuildProcesses
{
    pid_t keeper = 0;
    pid_t supervisor = 0;
};

/// Zero for one that is gone, or not there yet.
BuildProcesses processesOf(const Sandbox &sandbox, const QString &id);

} // namespace tfb::test

#pragma once

// Each probe returns a Machine that knows only its own parts.

#include "docker/Docker.h"
#include "machine/Machine.h"
#include "machine/System.h"

namespace tfb {

/// Places that a configuration names, looked at before the usual ones.
struct Hints
{
    QStringList cudaRoots;
    QStringList compilers;
    QStringList bazels;
    QStringList pythons;

    bool operator==(const Hints &other) const = default;
};

Machine probeGpus(const System &system);
/// The findings as they apply under WSL, where a Linux driver would break the GPU.
Findings forWindowsDriver(Findings findings);
Machine probeHardware(const System &system);
Machine probeCuda(const System &system, const Hints &hints);
Machine probePrograms(const System &system, const Hints &hints);
Machine probeEngine(const Docker &docker);
Machine probeSession(const System &system);
Machine probeDisk(const QString &folder);

} // namespace tfb

#include "machine/Detect.h"

#include "base/Parallel.h"

#include <mutex>

namespace tfb {
namespace {

using Probe = std::function<Machine()>;

QList<Probe> builderProbes(const System &system, const Hints &hints)
{
    return {[&] { return probeHardware(system); }, [&] { return probeCuda(system, hints); },
            [&] { return probePrograms(system, hints); }};
}

Machine runProbes(const QList<Probe> &probes, const DetectionProgress &progress)
{
    Machine machine;
    std::mutex mutex;
    mappedInParallel(probes, [&](const Probe &probe) {
        const Machine part = probe();
        const std::scoped_lock lock(mutex);
        machine.learn(part);
        if (progress)
            progress(machine);
        return true;
    });
    return machine;
}

} // namespace

Machine detectHost(const System &system, const Folders &folders, const Hints &hints,
                   const DetectionProgress &progress)
{
    const QList<Probe> hostOnly{
        [&] { return probeGpus(system); }, [&] { return probeEngine(Docker({}, folders.id())); },
        [&] { return probeSession(system); }, [&] { return probeDisk(folders.work); }};
    Machine host = runProbes(builderProbes(system, hints) + hostOnly, progress);
    if (host.session && host.session->isWsl)
        host.findings = forWindowsDriver(host.findings);
    return host;
}

Machine detectBuilder(const System &system, const Hints &hints)
{
    return runProbes(builderProbes(system, hints), {});
}

} // namespace tfb

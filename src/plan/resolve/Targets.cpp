// What the machines that must run the wheel have in common.

#include "plan/resolve/Stages.h"

namespace tfb {
namespace {

QList<Version> knownInOrder(QList<Version> versions)
{
    versions.removeAll(Version());
    return sortedUnique(versions);
}

} // namespace

QList<Version> targetCapabilities(const Situation &situation)
{
    QList<Version> capabilities;
    for (const Machine &target : situation.targets)
        capabilities += mapped(known(target.gpus), &Gpu::capability);
    return knownInOrder(capabilities);
}

Version oldestTargetDriver(const Situation &situation)
{
    return knownInOrder(
               mapped(situation.targets, [](const Machine &target) { return target.driver.version(); }))
        .value(0);
}

Version oldestTargetGlibc(const Situation &situation)
{
    return knownInOrder(mapped(situation.targets, &Machine::glibc)).value(0);
}

bool targetsHave(const Situation &situation, const QString &instructions)
{
    const QString flag = instructions == "sse3" ? "pni" : QString(instructions).replace(u'.', u'_');
    return std::ranges::all_of(situation.targets, [&](const Machine &target) {
        return !target.cpu.flags || target.cpu.flags->contains(flag);
    });
}

} // namespace tfb

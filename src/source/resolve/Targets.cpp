// What the machines that must run the wheel have in common.

#include "source/resolve/Stages.h"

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
        capabilities += target.capabilities();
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
    return std::ranges::none_of(situation.targets,
                                [&](const Machine &target) { return target.cpu.lacks(instructions); });
}

QStringList Resolved::instructionSets() const
{
    if (!cpu.contains("native"))
        return cpu;
    return filtered(QStringList{"sse4.2", "avx", "avx2", "fma", "avx512f"},
                    [this](const QString &set) { return builder.cpu.flags && !builder.cpu.lacks(set); });
}

} // namespace tfb

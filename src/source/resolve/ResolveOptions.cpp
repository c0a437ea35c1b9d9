// Features, mends, outputs and resources.

#include "source/resolve/Stages.h"

namespace tfb {
namespace {

constexpr qint64 memoryPerJobMiB = 2048; // the heaviest kernels take 2.6 GB, but seldom all at once
constexpr qint64 bazelMemoryMiB = 2048;

void chooseFeatures(const Situation &situation, Resolved &resolved)
{
    const QJsonObject asked = situation.config.value(key::features).toObject();
    const bool tooOldForXla =
        resolved.cuda && std::ranges::any_of(resolved.cuda->capabilities, [](const Capability &capability) {
            return !hasTrait(capability.version, trait::gpuRunsXla);
        });
    QStringList names;
    QStringList on;
    for (const Feature &feature : rowsFor(resolved.profile->features, resolved.version)) {
        const bool standard = feature.standard && !(feature.name == "xla" && tooOldForXla);
        resolved.features.append({feature, asked.value(feature.name).toBool(standard)});
        names << feature.name;
        if (resolved.features.last().second)
            on << feature.name;
    }
    if (!names.isEmpty())
        resolved.choices[key::features] = {.value = on.join(", "),
                                           .reason = tooOldForXla
                                                         ? Tr::tr("XLA needs compute capability 3.5.")
                                                         : Tr::tr("The release’s usual choices."),
                                           .options = names,
                                           .items = on};
}

void chooseMends(Resolved &resolved)
{
    Pairing pairing = resolved.pairing();
    // An unknown glibc is taken for a recent one; its mend does no harm on an old one.
    if (pairing.glibc.isNull())
        pairing.glibc = withNewestMinor(Version(2));
    resolved.mends = rowsFor(resolved.project->mends, pairing);
}

void chooseOutputs(const Situation &situation, Resolved &resolved)
{
    const Config &config = situation.config;
    resolved.outputs = config.has(key::outputs) && resolved.project->takesOptions ? config.texts(key::outputs)
                                                                                  : QStringList{"wheel"};
    resolved.wheelName = config.has(key::wheelName) && resolved.project->takesOptions
                             ? config.text(key::wheelName)
                             : "tensorflow";
    if (!resolved.profile->takesOptions)
        return;
    resolved.choices[key::outputs] = {.value = resolved.outputs.join(", "), .items = resolved.outputs};
    if (resolved.has(trait::namesWheelTensorflowGpu))
        resolved.choices[key::wheelName] = {.value = resolved.wheelName,
                                            .reason = Tr::tr("The name that other packages ask for.")};
}

void chooseResources(const Situation &situation, Resolved &resolved)
{
    const Machine &host = situation.host;
    int cores = host.cpu.cores;
    qint64 memory = host.memoryMiB.value_or(0);
    if (resolved.backend == Backend::Docker && host.docker && host.docker->usable) {
        cores = host.docker->cores;
        memory = host.docker->memoryMiB;
    }
    resolved.memoryMiB = situation.config.value(key::resourcesMemoryMiB).toInteger(spareMemoryMiB(memory));
    const int affordable = jobsThatFit(resolved.memoryMiB);
    resolved.jobs = situation.config.value(key::resourcesJobs)
                        .toInt(cores > 0 ? std::min(cores, affordable) : affordable);
    resolved.cores = cores;

    resolved.choices[key::resourcesMemoryMiB] = {.value = QString::number(resolved.memoryMiB),
                                                 .reason = Tr::tr("Leaves some memory for the desktop.")};
    resolved.choices[key::resourcesJobs] = {
        .value = QString::number(resolved.jobs),
        .reason = resolved.jobs == cores ? Tr::tr("One for each core; there is memory for all of them.")
                                         : Tr::tr("As many as fit in memory, at 2 GiB each.")};
}

} // namespace

int jobsThatFit(qint64 memoryMiB)
{
    return static_cast<int>(std::max<qint64>(1, (memoryMiB - bazelMemoryMiB) / memoryPerJobMiB));
}

void resolveOptions(const Situation &situation, Resolved &resolved)
{
    chooseFeatures(situation, resolved);
    chooseMends(resolved);
    chooseOutputs(situation, resolved);
    chooseResources(situation, resolved);
    for (const Key &key : QList<Key>{key::targets, key::environment, key::bazelArgs})
        resolved.choices[key] = {};
    resolved.choices[key::targets].value = Tr::tr("this machine");
    if (hasTrait(resolved.bazel.version, trait::bazelWorksRemotely)) {
        for (const Key &key : QList<Key>{key::bazelRemoteCache, key::bazelRemoteExecutor})
            resolved.choices[key] = {};
        resolved.choices[key::bazelRemoteUpload] = {
            .value = Tr::tr("off"), .reason = Tr::tr("Nothing leaves this machine unless you say so.")};
    }
}

} // namespace tfb

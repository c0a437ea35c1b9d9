// Whether the source exists, and has what is asked of it.

#include "source/checks/Checker.h"

#include "config/Keys.h"

namespace tfb {
namespace {

void checkRelease(Checker &checker)
{
    const Config &config = checker.config;
    const QString version = config.text(key::tensorflowVersion);
    if (config.has(key::tensorflowPath)) {
        if (!checker.situation.checkout) {
            checker.error("source-not-found", key::tensorflowPath,
                          Sentence("not-tensorflow-source", "%1 is not a TensorFlow source tree.")
                              .arg(config.text(key::tensorflowPath)));
            return;
        }
    } else if (!config.has(key::tensorflowRef) && !config.has(key::tensorflowRepository)
               && !versionIn(version).isNull()) {
        if (const auto nearest = checker.resolved.profile->replacementForMissing(version)) {
            checker.error(
                "release-not-found", key::tensorflowVersion,
                Sentence("release-not-found", "TensorFlow %1 is not a release that can be built.")
                    .arg(version),
                fixThatSets(
                    Sentence("use-other-release", "Build TensorFlow %1 instead.").arg(nearest->toString()),
                    {{key::tensorflowVersion, nearest->toString()}}));
            return;
        }
    }
    if (majorMinor(checker.resolved.version) > checker.resolved.profile->releases.last().minor
        && !checker.situation.checkout) {
        checker.warning(
            "release-untested", key::tensorflowVersion,
            Sentence(
                "release-newer-than-tables",
                "TensorFlow %1 is newer than TF Builder’s tables, so its source will decide how it is built.")
                .arg(checker.release()));
    }
}

void checkFiles(Checker &checker)
{
    for (const Key &key : QList<Key>{key::tensorflowPatches, key::files}) {
        if (key == key::files && !checker.config.wantsCuda())
            continue;
        for (const QString &path : checker.config.texts(key)) {
            if (!checker.situation.fileSignatures.contains(path))
                checker.error("file-not-found", key,
                              Sentence("file-does-not-exist", "The file %1 does not exist.").arg(path));
            else if (checker.situation.fileSignatures.value(path).startsWith("0 "))
                checker.error("file-empty", key, Sentence("file-empty", "The file %1 is empty.").arg(path));
        }
    }
}

void reportUnsupported(Checker &checker, Key key, const Sentence &what, const QJsonObject &patch)
{
    checker.error(
        "option-unsupported", key,
        Sentence("option-not-offered", "TensorFlow %1 does not offer this: %2.").arg(checker.release(), what),
        Fix{Sentence("leave-out", "Leave it out."), patch});
}

void refuse(Checker &checker, Key key, const Sentence &what)
{
    reportUnsupported(checker, key, what, patchOf({{key, QJsonValue::Null}}));
}

void checkCudaSettings(Checker &checker)
{
    const Config &config = checker.config;
    if (!checker.resolved.profile->takesOptions)
        return;
    if (config.wantsCuda()) {
        if (config.isOn(key::cudaTensorrt) == true && !checker.resolved.has(trait::hasTensorrt))
            refuse(checker, key::cudaTensorrt, infoOf(key::cudaTensorrt).label);
        if (config.isOn(key::cudaNccl) == false && !checker.resolved.has(trait::canDropNccl))
            refuse(checker, key::cudaNccl, Sentence("option-without-nccl", "a build without NCCL"));
        return;
    }
    const QList<KeyInfo> idle = filtered(configKeys(), [&](const Key &key) {
        const bool isForGpus = key.section() == "cuda" || key == key::compilerDevice || key == key::files;
        return isForGpus && key != key::cudaEnabled && config.has(key);
    });
    if (!idle.isEmpty()) {
        checker.report(Severity::Note, "option-unused", key::cudaEnabled,
                       Sentence("unused-without-cuda", "A build for the CPU alone does not use these: %1.")
                           .arg(mapped(idle, &KeyInfo::label).join(", ")),
                       checker.automatic(QList<Key>(idle.begin(), idle.end())));
    }
}

void checkOptions(Checker &checker)
{
    const Config &config = checker.config;
    const Resolved &resolved = checker.resolved;
    if (!resolved.profile->takesOptions)
        return;
    // Turning off what a release does not have is no mistake.
    const QJsonObject features = config.value(key::features).toObject();
    for (const QString &name : features.keys()) {
        if (features.value(name).toBool()
            && std::ranges::none_of(resolved.features,
                                    [&](const auto &offered) { return offered.first.name == name; }))
            reportUnsupported(checker, key::features, name, patchAt("features." + name, QJsonValue::Null));
    }
    for (const Key &key : QList<Key>{key::bazelRemoteCache, key::bazelRemoteExecutor}) {
        if (config.has(key) && !hasTrait(resolved.bazel.version, trait::bazelWorksRemotely))
            refuse(checker, key, infoOf(key).label);
    }

    const QString name = QString(resolved.wheelName).replace(u'-', u'_');
    const bool canHaveIt =
        resolved.has(name == "tensorflow_gpu" ? trait::namesWheelTensorflowGpu : trait::takesAnyWheelName);
    if (name != "tensorflow" && !canHaveIt)
        refuse(checker, key::wheelName,
               Sentence("option-wheel-name", "a wheel named %1").arg(resolved.wheelName));
    else if (name != "tensorflow")
        checker.warning("wheel-renamed", key::wheelName,
                        Sentence("wheel-renamed",
                                 "Any package that requires “tensorflow” will have pip install the official "
                                 "one over this wheel."),
                        checker.automatic({key::wheelName}));
}

} // namespace

void checkSource(Checker &checker)
{
    checkRelease(checker);
    checkFiles(checker);
    checkCudaSettings(checker);
    checkOptions(checker);
}

} // namespace tfb

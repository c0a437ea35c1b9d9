// Whether the source exists, and has what is asked of it.

#include "source/checks/Checker.h"

#include "config/Keys.h"

namespace tfb {
namespace {

void checkRelease(Checker &checker)
{
    const Config &config = checker.config;
    const QString version = config.text("tensorflow.version");
    if (config.has("tensorflow.path")) {
        if (!checker.situation.checkout) {
            checker.error("source-not-found", "tensorflow.path",
                          Tr::tr("%1 is not a TensorFlow source tree.").arg(config.text("tensorflow.path")));
            return;
        }
    } else if (!config.has("tensorflow.ref") && !config.has("tensorflow.repository")
               && !versionIn(version).isNull()) {
        if (const auto nearest = checker.resolved.profile->replacementForMissing(version)) {
            checker.error("release-not-found", "tensorflow.version",
                          Tr::tr("TensorFlow %1 is not a release that can be built.").arg(version),
                          fixThatSets(Tr::tr("Build TensorFlow %1 instead.").arg(nearest->toString()),
                                      {{"tensorflow.version", nearest->toString()}}));
            return;
        }
    }
    if (majorMinor(checker.resolved.version) > checker.resolved.profile->releases.last().minor
        && !checker.situation.checkout) {
        checker.warning(
            "release-untested", "tensorflow.version",
            Tr::tr(
                "TensorFlow %1 is newer than TF Builder’s tables, so its source will decide how it is built.")
                .arg(checker.release()));
    }
}

void checkFiles(Checker &checker)
{
    for (const QString &key : QStringList{"tensorflow.patches", "files"}) {
        if (key == "files" && !checker.config.wantsCuda())
            continue;
        for (const QString &path : checker.config.texts(key)) {
            if (!checker.situation.fileSignatures.contains(path))
                checker.error("file-not-found", key, Tr::tr("The file %1 does not exist.").arg(path));
            else if (checker.situation.fileSignatures.value(path).startsWith("0 "))
                checker.error("file-empty", key, Tr::tr("The file %1 is empty.").arg(path));
        }
    }
}

void reportUnsupported(Checker &checker, const QString &key, const QString &what, const QJsonObject &patch)
{
    checker.error("option-unsupported", key,
                  Tr::tr("TensorFlow %1 does not offer this: %2.").arg(checker.release(), what),
                  Fix{Tr::tr("Leave it out."), patch});
}

void refuse(Checker &checker, const QString &key, const QString &what)
{
    reportUnsupported(checker, key, what, patchOf({{key, QJsonValue::Null}}));
}

void checkCudaSettings(Checker &checker)
{
    const Config &config = checker.config;
    if (!checker.resolved.profile->takesOptions)
        return;
    if (config.wantsCuda()) {
        if (config.isOn("cuda.tensorrt") == true && !checker.resolved.has(trait::hasTensorrt))
            refuse(checker, "cuda.tensorrt", configKey("cuda.tensorrt").label);
        if (config.isOn("cuda.nccl") == false && !checker.resolved.has(trait::canDropNccl))
            refuse(checker, "cuda.nccl", Tr::tr("a build without NCCL"));
        return;
    }
    const QList<Key> idle = filtered(configKeys(), [&](const Key &key) {
        const bool isForGpus =
            key.section() == "cuda" || key.name == "compiler.device" || key.name == "files";
        return isForGpus && key.name != "cuda.enabled" && config.has(key.name);
    });
    if (!idle.isEmpty()) {
        checker.report(Severity::Note, "option-unused", "cuda.enabled",
                       Tr::tr("A build for the CPU alone does not use these: %1.")
                           .arg(mapped(idle, &Key::label).join(", ")),
                       checker.automatic(mapped(idle, &Key::name)));
    }
}

void checkOptions(Checker &checker)
{
    const Config &config = checker.config;
    const Resolved &resolved = checker.resolved;
    if (!resolved.profile->takesOptions)
        return;
    // Turning off what a release does not have is no mistake.
    const QJsonObject features = config.value("features").toObject();
    for (const QString &name : features.keys()) {
        if (features.value(name).toBool()
            && std::ranges::none_of(resolved.features,
                                    [&](const auto &offered) { return offered.first.name == name; }))
            reportUnsupported(checker, "features", name, patchOf({{"features." + name, QJsonValue::Null}}));
    }
    for (const QString &key : QStringList{"bazel.remoteCache", "bazel.remoteExecutor"}) {
        if (config.has(key) && !hasTrait(resolved.bazel.version, trait::bazelWorksRemotely))
            refuse(checker, key, configKey(key).label);
    }

    const QString name = QString(resolved.wheelName).replace(u'-', u'_');
    const bool canHaveIt =
        resolved.has(name == "tensorflow_gpu" ? trait::namesWheelTensorflowGpu : trait::takesAnyWheelName);
    if (name != "tensorflow" && !canHaveIt)
        refuse(checker, "wheelName", Tr::tr("a wheel named %1").arg(resolved.wheelName));
    else if (name != "tensorflow")
        checker.warning("wheel-renamed", "wheelName",
                        Tr::tr("Any package that requires “tensorflow” will have pip install the official "
                               "one over this wheel."),
                        checker.automatic({"wheelName"}));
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

// Whether the source exists, and has what is asked of it.

#include "plan/checks/Checker.h"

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
        if (const auto nearest = replacementForMissing(version)) {
            checker.error("release-not-found", "tensorflow.version",
                          Tr::tr("TensorFlow %1 is not a release that can be built.").arg(version),
                          fixThatSets(Tr::tr("Build TensorFlow %1 instead.").arg(nearest->toString()),
                                      {{"tensorflow.version", nearest->toString()}}));
            return;
        }
    }
    if (majorMinor(checker.resolved.version) > table<Release>().last().minor && !checker.situation.checkout) {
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
        for (const QString &path : checker.config.texts(key)) {
            if (!checker.situation.fileSignatures.contains(path))
                checker.error("file-not-found", key, Tr::tr("The file %1 does not exist.").arg(path));
        }
    }
}

void reportUnsupported(Checker &checker, const QString &key, const QString &what, const QJsonObject &patch)
{
    checker.error("option-unsupported", key,
                  Tr::tr("TensorFlow %1 does not offer this: %2.").arg(checker.release(), what),
                  Fix{Tr::tr("Leave it out."), patch});
}

void checkOptions(Checker &checker)
{
    const Config &config = checker.config;
    const Resolved &resolved = checker.resolved;
    if (resolved.toolsOnly)
        return;
    const auto refuse = [&](const QString &key, const QString &what) {
        reportUnsupported(checker, key, what, patchOf({{key, QJsonValue::Null}}));
    };

    // Turning off what a release does not have is no mistake.
    const QJsonObject features = config.value("features").toObject();
    for (const QString &name : features.keys()) {
        if (features.value(name).toBool() && !resolved.choices.value("features").options.contains(name))
            reportUnsupported(checker, "features", name, patchOf({{"features." + name, QJsonValue::Null}}));
    }
    for (const QString &key : QStringList{"cuda.tensorrt", "bazel.remoteCache", "bazel.remoteExecutor"}) {
        if (config.isOn(key) == true && !resolved.choices.contains(key))
            refuse(key, configKey(key).label);
    }
    if (config.isOn("cuda.nccl") == false && within(resolved.version, "..1.12"))
        refuse("cuda.nccl", Tr::tr("a build without NCCL"));

    const QString name = QString(resolved.wheelName).replace(u'-', u'_');
    if (name != "tensorflow"
        && (within(resolved.version, "..0.11")
            || (within(resolved.version, "..1.8") && name != "tensorflow_gpu")))
        refuse("wheelName", Tr::tr("a wheel named %1").arg(resolved.wheelName));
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
    checkOptions(checker);
}

} // namespace tfb

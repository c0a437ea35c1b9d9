#include "source/Checkout.h"

#include "base/Files.h"
#include "knowledge/Profile.h"

#include <QFile>
#include <QRegularExpression>

namespace tfb {
namespace {

QStringList captures(const QString &text, const QString &pattern)
{
    QStringList found;
    for (const auto &match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

Version treeVersion(const QString &folder)
{
    const QStringList parts = captures(readTextIfAny(folder + "/tensorflow/core/public/version.h"),
                                       R"(^#define TF_(?:MAJOR|MINOR|PATCH)_VERSION (\d+))");
    if (parts.size() == 3)
        return versionIn(parts.join(u'.'));
    return versionIn(
        captures(readTextIfAny(folder + "/tensorflow/tf_version.bzl"), R"(^TF_VERSION = "(.*))").value(0));
}

QList<Version> redistributedVersions(const QString &folder, const QString &dictionary)
{
    const QString text =
        readTextIfAny(matchingPaths(folder, "{,third_party/xla/,third_party/xla/third_party/tsl/}third_party/"
                                            "gpus/cuda/hermetic/cuda_redist_versions.bzl")
                          .value(0));
    const QString body = captures(text, u'^' + dictionary + R"( = \{([^}]*))").value(0);
    return mapped(captures(body, R"re(^\s+"([\d.]+)":)re"), versionIn);
}

QString digestOfConfigureInputs(const QString &folder, const Version &version)
{
    const QStringList inputs{"configure", "configure.py", "third_party/gpus/find_cuda_config.py",
                             "tools/bazel.rc.template", "util/python/python_config.sh"};
    // What configure rewrites in place is an input too.
    return shortHash(mapped(inputs + upstream().needsOf(version).configureWrites,
                            [&](const QString &name) { return readTextIfAny(folder + u'/' + name); }));
}

} // namespace

std::optional<Checkout> examineCheckout(const QString &folder)
{
    const Version version = treeVersion(folder);
    if (version.isNull() || !QFile::exists(folder + "/configure"))
        return std::nullopt;

    const QString rc = readTextIfAny(folder + "/.bazelrc");
    // Newer trees define several CUDA configurations; the default one comes first.
    const auto setting = [&](const QString &name) {
        return versionIn(captures(rc, "^[^#\n]*" + name + "=(.*)").value(0));
    };
    const auto lockedPython = [](const QString &path) {
        return versionIn(fileNameOf(path).replace(u'_', u'.'));
    };
    return Checkout{
        .version = version,
        .bazel = versionIn(readTextIfAny(folder + "/.bazelversion").section(u'\n', 0, 0)),
        .python = sortedUnique(mapped(matchingPaths(folder, "requirements_lock_3_*.txt"), lockedPython)),
        .hermeticCuda = setting("HERMETIC_CUDA_VERSION"),
        .hermeticCudnn = setting("HERMETIC_CUDNN_VERSION"),
        .hermeticCudaChoices = redistributedVersions(folder, "CUDA_REDIST_JSON_DICT"),
        .hermeticCudnnChoices = redistributedVersions(folder, "CUDNN_REDIST_JSON_DICT"),
        .hermeticCompiler = rc.contains("USE_HERMETIC_CC_TOOLCHAIN") && rc.contains(":clang_local "),
        .cudaNeedsLocalCompiler = !captures(rc, "^(build|common):cuda +--config=clang_local").isEmpty(),
        .librariesComeFromWheel = !captures(rc, "^(build|common) +--repo_env[= ]USE_PYWRAP_RULES=").isEmpty(),
        .configs = sortedUnique(captures(rc, R"(^(?:build|common):(\w+))")),
        .wheelTarget = !QFile::exists(folder + "/tensorflow/tools/pip_package/build_pip_package.sh"),
        .configureDigest = digestOfConfigureInputs(folder, version),
    };
}

} // namespace tfb

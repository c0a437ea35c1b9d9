#include "source/Dockerfile.h"

namespace tfb {
namespace {

QString layer(const QStringList &commands)
{
    return "RUN " + commands.join(" \\\n && ");
}

QStringList aptInstall(const QStringList &packages, const QStringList &options = {})
{
    return {"apt-get update",
            "DEBIAN_FRONTEND=noninteractive "
                + shellLine(QStringList{"apt-get", "install", "-y", "--no-install-recommends"} + options
                            + packages),
            "rm -rf /var/lib/apt/lists/*"};
}

QString unlessPresent(const QString &file, const QStringList &commands)
{
    return "RUN test -e " + file + " || { \\\n    " + commands.join(" \\\n && ") + "; }";
}

QString mirrorLayer(const QString &aptMirror)
{
    const QString edit = R"(s#https?://(deb|archive)\.(debian\.org/debian|ubuntu\.com/ubuntu)/?( |$)#)"
                         + QString(aptMirror).replace("&", R"(\&)") + R"(\3#)";
    return layer({"find /etc/apt -type f \\( -name '*.list' -o -name '*.sources' \\) -exec sed -E -i "
                  + shellQuoted(edit) + " {} +"});
}

// The signature is still verified. Only the verifier's clock is set back, so certificates are judged by
// today.
QString expiredKeyLayer(const Distribution &system)
{
    const QStringList verifier{"#!/bin/sh", "exec faketime " + system.keyValidOn + R"( gpgv "$@")"};
    return layer(
        aptInstall({"faketime"})
        + QStringList{
            "printf '%s\\n' " + shellLine(verifier) + " > /usr/local/bin/gpgv-then",
            "chmod +x /usr/local/bin/gpgv-then",
            R"(echo 'Apt::Key::gpgvcommand "/usr/local/bin/gpgv-then";' > /etc/apt/apt.conf.d/gpgv-then)",
            "echo " + shellQuoted(system.sourceWithExpiredKey) + " >> /etc/apt/sources.list"});
}

QStringList aptSourceLayers(const Distribution &system, const QString &aptMirror)
{
    QStringList layers;
    if (!system.archivedSources.isEmpty()) {
        layers << layer({"printf '%s\\n' " + shellLine(system.archivedSources) + " > /etc/apt/sources.list",
                         "echo 'Acquire::Check-Valid-Until \"false\";' > /etc/apt/apt.conf.d/archived"});
    }
    if (!aptMirror.isEmpty())
        layers << mirrorLayer(aptMirror);
    if (!system.sourceWithExpiredKey.isEmpty())
        layers << expiredKeyLayer(system);
    // In images from before 2022 these lists name a key that NVIDIA has withdrawn, which fails every update.
    return layers << "RUN rm -f /etc/apt/sources.list.d/cuda*.list /etc/apt/sources.list.d/nvidia-ml.list";
}

QStringList nvidiaSources(const Image &image, const Distribution &system)
{
    QStringList commands;
    for (const QString &folder : system.nvidiaFolders) {
        const QString address =
            "https://developer.download.nvidia.com/compute/" + folder + u'/' + image.architecture;
        const QString name = folder.section(u'/', 0, 0);
        const QString key = name == "cuda" ? "3bf863cc" : "7fa2af80";
        commands << "curl -fsSL " + address + u'/' + key
                        + ".pub | gpg --dearmor > /etc/apt/trusted.gpg.d/nvidia-" + name + ".gpg"
                 << "echo 'deb " + address + " /' > /etc/apt/sources.list.d/nvidia-" + name + ".list";
    }
    return commands;
}

QStringList cudaLayers(const Image &image, const CudaRecipe &recipe, const Distribution &system)
{
    const QString cuda = recipe.cuda.toString();
    const bool backported = recipe.packages.first().endsWith("-backports");
    const QStringList options =
        backported ? QStringList{"-t", recipe.packages.first().section(u'/', 1)} : QStringList();
    QStringList layers{unlessPresent("/usr/local/cuda-" + cuda + "/bin/nvcc",
                                     nvidiaSources(image, system) + aptInstall(recipe.packages, options))};
    // A shorter version is only what NVIDIA's own image has; without that image, cuDNN comes from
    // conda-forge.
    if (image.cudnn.segmentCount() > 2) {
        const QString package = "libcudnn" + QString::number(image.cudnn.majorVersion());
        const QString version = u'=' + image.cudnn.toString() + "-1+cuda" + cuda;
        layers << unlessPresent("/usr/include/cudnn.h",
                                nvidiaSources(image, system)
                                    + aptInstall({package + version, package + "-dev" + version}));
    }
    if (!image.tensorrt.isNull()) {
        const QString version = u'=' + image.tensorrt.toString() + "-1+cuda" + cuda;
        layers << layer(nvidiaSources(image, system)
                        + aptInstall({"libnvinfer" + QString::number(image.tensorrt.majorVersion()) + version,
                                      "libnvinfer-dev" + version}));
    }
    return layers;
}

} // namespace

QString dockerfileFor(const Image &image, const QString &aptMirror)
{
    // The same for every release, and before CUDA, so that images share this layer.
    const QStringList tools{
        "ca-certificates", "curl",     "g++",      "git",     "gnupg",       "make",
        "patch",           "patchelf", "perl",     "python3", "python3-dev", "python3-venv",
        "rsync",           "unzip",    "xz-utils", "zip"};
    const Distribution system = image.distribution.value_or(Distribution());
    QStringList lines{"ARG BASE=" + image.bases.first(), "FROM $BASE", "USER root"};
    lines += aptSourceLayers(system, aptMirror);
    lines << layer(aptInstall(tools + system.packages));
    if (image.recipe)
        lines += cudaLayers(image, *image.recipe, system);
    return lines.join(u'\n') + u'\n';
}

} // namespace tfb

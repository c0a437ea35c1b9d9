#include "source/resolve/Stages.h"

#include "base/Files.h"
#include "source/Dockerfile.h"

namespace tfb {
namespace {

std::optional<Distribution> distributionNamed(const QString &image)
{
    return firstThat(table<Distribution>(), [&](const Distribution &row) { return row.image == image; });
}

// A wheel needs a glibc as new as its builder's, so the base must not be newer than a target.
QString oldEnoughBase(const Situation &situation, const QStringList &bases)
{
    const Version glibc = oldestTargetGlibc(situation);
    return firstThat(bases,
                     [&](const QString &base) {
                         return glibc.isNull()
                                || distributionNamed(base).value_or(Distribution()).glibc <= glibc;
                     })
        .value_or(bases.last());
}

// With no CUDA to suit, an Ubuntu only has to have a compiler that is old enough.
QStringList basesWithoutCuda(const Release &release)
{
    return mapped(filtered(table<Distribution>(),
                           [&](const Distribution &system) {
                               return system.image.startsWith("ubuntu:")
                                      && within(system.gcc, ".." + release.gccRange.section("..", -1));
                           }),
                  &Distribution::image);
}

std::optional<CudaRecipe> findRecipe(const QList<Version> &suitable, const QString &base)
{
    for (const Version &cuda : suitable) {
        for (const CudaRecipe &recipe : table<CudaRecipe>()) {
            if (recipe.cuda == cuda && (base.isEmpty() || recipe.bases.contains(base)))
                return recipe;
        }
    }
    return std::nullopt;
}

Version packagedCudnn(const Situation &situation, const Release &release, const CudaRecipe &recipe)
{
    const Version asked = situation.config.version(key::cudaCudnn);
    const QList<Version> fitting = filtered(recipe.cudnn, [&](const Version &cudnn) {
        return asked.isNull() ? within(cudnn, release.cudnnRange) : agree(asked, cudnn);
    });
    const auto isOfSameMajor = [&](const Version &cudnn) {
        return cudnn.majorVersion() == release.cudnn.majorVersion();
    };
    return firstThat(fitting, [&](const Version &cudnn) { return release.cudnn.isPrefixOf(cudnn); })
        .value_or(firstThat(fitting, isOfSameMajor).value_or(fitting.value(0)));
}

Image generatedImage(const Situation &situation, const Resolved &resolved, const QList<Version> &suitable)
{
    Image image{.generated = true, .architecture = situation.host.cpu.platform().architecture};
    QString base = situation.config.text(key::dockerBaseImage);
    const bool wantsCuda = situation.config.wantsCuda();
    if (wantsCuda && !resolved.cudaIsHermetic())
        image.recipe = findRecipe(suitable, base);
    if (base.isEmpty()) {
        const QStringList recent{"ubuntu:22.04", "ubuntu:20.04"};
        const QStringList plain =
            wantsCuda || resolved.cudaIsHermetic() ? recent : basesWithoutCuda(resolved.release);
        base = oldEnoughBase(situation, image.recipe ? image.recipe->bases : plain);
        if (image.recipe && !image.recipe->nvidiaTag.isEmpty())
            image.bases << "nvidia/cuda:" + image.recipe->nvidiaTag + u'-' + QString(base).remove(u':');
    }
    image.bases << base;
    image.distribution = distributionNamed(base);
    if (image.recipe && resolved.has(trait::needsCudaLibraries))
        image.cudnn = packagedCudnn(situation, resolved.release, *image.recipe);
    if (image.recipe && situation.config.isOn(key::cudaTensorrt) == true) {
        const Version asked = situation.config.version(key::cudaTensorrt);
        image.tensorrt =
            filtered(image.recipe->tensorrt, [&](const Version &one) { return agree(asked, one); }).value(0);
    }
    const QString dockerfile = dockerfileFor(image, situation.config.text(key::dockerAptMirror));
    image.name =
        "tfbuilder-toolchain:" + shortHash(image.bases + QStringList{dockerfile, situation.folders.id()});
    return image;
}

// Of an image that is not ours, nothing is known but that it should have a toolkit.
Machine predictedBuilder(const Image &image, const Version &cuda)
{
    Machine builder;
    if (!image.distribution) {
        builder.toolkits = QList{Toolkit{.path = "/usr/local/cuda", .version = cuda, .canBuild = true}};
        return builder;
    }
    const Distribution &system = *image.distribution;
    builder.glibc = system.glibc;
    builder.compilers =
        QList{Compiler{"/usr/bin/gcc-" + QString::number(system.gcc.majorVersion()), system.gcc}};
    builder.pythons = QList{Python{"/usr/bin/python3", system.python}};
    builder.toolkits = QList<Toolkit>();
    builder.tensorrt = QList<Installed>();
    if (image.recipe) {
        const bool debians = image.recipe->packages.first().startsWith("nvidia-cuda-toolkit");
        builder.toolkits->append(
            {.path = debians ? "/usr" : "/usr/local/cuda-" + image.recipe->cuda.toString(),
             .version = image.recipe->cuda,
             .canBuild = true,
             .layout = debians ? Layout::Distribution : Layout::Nvidia});
    }
    if (!image.tensorrt.isNull())
        builder.tensorrt->append({"/usr", image.tensorrt});
    if (!image.cudnn.isNull())
        builder.cudnn = QList{Installed{"/usr", truncated(image.cudnn, 3)}};
    return builder;
}

} // namespace

void resolveImage(const Situation &situation, Resolved &resolved)
{
    const QList<Version> suitable = suitableCudaVersions(situation, resolved.release);
    resolved.image = situation.config.has(key::dockerImage)
                         ? Image{.name = situation.config.text(key::dockerImage)}
                         : generatedImage(situation, resolved, suitable);
    resolved.builderIsPredicted = !situation.image;
    resolved.builder = situation.image.value_or(predictedBuilder(resolved.image, suitable.first()));

    for (const Key &key : QList<Key>{key::dockerImage, key::dockerBaseImage, key::dockerHost,
                                     key::dockerNetwork, key::dockerAptMirror, key::dockerShmSize})
        resolved.choices[key] = {};
    if (resolved.image.generated)
        resolved.choices[key::dockerBaseImage] = {
            .value = resolved.image.bases.first(),
            .reason = Tr::tr("It suits this CUDA, and its C library is not newer than it need be.")};
}

} // namespace tfb

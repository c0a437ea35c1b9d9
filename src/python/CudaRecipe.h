#pragma once

#include "machine/Machine.h"
#include "wheels/Library.h"

namespace tfb {

/// Where to get the CUDA that a wheel was built against. The versions in its extra "and-cuda" are those of
/// the official build, whatever was built.
struct RuntimeRecipe
{
    QString keptFolder;        ///< what was kept from the build
    QStringList pipPackages;   ///< NVIDIA's own
    QStringList condaPackages; ///< conda-forge's

    bool isEmpty() const { return keptFolder.isEmpty() && pipPackages.isEmpty() && condaPackages.isEmpty(); }
    /// Equal for two recipes that give the same files.
    QString key() const;
};

/// Empty for a wheel without TensorFlow or CUDA, and where that CUDA is nowhere to be had.
RuntimeRecipe runtimeRecipeFor(const Artifact &wheel, const Machine &host);

} // namespace tfb

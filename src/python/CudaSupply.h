#pragma once

// An environment gets its CUDA as a distribution of its own, in one private folder, so that it neither
// disturbs the NVIDIA packages of PyTorch or JAX there nor depends on our caches. A hook, which comes and
// goes with TensorFlow, loads it.

#include "python/CudaRecipe.h"
#include "python/Distributions.h"
#include "python/Installer.h"
#include "python/Transaction.h"

namespace tfb {

constexpr auto cudaDistribution = "tfbuilder-cuda";

/// Whether the environment already has what the recipe would give.
bool holdsRuntime(const Environment &environment, const RuntimeRecipe &recipe);

struct CudaSupplier
{
    const Environment &environment;
    const Transaction &transaction;
    const Installer &installer;
    const Machine &host;
    const Folders &folders;
    const OutputSink &onOutput;

    /// Blocks; throws Error.
    void stageRuntime(const RuntimeRecipe &recipe, const Version &cuda) const;
    /// Adds to the staged TensorFlow what leads it to the runtime.
    void stageHook(const PythonDistribution &tensorflow, const Version &cuda) const;
};

} // namespace tfb

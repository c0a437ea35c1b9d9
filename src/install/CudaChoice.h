#pragma once

#include "base/Process.h"
#include "machine/Machine.h"
#include "wheels/Library.h"

namespace tfb {

/// One of NVIDIA's own distributions.
struct CudaPackage
{
    QString name;
    QString range;     ///< what will run
    QString preferred; ///< inside that: what the wheel was tried with, or what the driver was made for
};

/// The CUDA for one wheel on one machine, and where to get it.
struct CudaChoice
{
    Version version;             ///< the least that will do; null if there is nothing to supply
    QList<CudaPackage> packages; ///< installed like any other

    // What PyPI lacks goes into a private folder.
    QString keptFolder; ///< from the wheel's build
    QStringList condaPackages;
    QStringList privatePackages;

    Findings obstacles; ///< why the machine cannot run it

    bool isEmpty() const { return version.isNull(); }
    /// What is installed already stays if it will run. `isLenient` gives up all preferences.
    QStringList requirements(const Variables &installed, bool isLenient) const;
};

/// Empty for a wheel without TensorFlow or CUDA, and where that CUDA is nowhere to be had.
CudaChoice chooseCuda(const Artifact &wheel, const Machine &machine, const Variables &installed = {});

/// The least toolkit of the wheel's major version that serves both it and the GPUs.
Version leastCudaFor(const Version &built, const QList<Version> &capabilities);

} // namespace tfb

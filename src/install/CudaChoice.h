#pragma once

#include "base/Process.h"
#include "machine/Machine.h"
#include "wheels/Library.h"

namespace tfb {

/// One of NVIDIA's own distributions.
struct CudaPackage
{
    QString part; ///< in our table; empty for one that only the wheel names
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

/// The first toolkit on PyPI whose ptxas reads the PTX of `built`, knows the GPUs, and has no known fault.
Version assemblerFor(const Version &built, const QList<Version> &capabilities);

/// An error if the machine's driver cannot run that toolkit's code on its GPUs.
Findings driverObstacles(const Version &cuda, const Machine &machine);

} // namespace tfb

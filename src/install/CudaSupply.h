#pragma once

#include "install/CudaChoice.h"
#include "python/Installer.h"

namespace tfb {

/// Leads a staged TensorFlow to its CUDA. All that this adds belongs to TensorFlow, and is uninstalled with
/// it: links beside its own libraries, a private folder, and a hook that acts when TensorFlow is imported.
struct CudaSupplier
{
    const Environment &environment;
    const Transaction &transaction;
    const Installer &installer;
    const Workplace &workplace;
    const CudaChoice &choice;
    const PythonDistribution &tensorflow;

    /// Stages what PyPI lacks. Blocks; throws Error.
    void stagePrivateParts() const;
    /// `distributions`: all that the environment will have, staged or not.
    void connect(const Distributions &distributions) const;
};

/// The hook, by the names that its files have in site-packages.
QMap<QString, QByteArray> cudaHookFiles();

} // namespace tfb

#pragma once

#include "base/Version.h"

#include <QStringList>

#include <optional>

namespace tfb {

/// What a source tree says of itself. It overrules the tables.
struct Checkout
{
    Version version;
    Version bazel;         ///< from .bazelversion
    QList<Version> python; ///< those with a lock file
    Version hermeticCuda;  ///< the default; null if CUDA is not downloaded
    Version hermeticCudnn;
    QList<Version> hermeticCudaChoices; ///< where the list is in the tree
    QList<Version> hermeticCudnnChoices;
    bool hermeticCompiler = false;
    bool cudaNeedsLocalCompiler = false;
    bool librariesComeFromWheel = false;
    QStringList configs; ///< that its .bazelrc defines
    bool wheelTarget = false;
    QString configureDigest; ///< changes when configure must run again
};

/// Nothing if the folder is not a TensorFlow source tree.
std::optional<Checkout> examineCheckout(const QString &folder);

} // namespace tfb

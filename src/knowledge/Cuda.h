#pragma once

#include "knowledge/Table.h"

namespace tfb {

struct CudaRelease
{
    static constexpr auto file = "cuda";

    Version version;
    Version driver;       ///< shipped with it; an older one cannot compile its PTX
    Version lowestDriver; ///< that runs it at all
    Version maxGcc;
    QString cudnnRange;
    Version cudnn;             ///< is reported to work with it, where the oldest of the range is not
    bool onCondaForge = false; ///< with every part that TensorFlow needs

    static void describe(auto &self, auto &&field)
    {
        field("version", self.version);
        field("driver", self.driver);
        field("lowestDriver", self.lowestDriver);
        field("maxGcc", self.maxGcc);
        field("cudnnRange", self.cudnnRange);
        field("cudnn", self.cudnn);
        field("onCondaForge", self.onCondaForge);
    }
};

/// The row of a version; for one that has none, the last row before it (or the first of all).
const CudaRelease &cudaReleaseFor(const Version &version);

/// A compute capability, with the compilers that can make code for it.
struct Architecture
{
    static constexpr auto file = "capabilities";

    Version version;
    QString generation;
    QString cuda;
    QString clang;
    bool common = false; ///< part of the list for a wheel that has no particular GPU in view

    static void describe(auto &self, auto &&field)
    {
        field("version", self.version);
        field("generation", self.generation);
        field("cuda", self.cuda);
        field("clang", self.clang);
        field("common", self.common);
    }
};

QList<Architecture> architecturesOf(const Version &cuda);
/// "6.0 (Pascal), 8.9 (Ada)"
QString withGenerations(const QList<Version> &capabilities);
/// The first toolkit that knows a GPU, or the nearest older GPU that we know.
Version firstCudaFor(const Version &capability);
/// The newest toolkit that a driver was shipped with or after; null for an unknown driver.
Version newestCudaFor(const Version &driver);
/// The oldest driver that runs this toolkit's code on these GPUs.
Version driverNeededFor(const Version &cuda, const QList<Version> &capabilities);
bool canTarget(const Version &cuda, const Version &capability);
bool clangCanTarget(const Version &clang, const Version &capability);

/// Up to 1.13 TensorFlow takes every library to carry the toolkit's version, which ended with CUDA 10.1.
/// The names that it then asks for, each with the real one.
QMap<QString, QString> renamedLibraries(const Version &cuda);

/// For drivers that cannot report it. Null if the name is unknown or stands for several chips.
Version capabilityOfGpuNamed(const QString &name);

} // namespace tfb

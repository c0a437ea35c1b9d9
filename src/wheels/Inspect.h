#pragma once

#include "base/Json.h"

namespace tfb {

/// What a wheel holds. A null version is unknown.
struct WheelInfo
{
    QString name;
    QString version;
    QStringList tags;
    QStringList requirements;
    QStringList
        capabilities; ///< that all of TensorFlow's kernels have: "sm_86" is machine code, "compute_86" is PTX
    QStringList ncclCapabilities; ///< the same for NCCL, if that is built in
    Version cuda;
    Version cudnn;
    Version glibc;
    Version libstdcxx;
    std::optional<QStringList> cpu; ///< instruction sets, which only a build record tells
    QStringList neededLibraries;    ///< from outside the wheel
    bool holdsTensorFlow = false;   ///< whatever it is called

    static void describe(auto &self, auto &&field)
    {
        field("name", self.name);
        field("version", self.version);
        field("tags", self.tags);
        field("requirements", self.requirements);
        field("capabilities", self.capabilities);
        field("ncclCapabilities", self.ncclCapabilities);
        field("cuda", self.cuda);
        field("cudnn", self.cudnn);
        field("glibc", self.glibc);
        field("libstdcxx", self.libstdcxx);
        field("cpu", self.cpu);
        field("neededLibraries", self.neededLibraries);
        field("holdsTensorFlow", self.holdsTensorFlow);
    }

    bool isRehearsal() const { return name == "tfbuilder_rehearsal"; }
    /// The file name that installers expect.
    QString properFileName() const;
};

/// Runs none of the wheel's code. Its binaries pass through `scratchFolder`. Blocks; throws InputError.
WheelInfo inspectWheel(const QString &path, const QString &scratchFolder);

/// The values of one header in a file such as METADATA.
QStringList headerValues(const QString &text, const QString &name);

/// 3.12 for "cp312"; null if any will do.
Version pythonOfTag(const QString &interpreter);

/// A distribution's name as installers compare it.
QString normalisedName(const QString &name);

} // namespace tfb

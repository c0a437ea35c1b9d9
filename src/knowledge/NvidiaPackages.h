#pragma once

#include "knowledge/Traits.h"

namespace tfb {

/// A part of CUDA as NVIDIA publishes it on PyPI.
struct NvidiaPackage
{
    static constexpr auto file = "nvidia-packages";

    QString name;
    QString cuda;            ///< the toolkits that have it
    QString library;         ///< that TensorFlow itself loads from it, by name
    bool isApart = false;    ///< not part of the toolkit
    bool isOptional = false; ///< only the profiler or several GPUs need it
    QStringList needs;
    /// The first of its versions for each toolkit. Without any, it is numbered like the toolkit.
    QMap<QString, Version> versions;

    static void describe(auto &self, auto &&field)
    {
        field("name", self.name);
        field("cuda", self.cuda);
        field("library", self.library);
        field("isApart", self.isApart);
        field("isOptional", self.isOptional);
        field("needs", self.needs);
        field("versions", self.versions);
    }

    /// Below site-packages.
    QString libraryFolderFor(const Version &toolkit) const
    {
        const bool hasOwn = isApart || hasTrait(toolkit, trait::cudaPackagesHaveSuffix);
        return "nvidia/"
               + (hasOwn ? QString(name).replace(u'-', u'_') : "cu" + QString::number(toolkit.majorVersion()))
               + "/lib";
    }

    QString distributionFor(const Version &toolkit) const
    {
        const bool hasSuffix = isApart || hasTrait(toolkit, trait::cudaPackagesHaveSuffix);
        return "nvidia-" + name + (hasSuffix ? "-cu" + QString::number(toolkit.majorVersion()) : QString());
    }

    Version firstVersionFor(const Version &toolkit) const
    {
        Version first = versions.isEmpty() ? majorMinor(toolkit) : Version();
        for (auto entry = versions.cbegin(); entry != versions.cend(); ++entry) {
            if (versionIn(entry.key()) <= toolkit)
                first = std::max(first, entry.value());
        }
        return first;
    }
};

} // namespace tfb

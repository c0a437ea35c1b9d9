#pragma once

#include "knowledge/Traits.h"

namespace tfb {

/// A part of CUDA as NVIDIA publishes it on PyPI.
struct NvidiaPackage
{
    static constexpr auto file = "nvidia-packages";

    QString name;
    QString cuda;            ///< the toolkits that have it
    bool isAskedFor = false; ///< TensorFlow itself loads it, by name
    bool isApart = false;    ///< not part of the toolkit
    QStringList needs;
    /// The first of its versions for each toolkit. Without any, it is numbered like the toolkit.
    QMap<QString, Version> versions;

    static void describe(auto &self, auto &&field)
    {
        field("name", self.name);
        field("cuda", self.cuda);
        field("isAskedFor", self.isAskedFor);
        field("isApart", self.isApart);
        field("needs", self.needs);
        field("versions", self.versions);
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

#pragma once

// Code asks whether a version has a trait, and the tables say which versions do, and what the trait means.

#include "knowledge/Table.h"

namespace tfb {

/// Of a release: in each profile's traits.json. Upstream's lists them all.
struct ReleaseTrait
{
    const char *name;
};

/// Of a version of the tool that its name starts with: in tool-traits.json.
struct ToolTrait
{
    const char *name;
};

struct TraitRange
{
    static constexpr auto file = "tool-traits";

    QString name;
    std::optional<QString> versions; ///< absent: none

    static void describe(auto &self, auto &&field)
    {
        field("name", self.name);
        field("versions", self.versions);
    }

    bool holds(const Version &version) const { return versions && within(version, *versions); }
};

/// Throws std::logic_error if the rows lack it.
const TraitRange &traitIn(const QList<TraitRange> &rows, const char *name);

inline bool hasTrait(const Version &version, ToolTrait trait)
{
    return traitIn(table<TraitRange>(), trait.name).holds(version);
}

/// The first version that has it.
inline Version firstWith(ToolTrait trait)
{
    return lowerEndOf(traitIn(table<TraitRange>(), trait.name).versions.value_or(QString()));
}

namespace trait {

constexpr ReleaseTrait needsCudaLibraries{"needsCudaLibraries"};
constexpr ReleaseTrait takesAnyBazelInRange{"takesAnyBazelInRange"};
constexpr ReleaseTrait setsNoBazelMaximum{"setsNoBazelMaximum"};
constexpr ReleaseTrait failsWithNewerCompilers{"failsWithNewerCompilers"};
constexpr ReleaseTrait toleratesOtherCudaMinors{"toleratesOtherCudaMinors"};
constexpr ReleaseTrait nvccWrapperImportsPipes{"nvccWrapperImportsPipes"};
constexpr ReleaseTrait asksAboutCudaClang{"asksAboutCudaClang"};
constexpr ReleaseTrait pairsNvccWithClang{"pairsNvccWithClang"};
constexpr ReleaseTrait hasCudaNvccConfig{"hasCudaNvccConfig"};
constexpr ReleaseTrait spellsOutCapabilities{"spellsOutCapabilities"};
constexpr ReleaseTrait hasSpecificCapabilities{"hasSpecificCapabilities"};
constexpr ReleaseTrait hasTensorrt{"hasTensorrt"};
constexpr ReleaseTrait hasNccl{"hasNccl"};
constexpr ReleaseTrait bundlesNccl1{"bundlesNccl1"};
constexpr ReleaseTrait canDropNccl{"canDropNccl"};
constexpr ReleaseTrait loadsNccl{"loadsNccl"};
constexpr ReleaseTrait namesLibrariesAfterToolkit{"namesLibrariesAfterToolkit"};
constexpr ReleaseTrait compilesRuntimeTwice{"compilesRuntimeTwice"};
constexpr ReleaseTrait hasFrameworkLibrary{"hasFrameworkLibrary"};
constexpr ReleaseTrait gathersHeaders{"gathersHeaders"};
constexpr ReleaseTrait namesWheelTensorflowGpu{"namesWheelTensorflowGpu"};
constexpr ReleaseTrait takesAnyWheelName{"takesAnyWheelName"};
constexpr ReleaseTrait isMadeWithClang{"isMadeWithClang"};
constexpr ReleaseTrait usesOldAbi{"usesOldAbi"};
constexpr ReleaseTrait needsInstalledNccl{"needsInstalledNccl"};
constexpr ReleaseTrait hasConfigForCudaMajor{"hasConfigForCudaMajor"};
constexpr ReleaseTrait officialWheelNeedsAvx{"officialWheelNeedsAvx"};

constexpr ToolTrait bazelTakesRepoEnv{"bazelTakesRepoEnv"};
constexpr ToolTrait bazelTakesHostCxxopt{"bazelTakesHostCxxopt"};
constexpr ToolTrait bazelCanShareHostConfiguration{"bazelCanShareHostConfiguration"};
constexpr ToolTrait bazelWorksRemotely{"bazelWorksRemotely"};
constexpr ToolTrait bazelHasCredentialHelper{"bazelHasCredentialHelper"};
constexpr ToolTrait bazelCredentialHelperIsStable{"bazelCredentialHelperIsStable"};
constexpr ToolTrait bazelRewritesAddresses{"bazelRewritesAddresses"};
constexpr ToolTrait bazelTakesDistdir{"bazelTakesDistdir"};
constexpr ToolTrait cudaSuitsUpstreamsClang{"cudaSuitsUpstreamsClang"};
constexpr ToolTrait cudnnIsOnlyOnPyPI{"cudnnIsOnlyOnPyPI"};
constexpr ToolTrait cudaRuntimeIsOnCondaForge{"cudaRuntimeIsOnCondaForge"};
constexpr ToolTrait cudaIsSplitOnCondaForge{"cudaIsSplitOnCondaForge"};
constexpr ToolTrait cudaIsOnPyPI{"cudaIsOnPyPI"};
constexpr ToolTrait cudaPtxasIsOnPyPI{"cudaPtxasIsOnPyPI"};
constexpr ToolTrait cudaKeepsCublasOutside{"cudaKeepsCublasOutside"};
constexpr ToolTrait cudaLibrariesHaveOwnVersions{"cudaLibrariesHaveOwnVersions"};
constexpr ToolTrait cudaMinorsShareLibraries{"cudaMinorsShareLibraries"};
constexpr ToolTrait cudaNeedsNvmlHeader{"cudaNeedsNvmlHeader"};
constexpr ToolTrait cudaTakesLaterMinors{"cudaTakesLaterMinors"};
constexpr ToolTrait cudaPackagesHaveSuffix{"cudaPackagesHaveSuffix"};
constexpr ToolTrait cudaMissesNvrtcBuiltins{"cudaMissesNvrtcBuiltins"};
constexpr ToolTrait cudnnDroppedOldGpus{"cudnnDroppedOldGpus"};
constexpr ToolTrait cudaServesLaterGpus{"cudaServesLaterGpus"};
constexpr ToolTrait cudaNvFatbinChoosesPacking{"cudaNvFatbinChoosesPacking"};
constexpr ToolTrait cudaPtxasIsSound{"cudaPtxasIsSound"};
constexpr ToolTrait cudnnIsOnCondaForge{"cudnnIsOnCondaForge"};
constexpr ToolTrait cudnnIsOnPyPI{"cudnnIsOnPyPI"};
constexpr ToolTrait ncclCanBeLinked{"ncclCanBeLinked"};
constexpr ToolTrait clangNeedsOlderLibstdcxx{"clangNeedsOlderLibstdcxx"};
constexpr ToolTrait gccHasLibstdcxxTooNewForOldClang{"gccHasLibstdcxxTooNewForOldClang"};
constexpr ToolTrait gccLibraryIsNewerThanManySystems{"gccLibraryIsNewerThanManySystems"};
constexpr ToolTrait pythonCanRunBuilds{"pythonCanRunBuilds"};
constexpr ToolTrait pythonHasPipes{"pythonHasPipes"};
constexpr ToolTrait pythonSuitsUv{"pythonSuitsUv"};
constexpr ToolTrait pythonHasRecentPip{"pythonHasRecentPip"};
constexpr ToolTrait gpuRunsXla{"gpuRunsXla"};
constexpr ToolTrait gpuHasSpecificCode{"gpuHasSpecificCode"};
constexpr ToolTrait gpuWasDroppedByCudnn{"gpuWasDroppedByCudnn"};

} // namespace trait
} // namespace tfb

#pragma once

#include "knowledge/Images.h"
#include "knowledge/Platform.h"
#include "knowledge/Profile.h"
#include "run/Plan.h"
#include "source/Situation.h"

namespace tfb {

/// Where a tool or library comes from.
enum class Origin : quint8 {
    Unused,
    Missing,   ///< needed, but not to be had
    Installed, ///< on the builder
    Conda,     ///< from conda-forge, into our tools folder
    PyPI,      ///< from NVIDIA's package there, into our tools folder
    Download,  ///< from its makers, into our tools folder
    UserFile,  ///< from a file of the user's
    Bazel,     ///< downloaded by Bazel
};

struct Tool
{
    Origin origin = Origin::Unused;
    Version version;
    QString path;         ///< on the builder: the program, or the root of a library
    QString folder;       ///< of a private copy
    QStringList packages; ///< of conda-forge or PyPI

    /// Whether the builder will have its files before Bazel starts.
    bool isLocal() const { return origin != Origin::Unused && origin != Origin::Bazel; }
};

struct Source
{
    enum Kind : quint8 { Git, Local, BuiltIn };

    Kind kind = Git;
    QString location; ///< repository or folder
    QString ref;
    QString commit; ///< overrules the ref, and a local checkout's working files
};

struct Image
{
    QString name;
    bool generated = false;
    QString architecture;
    QStringList bases; ///< the first that can be had is used
    std::optional<Distribution> distribution;
    std::optional<CudaRecipe> recipe;
    Version cudnn; ///< the recipe's package to install
    Version tensorrt;
};

/// NVIDIA's parts of a build, and the GPUs that it compiles for.
struct CudaStack
{
    Tool toolkit;
    Layout layout = Layout::Nvidia;
    Tool cudnn;
    Tool tensorrt;
    Tool nccl;
    QString unpackedFiles; ///< the folder of the configuration's files
    QList<Capability> capabilities;
    bool clangCompilesDeviceCode = false;
};

/// A configuration with nothing left automatic.
struct Resolved
{
    /// The profile of the configured source. Its tables choose the tools and the answers to configure.
    const Profile *profile = &upstream();
    /// The profile of the tree that is compiled. It differs only when the rehearsal stands in for a release.
    const Profile *project = profile;
    Version version; ///< of the release
    Release release;
    Era era;
    Needs needs;
    Source source;

    Backend backend = Backend::Native;
    QString backendReason; ///< if it was not the user who chose it
    Platform platform;
    Image image;
    Machine builder;
    bool builderIsPredicted = false;
    QString workFolder; ///< as the builder sees it

    std::optional<CudaStack> cuda; ///< absent from a build for the CPU alone

    Tool compiler;
    CompilerKind compilerKind = CompilerKind::Gcc;
    Tool cxxLibrary;              ///< that a compiler from conda-forge links against
    std::optional<bool> cxx11Abi; ///< absent: the compiler's own default
    QStringList cpu;              ///< instruction sets, or "native"

    Version pythonVersion; ///< that the wheel is for
    Tool python;           ///< that runs configure
    QString pythonFolder;  ///< the build environment, where the release needs one
    Tool bazel;
    Tool jdk;
    QStringList missingHelpers;
    Tool helpers; ///< holds those
    Tool condaClient;

    QList<std::pair<Feature, bool>> features;
    QList<Mend> mends;
    QStringList outputs;
    QString wheelName;
    int cores = 0; ///< of the builder, if known
    int jobs = 1;
    qint64 memoryMiB = 0;

    QMap<Key, Choice> choices; ///< a key that is absent does not apply to this release

    bool has(ReleaseTrait trait) const { return profile->has(trait, version); }
    bool buildsStandIn() const { return project != profile; }
    bool cudaIsHermetic() const { return era.cudaSearch == CudaSearch::Hermetic; }
    /// Null in a build for the CPU alone.
    Version cudaVersion() const { return cuda ? cuda->toolkit.version : Version(); }
    QString toolsFolder() const { return workFolder + "/tools"; }
    /// That the wheel will use, with "native" spelled out.
    QStringList instructionSets() const;
    /// The versions chosen so far.
    Pairing pairing() const;
    /// Those that come from conda-forge.
    QList<Tool> condaTools() const;
};

Resolved resolve(const Situation &situation);

/// For the release with just these tools.
Evidence evidenceOf(const Resolved &resolved);

const Profile &profileOf(const Config &config);

/// The newest release that suits the configuration's other choices and the targets.
const Release &newestFittingRelease(const Situation &situation);

} // namespace tfb

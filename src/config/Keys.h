#pragma once

#include <QJsonValue>
#include <QMap>
#include <QStringList>

namespace tfb {

/// What a key's value looks like.
enum class Form : quint8 {
    Text,
    Texts,
    File,
    Files,
    Folder,
    Version,
    Release, ///< a version, "latest", or the name of a profile
    Capabilities,
    Cpu,
    Switch,
    SwitchOrVersion,
    Count,
    OneOf,
    SomeOf,
    Features,
    Variables,
};

/// One key of the configuration file. Code names one by a constant below, so a typo does not compile.
struct Key
{
    const char *dotted = ""; ///< as in "cuda.version"
    Form form = Form::Text;

    QString name() const { return dotted; }
    QString section() const { return name().section(u'.', 0, 0); }

    friend bool operator==(const Key &left, const Key &right)
    {
        return qstrcmp(left.dotted, right.dotted) == 0;
    }
    friend bool operator<(const Key &left, const Key &right)
    {
        return qstrcmp(left.dotted, right.dotted) < 0;
    }
};

/// Its form is part of its type, so that a folder cannot be read as a version.
template <Form OwnForm>
struct TypedKey : Key
{
    constexpr explicit TypedKey(const char *name)
        : Key{.dotted = name, .form = OwnForm}
    {
    }
};

namespace key {
constexpr TypedKey<Form::Text> name("name");
constexpr TypedKey<Form::OneOf> method("method");
constexpr TypedKey<Form::Release> tensorflowVersion("tensorflow.version");
constexpr TypedKey<Form::Text> tensorflowRef("tensorflow.ref");
constexpr TypedKey<Form::Text> tensorflowRepository("tensorflow.repository");
constexpr TypedKey<Form::Folder> tensorflowPath("tensorflow.path");
constexpr TypedKey<Form::Text> tensorflowCommit("tensorflow.commit");
constexpr TypedKey<Form::Files> tensorflowPatches("tensorflow.patches");
constexpr TypedKey<Form::Text> tensorflowWheel("tensorflow.wheel");
constexpr TypedKey<Form::Texts> targets("targets");
constexpr TypedKey<Form::OneOf> backend("backend");
constexpr TypedKey<Form::Version> pythonVersion("python.version");
constexpr TypedKey<Form::File> pythonPath("python.path");
constexpr TypedKey<Form::Switch> cudaEnabled("cuda.enabled");
constexpr TypedKey<Form::Version> cudaVersion("cuda.version");
constexpr TypedKey<Form::Folder> cudaPath("cuda.path");
constexpr TypedKey<Form::Version> cudaCudnn("cuda.cudnn");
constexpr TypedKey<Form::Folder> cudaCudnnPath("cuda.cudnnPath");
constexpr TypedKey<Form::Capabilities> cudaCapabilities("cuda.capabilities");
constexpr TypedKey<Form::SwitchOrVersion> cudaTensorrt("cuda.tensorrt");
constexpr TypedKey<Form::SwitchOrVersion> cudaNccl("cuda.nccl");
constexpr TypedKey<Form::OneOf> compilerKind("compiler.kind");
constexpr TypedKey<Form::Version> compilerVersion("compiler.version");
constexpr TypedKey<Form::File> compilerPath("compiler.path");
constexpr TypedKey<Form::OneOf> compilerDevice("compiler.device");
constexpr TypedKey<Form::Cpu> compilerCpu("compiler.cpu");
constexpr TypedKey<Form::Switch> compilerCxx11Abi("compiler.cxx11Abi");
constexpr TypedKey<Form::Features> features("features");
constexpr TypedKey<Form::Version> bazelVersion("bazel.version");
constexpr TypedKey<Form::File> bazelPath("bazel.path");
constexpr TypedKey<Form::Switch> bazelAllowUnchecked("bazel.allowUnchecked");
constexpr TypedKey<Form::Texts> bazelArgs("bazel.args");
constexpr TypedKey<Form::Text> bazelRemoteCache("bazel.remoteCache");
constexpr TypedKey<Form::Switch> bazelRemoteUpload("bazel.remoteUpload");
constexpr TypedKey<Form::Text> bazelRemoteExecutor("bazel.remoteExecutor");
constexpr TypedKey<Form::Count> resourcesJobs("resources.jobs");
constexpr TypedKey<Form::Count> resourcesMemoryMiB("resources.memoryMiB");
constexpr TypedKey<Form::Text> dockerImage("docker.image");
constexpr TypedKey<Form::Text> dockerBaseImage("docker.baseImage");
constexpr TypedKey<Form::Text> dockerHost("docker.host");
constexpr TypedKey<Form::Text> dockerNetwork("docker.network");
constexpr TypedKey<Form::Text> dockerAptMirror("docker.aptMirror");
constexpr TypedKey<Form::Text> dockerShmSize("docker.shmSize");
constexpr TypedKey<Form::Files> files("files");
constexpr TypedKey<Form::Variables> environment("environment");
constexpr TypedKey<Form::SomeOf> outputs("outputs");
constexpr TypedKey<Form::Text> wheelName("wheelName");
} // namespace key

/// Null stands for automatic.
using Settings = QMap<Key, QJsonValue>;

/// What the parser and the editor know about a key.
struct KeyInfo : Key
{
    QString label;
    QString help;
    QStringList options; ///< for OneOf, SomeOf and Cpu
    QString pattern;     ///< that a text must match
};

/// In the editor's order.
const QList<KeyInfo> &configKeys();
const KeyInfo &infoOf(Key key);
/// For a name that the user wrote.
std::optional<KeyInfo> keyNamed(const QString &name);

} // namespace tfb

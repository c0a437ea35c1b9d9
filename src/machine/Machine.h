#pragma once

// What was detected, as plain values. An empty optional or a null version is unknown, not missing.

#include "base/Finding.h"
#include "base/Json.h"
#include "knowledge/Platform.h"

namespace tfb {

struct Gpu
{
    QString name;
    std::optional<qint64> memoryMiB;
    Version capability;

    /// For a sentence. A machine's file may be written by hand.
    QString label() const;

    static void describe(auto &self, auto &&field)
    {
        field("name", self.name);
        field("memoryMiB", self.memoryMiB);
        field("capability", self.capability);
    }
};

struct Driver
{
    QString label; ///< with its leading zeros, as in 580.178.04

    Version version() const { return versionIn(label); }

    static void describe(auto &self, auto &&field) { field("version", self.label); }
};

/// How a toolkit's files are spread below its path.
enum class Layout : quint8 { Nvidia, Distribution, Conda, Pip };

inline QStringList namesOf(Layout)
{
    return {"nvidia", "distribution", "conda", "pip"};
}

struct Toolkit
{
    QString path;
    Version version;
    bool canBuild = false; ///< has a compiler and headers, unlike a runtime
    Layout layout = Layout::Nvidia;
    QStringList lacks; ///< files that TensorFlow needs beyond the compiler

    static void describe(auto &self, auto &&field)
    {
        field("path", self.path);
        field("version", self.version);
        field("canBuild", self.canBuild);
        field("layout", self.layout);
        field("lacks", self.lacks);
    }
};

/// A program, or the root of a library that has its headers.
struct Installed
{
    QString path;
    Version version;

    static void describe(auto &self, auto &&field)
    {
        field("path", self.path);
        field("version", self.version);
    }
};

enum class CompilerKind : quint8 { Gcc, Clang };

inline QStringList namesOf(CompilerKind)
{
    return {"gcc", "clang"};
}

struct Compiler
{
    QString path;
    Version version;
    CompilerKind kind = CompilerKind::Gcc;
    bool compilesCxx = true;

    static void describe(auto &self, auto &&field)
    {
        field("path", self.path);
        field("version", self.version);
        field("kind", self.kind);
        field("compilesCxx", self.compilesCxx);
    }
};

struct Python
{
    QString path;
    Version version;
    bool hasHeaders = true;
    bool makesVenvs = true;

    static void describe(auto &self, auto &&field)
    {
        field("path", self.path);
        field("version", self.version);
        field("hasHeaders", self.hasHeaders);
        field("makesVenvs", self.makesVenvs);
    }
};

struct Cpu
{
    QString model;
    int cores = 0;
    std::optional<QStringList> flags; ///< as /proc/cpuinfo spells them

    QString architecture;

    /// The usual one, unless something says otherwise.
    Platform platform() const;
    /// Known to lack the instruction set, as compilers spell it.
    bool lacks(const QString &instructions) const;

    static void describe(auto &self, auto &&field)
    {
        field("model", self.model);
        field("cores", self.cores);
        field("flags", self.flags);
        field("architecture", self.architecture);
    }
};

struct Engine
{
    bool usable = false;
    Version version;
    int cores = 0;
    qint64 memoryMiB = 0;
    std::optional<Finding> problem;

    static void describe(auto &self, auto &&field)
    {
        field("usable", self.usable);
        field("version", self.version);
        field("cores", self.cores);
        field("memoryMiB", self.memoryMiB);
        field("problem", self.problem);
    }
};

/// Where TF Builder was started.
struct LoginSession
{
    static constexpr auto windowsDrive = "/mnt/c";

    bool endsItsProcesses = false; ///< when it closes, however they were detached
    bool lingers = false;          ///< the user's own systemd outlives it
    bool isWsl = false;
    std::optional<qint64> windowsFreeMiB;

    static void describe(auto &self, auto &&field)
    {
        field("endsItsProcesses", self.endsItsProcesses);
        field("lingers", self.lingers);
        field("isWsl", self.isWsl);
        field("windowsFreeMiB", self.windowsFreeMiB);
    }
};

struct Machine
{
    std::optional<QList<Gpu>> gpus;
    Driver driver;
    std::optional<QList<Toolkit>> toolkits;
    std::optional<QList<Installed>> cudnn;
    std::optional<QList<Installed>> tensorrt;
    std::optional<QList<Installed>> nccl;
    std::optional<QList<Compiler>> compilers;
    std::optional<QList<Installed>> bazel;
    std::optional<QList<Python>> pythons;
    std::optional<QMap<QString, QString>> programs; ///< helpers such as rsync and conda, by name
    std::optional<Engine> docker;
    std::optional<LoginSession> session;
    Cpu cpu;
    std::optional<qint64> memoryMiB; ///< the lower of the machine's memory and its cgroup's limit
    std::optional<qint64> freeDiskMiB;
    Version glibc;
    QMap<QString, QString> realPaths; ///< of the existing folders that a configuration names
    Findings findings;

    static void describe(auto &self, auto &&field)
    {
        field("gpus", self.gpus);
        field("driver", self.driver);
        field("toolkits", self.toolkits);
        field("cudnn", self.cudnn);
        field("tensorrt", self.tensorrt);
        field("nccl", self.nccl);
        field("compilers", self.compilers);
        field("bazel", self.bazel);
        field("pythons", self.pythons);
        field("programs", self.programs);
        field("docker", self.docker);
        field("session", self.session);
        field("cpu", self.cpu);
        field("memoryMiB", self.memoryMiB);
        field("freeDiskMiB", self.freeDiskMiB);
        field("glibc", self.glibc);
        field("realPaths", self.realPaths);
        field("findings", self.findings);
    }

    /// Takes over all that the other knows.
    void learn(const Machine &other);

    /// Known to have none.
    bool hasNoGpu() const { return gpus && gpus->isEmpty(); }
    /// Of the GPUs for which it is known, in order and each once.
    QList<Version> capabilities() const;
    QString realPath(const QString &path) const { return realPaths.value(path, path); }
    /// The path of a helper; empty if it is missing or unknown.
    QString program(const QString &name) const;
    /// micromamba, mamba or conda; empty if there is none.
    QString condaClient() const;
};

/// The items of a list that may be unknown.
template <class T>
QList<T> known(const std::optional<QList<T>> &items)
{
    return items.value_or(QList<T>());
}

/// What a build may use of so much memory, with some left for the desktop. Zero is unknown.
qint64 spareMemoryMiB(qint64 memoryMiB);

/// Reads the output of `detect --json`.
Machine readMachineFile(const QString &path);

} // namespace tfb

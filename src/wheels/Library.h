#pragma once

#include "base/Finding.h"
#include "base/Folders.h"
#include "wheels/Inspect.h"
#include "wheels/Provenance.h"

namespace tfb {

/// A wheel, or an archive of the C or C++ library.
struct Artifact
{
    QString path;
    QString sha256;
    qint64 size = 0;
    QDateTime added;
    QString configName;
    QString method;     ///< by which it was made or fetched here; empty if there is no record
    int inspection = 0; ///< how much the inspector knew that filled in `info`
    WheelInfo info;     ///< of an archive, only the name and version
    QString note;
    QString runtimeFolder; ///< the parts of CUDA that were kept from its build, if any

    static void describe(auto &self, auto &&field)
    {
        field("path", self.path);
        field("sha256", self.sha256);
        field("size", self.size);
        field("added", self.added);
        field("configName", self.configName);
        field("method", self.method);
        field("inspection", self.inspection);
        field("note", self.note);
        field("runtimeFolder", self.runtimeFolder);
        WheelInfo::describe(self.info, field);
    }

    bool isWheel() const { return path.endsWith(".whl"); }
    bool isOfficial() const { return method == "official"; }
};

/// What builds made and users added, each stored once under its content hash. All of it blocks.
class Library
{
public:
    struct Contents
    {
        QList<Artifact> artifacts; ///< newest first
        Findings problems;
    };

    explicit Library(const Folders &folders);

    Contents list() const;
    /// By the start of its hash. A wheel that an earlier release inspected is first inspected again.
    Artifact find(const QString &hashPrefix) const;
    /// Nothing if there is no record.
    std::optional<Provenance> provenance(const Artifact &artifact) const;
    /// Inspects a file without adding it.
    Artifact describe(const QString &path) const;

    /// Without a provenance, it takes the record that was exported with the file. Adding a wheel again mends
    /// a damaged copy.
    Artifact addWheel(const QString &path, const std::optional<Provenance> &provenance = {}) const;
    /// The same for a wheel whose maker knows what it holds.
    Artifact addInspected(const QString &path, const WheelInfo &info,
                          const std::optional<Provenance> &provenance) const;
    /// Takes the archive's name and version from its file name.
    Artifact addArchive(const QString &path, const Provenance &provenance) const;
    Artifact annotate(const Artifact &artifact, const QString &note) const;
    /// Moves it to the desktop's trash, and its kept runtime too if no other wheel has the same.
    void remove(const Artifact &artifact) const;
    /// Leaves this one and the last others that were built here like it, `count` in all, and any with a note.
    void keepNewest(const Artifact &newest, int count) const;
    /// Where a build leaves a runtime for keepRuntime().
    QString incomingRuntime() const { return runtimeFolder("incoming"); }
    /// Gives that its name, unless the library has one of that name already.
    void keepRuntime(const QString &name) const;

    /// An error if its file is no longer what was added.
    Findings verify(const Artifact &artifact) const;
    /// Makes each entry afresh from the stored file and record, and tells of those that it cannot.
    Findings reindex() const;

    /// Where the wheels of one toolchain have what was kept of it.
    QString runtimeFolder(const QString &toolchain) const { return m_folder + "/runtimes/" + toolchain; }

private:
    Artifact store(const QString &source, const QString &fileName, const WheelInfo &info,
                   std::optional<Provenance> provenance) const;
    Artifact entryFor(const QString &path, const WheelInfo &info, const Provenance &provenance) const;
    Artifact load(const QString &folder) const;
    void renewEntry(const QString &folder) const;
    WheelInfo inspect(const QString &path) const;
    QStringList folders() const;

    QString m_folder;
    Folders m_folders;
};

} // namespace tfb

#pragma once

#include "base/Finding.h"
#include "base/Folders.h"
#include "wheels/Inspect.h"

namespace tfb {

/// A wheel, or an archive of the C or C++ library.
struct Artifact
{
    QString path;
    QString sha256;
    qint64 size = 0;
    QDateTime added;
    QString configName;
    WheelInfo info; ///< of an archive, only the name and version

    static void describe(auto &self, auto &&field)
    {
        field("path", self.path);
        field("sha256", self.sha256);
        field("size", self.size);
        field("added", self.added);
        field("configName", self.configName);
        WheelInfo::describe(self.info, field);
    }

    bool isWheel() const { return path.endsWith(".whl"); }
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
    /// By the start of its hash.
    Artifact find(const QString &hashPrefix) const;
    /// How it was made: `config`, `plan`, `machine` and `build`. Empty for one that came from elsewhere.
    QJsonObject provenance(const Artifact &artifact) const;

    Artifact addWheel(const QString &path, const QJsonObject &provenance = {}) const;
    /// Takes the archive's name and version from its file name.
    Artifact addArchive(const QString &path, const QJsonObject &provenance) const;
    /// Moves it to the desktop's trash.
    void remove(const Artifact &artifact) const;
    /// Copies it under its proper name, and returns the new path. Replaces no other file.
    QString exportTo(const Artifact &artifact, const QString &folder) const;

    /// Inspects a file without adding it.
    Artifact describe(const QString &path) const;

private:
    Artifact store(const QString &source, const QString &fileName, const WheelInfo &info,
                   const QJsonObject &provenance) const;
    Artifact load(const QString &folder) const;

    QString m_folder;
    QString m_scratch;
};

} // namespace tfb

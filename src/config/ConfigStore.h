#pragma once

#include "base/Folders.h"
#include "config/Config.h"

namespace tfb {

/// The saved configurations, one file each. Safe to use from several threads and processes.
class ConfigStore
{
public:
    struct Contents
    {
        QList<Config> configs; ///< by name
        Findings problems;     ///< files that cannot be read; they hide no others
    };

    explicit ConfigStore(const Folders &folders);

    Contents list() const;
    bool contains(const QString &name) const;
    Config load(const QString &name) const;

    /// Refuses a name that is taken.
    void add(const Config &config) const;
    /// Adds under the first free name of "Name", "Name (2)" and so on, and returns what it stored.
    Config addWithFreeName(const Config &config) const;
    /// Adds or replaces.
    void save(const Config &config) const;
    /// Loads, edits and saves under a lock, so that no change made meanwhile is lost.
    Config update(const QString &name, const std::function<Config(const Config &)> &edit) const;
    Config rename(const QString &name, const QString &newName) const;
    void remove(const QString &name) const;

private:
    QString pathOf(const QString &name) const;
    QString lockPath() const;
    void requireFree(const QString &name) const;

    QString m_folder;
};

/// The configurations that come with TF Builder, named as `preset:` takes them.
QList<Config> presets();

/// What a command line means by CONFIG: "preset:NAME", a saved name or a file.
Config findConfig(const ConfigStore &store, const QString &reference);

} // namespace tfb

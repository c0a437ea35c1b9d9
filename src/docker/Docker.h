#pragma once

#include "base/Process.h"

namespace tfb {

/// The `docker` command, aimed at one engine.
class Docker
{
public:
    /// `host` is an address such as ssh://box, or the name of a context; empty for the user's usual engine.
    /// `owner` labels all that we create, since other programs and other state folders share the engine.
    Docker(QString host, QString owner);

    /// The whole command line for the arguments.
    QStringList argv(const QStringList &arguments) const;
    Outcome run(const QStringList &arguments, const RunOptions &options = {},
                const Variables &env = {}) const;
    /// Like run(), but `onOutput` gets none of the client's own complaints.
    Outcome runQuietly(const QStringList &arguments, const RunOptions &options) const;

    QString label() const;
    /// The volume that holds workspaces and caches.
    QString volume() const;
    /// The option that mounts it, making it with our label if need be.
    QString volumeMount() const;
    /// Where containers see it.
    static QString workFolder() { return "/tfbuilder"; }

    /// Stands for the image's files, whatever its labels say. Empty if the engine does not have it.
    QString imageId(const QString &image) const;

    struct Sizes
    {
        qint64 imageBytes = 0;
        qint64 volumeBytes = 0;
    };
    /// Of our images and our volume; zero if the engine does not answer.
    Sizes sizes() const;

    /// What a listing command such as `ps` finds with our label.
    QStringList ours(const QStringList &listing) const;
    /// Our containers, volume and images. Throws Error if the engine keeps any.
    void removeEverything() const;
    /// Removes our containers that carry this further label, running or not.
    void removeContainers(const QString &role) const;

private:
    QString m_host;
    QString m_owner;
};

} // namespace tfb

#pragma once

#include <QString>

namespace tfb {

/// Where TF Builder keeps its files.
struct Folders
{
    QString settings; ///< configurations and saved machines
    QString data;     ///< build records and the library
    QString cache;    ///< sources and downloads
    QString work;     ///< tools, workspaces and Bazel's caches of native builds
    QString usualCache = cache;

    /// The XDG base directories, or TFBUILDER_HOME. TFBUILDER_WORK_DIR moves `work` alone.
    static Folders standard();
    static Folders under(const QString &home);
    /// With the caches where the preferences now want them.
    Folders asPreferred() const;
    /// An empty path stands for the usual place.
    Folders withCacheAt(const QString &path) const;

    /// Tells this set of folders from others that share a disk or a Docker engine.
    QString id() const;
    /// Held by whoever works in `work`, which another set of folders may share.
    QString workLock() const { return work + ".lock"; }
};

} // namespace tfb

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

    /// The XDG base directories, or TFBUILDER_HOME. TFBUILDER_WORK_DIR moves `work` alone.
    static Folders standard();
    static Folders under(const QString &home);

    /// Tells this set of folders from others that share a disk or a Docker engine.
    QString id() const;
    /// Held by whoever works in `work`, which another set of folders may share.
    QString workLock() const { return work + ".lock"; }
};

} // namespace tfb

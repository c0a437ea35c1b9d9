#pragma once

#include "base/Folders.h"

#include <QStringList>

namespace tfb {

/// One of the folders that we keep in the cache or the work folder. The user may have led either to a place
/// that already held a folder of the same name, so only one that we made is ours whole, and carries a mark.
/// In any other, only what is provably ours may be removed.
struct CachePart
{
    QString path;
    QStringList proofs; ///< patterns below it; what one of them starts with is ours

    bool isMarked() const;
    /// The files and folders directly in it that are ours.
    QStringList ownContents() const;
    void removeOwnContents() const;
};

struct CacheParts
{
    explicit CacheParts(const Folders &folders);

    CachePart sources;
    CachePart downloads;
    CachePart installer;
    CachePart scratch;
    CachePart machineCode;
    CachePart toolchains;
    CachePart tools;
    CachePart bazel;
    CachePart bazelDownloads;
};

/// Makes and marks a part that does not exist yet, and marks one that holds only what is ours.
void claim(const CachePart &part);

} // namespace tfb

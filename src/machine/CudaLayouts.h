#pragma once

#include "machine/Machine.h"

namespace tfb {

/// Where the parts of a toolkit may be, as shell patterns. A later folder overrules an earlier one.
struct ToolkitFolders
{
    QStringList programs;
    QStringList ownPrograms; ///< those of them that hold nothing else
    QStringList libdevice;
    QStringList headers;       ///< that hold nothing but CUDA
    QStringList sharedHeaders; ///< that other software uses too
    QStringList libraries;
};

ToolkitFolders foldersOf(const Toolkit &toolkit, const Platform &platform = Platform::own());

/// One of NVIDIA's libraries that is shipped apart from the toolkit.
struct AddOn
{
    QString name; ///< as a configuration calls it
    QString title;
    QString headers;     ///< pattern
    QString libraries;   ///< pattern, up to ".so"
    QString macroPrefix; ///< pattern of the start of its version macros
    QStringList versionHeaders;
};

const AddOn &cudnnAddOn();
const AddOn &tensorrtAddOn();
const AddOn &ncclAddOn();

QStringList addOnHeaderFolders(const QString &root, const Platform &platform = Platform::own());
QStringList addOnLibraryFolders(const QString &root, const Platform &platform = Platform::own());

} // namespace tfb

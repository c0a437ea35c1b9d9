#pragma once

#include "python/PipSettings.h"

namespace tfb {

/// What the user has told uv itself about where packages come from.
struct UvSources
{
    QStringList indexes;  ///< asked before the default one, in this order
    QString defaultIndex; ///< empty if it is PyPI
    QStringList findLinks;
    bool hasNoIndex = false;
    bool hasStrategy = false; ///< for a package that several indexes have

    bool hasRestriction = false; ///< on what may be installed, such as no source

    /// `emitted` is what `uv pip compile` prints when asked for its indexes, in `folder`.
    static UvSources read(const QString &emitted, const QString &folder);
    /// All that uv would read them from. It is empty if the user has set nothing, which is told without uv.
    static QString settingsText(const QString &folder);

    /// Whether pip in its place might take a package that the user has kept out.
    bool needsUv() const
    {
        return !indexes.isEmpty() || !defaultIndex.isEmpty() || !findLinks.isEmpty() || hasNoIndex
               || hasRestriction;
    }
};

/// pip's settings, which uv does not read, in uv's words. They overrule nothing of uv's own.
struct UvSettings
{
    Variables variables;
    QStringList options;
    QString obstacle; ///< a setting that uv cannot follow exactly; then only pip will do

    /// `hasKeyring`: pip would find a keyring to ask for passwords.
    static UvSettings from(const PipSettings &pip, const UvSources &own, bool hasKeyring);
};

} // namespace tfb

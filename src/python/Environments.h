#pragma once

#include "python/PackageClients.h"

namespace tfb {

/// The environments in the usual places, and those that the user has added. All of it blocks.
class Environments
{
public:
    explicit Environments(const Folders &folders);

    QList<Environment> list() const;
    /// Why list() has only those in the usual places.
    Findings problems() const;
    /// Remembers a folder outside the usual places.
    Environment add(const QString &folder) const;
    /// The same after work that has succeeded, which a damaged list must not spoil.
    Findings remember(const Environment &environment) const;

    struct Recipe
    {
        QString folder; ///< must not exist, or be empty
        bool conda = false;
        Version python; ///< any, if null
    };
    /// A free folder for that Python, as a conda environment if no installed Python meets it and the
    /// specifier.
    static Recipe suggest(const Version &python, const Machine &host, const QString &specifier = {});
    /// Throws InputError unless an environment can be made there.
    static void requireFree(const QString &folder);
    Environment create(const Recipe &recipe, const Workplace &workplace) const;

private:
    QStringList remembered() const;

    QString m_file;
};

} // namespace tfb

#pragma once

#include "base/Folders.h"
#include "base/Process.h"
#include "machine/Machine.h"
#include "python/Environment.h"

namespace tfb {

/// The environments in the usual places, and those that the user has added. All of it blocks.
class Environments
{
public:
    explicit Environments(const Folders &folders);

    QList<Environment> list() const;
    /// Remembers a folder outside the usual places.
    Environment add(const QString &folder) const;

    struct Recipe
    {
        QString folder; ///< must not exist, or be empty
        bool conda = false;
        Version python; ///< any, if null
    };
    /// A free folder for that Python, as a conda environment if no installed Python will do.
    static Recipe suggest(const Version &python, const Machine &host);
    Environment create(const Recipe &recipe, const Machine &host, const OutputSink &onOutput) const;

private:
    QStringList remembered() const;

    QString m_file;
};

} // namespace tfb

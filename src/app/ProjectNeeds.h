#pragma once

#include "python/Requirement.h"

namespace tfb {

/// What a project asks of TensorFlow and of Python.
struct ProjectNeeds
{
    QList<Requirement> tensorflow;
    QString python; ///< a specifier

    /// From a requirements.txt, with the files that it includes, or a pyproject.toml. Throws InputError, also
    /// if it does not name TensorFlow.
    static ProjectNeeds read(const QString &path);

    bool allows(const Version &release, const Version &pythonVersion) const;
    QString toString() const;
};

} // namespace tfb

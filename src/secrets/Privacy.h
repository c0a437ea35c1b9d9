#pragma once

// For text that leaves the machine. Unlike the Redactor, these do not know the secrets that they hide.

#include <QString>

namespace tfb {

/// Without logins, signed addresses, and the values of variables that builds are not known to use.
QString withoutSecrets(QString text);

/// Without the user's name and anybody's home folder.
QString withoutNames(QString text);

inline QString anonymous(const QString &text)
{
    return withoutNames(withoutSecrets(text));
}

} // namespace tfb

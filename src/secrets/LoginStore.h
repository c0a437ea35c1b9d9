#pragma once

#include "base/Folders.h"
#include "base/Process.h"
#include "secrets/Login.h"

namespace tfb {

/// The list of logins, which is a file, and their secrets, which never are.
class LoginStore
{
public:
    explicit LoginStore(const Folders &folders);

    QList<Login> list() const;
    /// Replaces the login for that host. False if no keychain took the secret, which then lasts only as long
    /// as this process. Throws InputError.
    bool save(const Login &login, const QString &secret) const;
    void remove(const Login &login) const;

    /// From memory, the environment or the keychain, in that order; empty if none has it. May block.
    QString secretOf(const Login &login) const;

private:
    QString keyOf(const Login &login) const;
    void write(const QList<Login> &logins) const;

    QString m_path;
    QString m_owner;
};

} // namespace tfb

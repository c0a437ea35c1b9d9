#pragma once

#include "base/Process.h"
#include "secrets/Login.h"

namespace tfb {

/// The variables that reach every step by name alone, since a proxy's address may hold a password.
const QStringList &proxyVariables();

/// Those of the logins that are for a proxy which the environment names.
QList<Login> proxyLogins(const QList<Login> &logins);

/// Logins with their secrets, in the forms that git, Docker, Bazel and proxies take.
class Credentials
{
public:
    /// `secrets` is keyed by Login::secretVariable().
    Credentials(QList<Login> logins, Variables secrets);
    /// Also clears the secrets from the environment, so that no child inherits one by chance.
    static Credentials takeFromEnvironment(const QList<Login> &logins);

    /// The proxy settings, and the answer of each wanted login's credential helper.
    /// Throws Error if a secret is missing.
    Variables variablesFor(const QList<Login> &wanted) const;
    /// The name and value of the HTTP header for a cache.
    std::pair<QString, QString> headerFor(const Login &login) const;
    /// Every spelling of every secret that a tool might print.
    QByteArrayList spellings() const;

private:
    QString secretOf(const Login &login) const;
    QString answerFor(const Login &login) const;

    QList<Login> m_logins;
    Variables m_secrets;
};

} // namespace tfb

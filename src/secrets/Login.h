#pragma once

#include "base/Json.h"

namespace tfb {

enum class Service : quint8 { Registry, Git, Proxy, Cache };

inline QStringList namesOf(Service)
{
    return {"registry", "git", "proxy", "cache"};
}

/// The service in the user's language.
QString labelOf(Service service);

/// Says whose secret goes to which host. It never holds the secret, so it may be shown and recorded.
struct Login
{
    Service service = Service::Registry;
    QString host; ///< with its port, if the address has one
    QString user; ///< a cache without one takes a whole header as its secret

    static void describe(auto &self, auto &&field)
    {
        field("service", self.service);
        field("host", self.host);
        field("user", self.user);
    }

    /// From what a user typed; the host may be a whole address. Throws InputError.
    static Login parse(const QString &service, const QString &address, const QString &user = {});

    QString title() const;
    /// The environment variable that supplies the secret where there is no keychain.
    QString secretVariable() const;
    /// The variable from which a step's credential helper answers.
    QString answerVariable() const;

    static QString secretVariablePrefix() { return "TFBUILDER_PASSWORD_"; }
};

/// "example.org:8443" for an address with or without a scheme.
QString hostOf(const QString &address);
/// The host that an image is pulled from.
QString registryOf(const QString &image);

std::optional<Login> findLogin(const QList<Login> &logins, Service service, const QString &host);

} // namespace tfb

#include "source/NeededLogins.h"

#include "base/Lists.h"
#include "knowledge/Profile.h"
#include "secrets/Credentials.h"

namespace tfb {

QList<Login> cacheLogins(const Config &config, const QList<Login> &logins)
{
    const QStringList hosts{hostOf(config.text(key::bazelRemoteCache)),
                            hostOf(config.text(key::bazelRemoteExecutor))};
    return filtered(logins, [&](const Login &login) {
        return login.service == Service::Cache && hosts.contains(login.host);
    });
}

QList<Login> neededLogins(const Config &config, const QList<Login> &logins)
{
    QList<Login> needed = cacheLogins(config, logins) + proxyLogins(logins);
    const QString repository = config.has(key::tensorflowRepository)
                                   ? config.text(key::tensorflowRepository)
                                   : profileNamed(config.text(key::tensorflowVersion)).repository;
    const auto git = findLogin(logins, Service::Git, hostOf(repository));
    if (git && !config.has(key::tensorflowPath))
        needed << *git;

    const QString image = config.text(config.has(key::dockerImage) ? key::dockerImage : key::dockerBaseImage);
    const auto registry = findLogin(logins, Service::Registry, registryOf(image));
    if (registry && config.backend() != Backend::Native)
        needed << *registry;
    return needed;
}

} // namespace tfb

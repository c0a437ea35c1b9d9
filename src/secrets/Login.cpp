#include "secrets/Login.h"

#include "base/Error.h"
#include "base/Lists.h"
#include "base/Tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace tfb {
namespace {

QString variableSuffix(const Login &login)
{
    static const QRegularExpression other("[^A-Z0-9]");
    return (nameOf(login.service) + u'_' + login.host).toUpper().replace(other, "_");
}

} // namespace

QString labelOf(Service service)
{
    return QStringList{Tr::tr("Docker registry"), Tr::tr("Git server"), Tr::tr("Proxy"),
                       Tr::tr("Bazel cache or executor")}
        .at(static_cast<int>(service));
}

Login Login::parse(const QString &service, const QString &address, const QString &user)
{
    const qsizetype index = namesOf(Service()).indexOf(service);
    if (index < 0)
        throw InputError(Sentence("bad-login-kind", "A login is for one of these: %1.")
                             .arg(namesOf(Service()).join(", ")));
    const Login login{static_cast<Service>(index), hostOf(address.trimmed()), user.trimmed()};
    // The address is not repeated, since it may hold a password.
    if (login.host.isEmpty() || address.contains(u'@'))
        throw InputError(
            Sentence("bad-login-host", "The host must be a name such as example.org or example.org:8443."));
    if (login.user.contains(u':') || login.user.contains(u'\n'))
        throw InputError(Sentence("bad-user-name", "A user name is one line without a colon."));
    return login;
}

QString Login::title() const
{
    return labelOf(service) + u' ' + host;
}

QString Login::secretVariable() const
{
    return secretVariablePrefix() + variableSuffix(*this);
}

QString Login::answerVariable() const
{
    return "TFBUILDER_AUTH_" + variableSuffix(*this);
}

QString hostOf(const QString &address)
{
    return QUrl(address.contains("://") ? address : "https://" + address)
        .adjusted(QUrl::RemoveUserInfo)
        .authority();
}

QString registryOf(const QString &image)
{
    const QString first = image.section(u'/', 0, 0);
    const bool isHost = first.contains(u'.') || first.contains(u':') || first == "localhost";
    return image.contains(u'/') && isHost ? first.toLower() : "docker.io";
}

std::optional<Login> findLogin(const QList<Login> &logins, Service service, const QString &host)
{
    return firstThat(logins,
                     [&](const Login &login) { return login.service == service && login.host == host; });
}

} // namespace tfb

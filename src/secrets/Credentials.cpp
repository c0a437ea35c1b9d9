#include "secrets/Credentials.h"

#include "base/Error.h"
#include "base/JsonFile.h"
#include "base/Lists.h"
#include "base/Tr.h"

#include <QProcessEnvironment>
#include <QUrl>

namespace tfb {
namespace {

QUrl proxyIn(const QString &variable)
{
    const QString address = qEnvironmentVariable(qPrintable(variable));
    if (address.isEmpty() || variable.startsWith("no_", Qt::CaseInsensitive))
        return {};
    return QUrl(address.contains("://") ? address : "http://" + address);
}

std::optional<Login> loginForProxy(const QList<Login> &logins, const QString &variable)
{
    return findLogin(logins, Service::Proxy, hostOf(proxyIn(variable).toString()));
}

QByteArray basicAuthentication(const QString &user, const QString &secret)
{
    return (user + u':' + secret).toUtf8().toBase64();
}

} // namespace

const QStringList &proxyVariables()
{
    static const QStringList names{"http_proxy", "https_proxy", "all_proxy", "no_proxy",
                                   "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"};
    return names;
}

QList<Login> proxyLogins(const QList<Login> &logins)
{
    return filtered(logins, [](const Login &login) {
        return std::ranges::any_of(proxyVariables(), [&](const QString &variable) {
            return loginForProxy({login}, variable).has_value();
        });
    });
}

Credentials::Credentials(QList<Login> logins, Variables secrets)
    : m_logins(std::move(logins))
    , m_secrets(std::move(secrets))
{
}

Credentials Credentials::takeFromEnvironment(const QList<Login> &logins)
{
    Variables secrets;
    const QStringList names = QProcessEnvironment::systemEnvironment().keys();
    for (const QString &name : names) {
        if (name.startsWith(Login::secretVariablePrefix())) {
            secrets.insert(name, qEnvironmentVariable(qPrintable(name)));
            qunsetenv(qPrintable(name));
        }
    }
    return {logins, secrets};
}

QString Credentials::secretOf(const Login &login) const
{
    const QString secret = m_secrets.value(login.secretVariable());
    if (secret.isEmpty()) {
        throw Error(Sentence("secret-missing",
                             "No keychain gave the secret of the login for %1. Enter it again, or set %2.")
                        .arg(login.host, login.secretVariable()));
    }
    return secret;
}

std::pair<QString, QString> Credentials::headerFor(const Login &login) const
{
    const QString secret = secretOf(login);
    if (login.user.isEmpty())
        return {secret.section(u':', 0, 0), secret.section(u':', 1).trimmed()};
    return {"Authorization", "Basic " + basicAuthentication(login.user, secret)};
}

QString Credentials::answerFor(const Login &login) const
{
    if (login.service == Service::Git)
        return "username=" + login.user + "\npassword=" + secretOf(login);
    if (login.service == Service::Registry)
        return compactJson(QJsonObject{{"Username", login.user}, {"Secret", secretOf(login)}});
    const auto [name, value] = headerFor(login);
    return compactJson(QJsonObject{{"headers", QJsonObject{{name, QJsonArray{value}}}}});
}

Variables Credentials::variablesFor(const QList<Login> &wanted) const
{
    Variables variables = inheritedVariables(proxyVariables());
    for (const QString &name : proxyVariables()) {
        if (const auto login = loginForProxy(m_logins, name)) {
            variables.insert(name, proxyIn(name).scheme() + "://" + QUrl::toPercentEncoding(login->user)
                                       + u':' + QUrl::toPercentEncoding(secretOf(*login)) + u'@'
                                       + login->host);
        }
    }
    for (const Login &login : wanted)
        variables.insert(login.answerVariable(), answerFor(login));
    return variables;
}

QByteArrayList Credentials::spellings() const
{
    QByteArrayList found;
    const auto add = [&](const QString &user, const QString &secret) {
        if (secret.isEmpty())
            return;
        const QByteArray inJson = compactJson(secret).toUtf8().mid(1).chopped(1);
        found << secret.toUtf8() << QUrl::toPercentEncoding(secret) << inJson
              << basicAuthentication(user, secret);
    };
    for (const Login &login : m_logins) {
        const QString secret = m_secrets.value(login.secretVariable());
        // Of a header, the token alone.
        add(login.user, login.user.isEmpty() ? secret.section(u':', 1).trimmed().section(u' ', -1) : secret);
    }
    for (const QString &name : proxyVariables()) {
        const QUrl proxy = proxyIn(name);
        add(proxy.userName(), proxy.password());
        add(proxy.userName(), proxy.password(QUrl::FullyEncoded));
    }
    return found;
}

} // namespace tfb

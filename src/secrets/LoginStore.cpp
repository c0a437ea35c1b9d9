#include "secrets/LoginStore.h"

#include "base/FileLock.h"
#include "base/JsonFile.h"
#include "base/Lists.h"
#include "secrets/Keychain.h"

#include <QFile>
#include <QMutex>

namespace tfb {
namespace {

struct Memory
{
    QMutex mutex;
    Variables secrets;
};

Memory &memory()
{
    static Memory held;
    return held;
}

void hold(const QString &key, const QString &secret)
{
    const QMutexLocker lock(&memory().mutex);
    memory().secrets.insert(key, secret);
}

QString held(const QString &key)
{
    const QMutexLocker lock(&memory().mutex);
    return memory().secrets.value(key);
}

void validate(const Login &login, const QString &secret)
{
    static const QRegularExpression header(R"(\A[\w-]+: *\S)");
    if (secret.contains(u'\n') || secret.contains(u'\r'))
        throw InputError(Sentence("bad-secret", "A password or token is one line of text."));
    if (login.user.isEmpty() && login.service != Service::Cache)
        throw InputError(Sentence("login-needs-user", "This login needs a user name."));
    if (login.user.isEmpty() && !secret.isEmpty() && !secret.contains(header))
        throw InputError(
            Sentence("login-needs-header",
                     "Without a user name, give a whole header, such as “Authorization: Bearer …”."));
}

} // namespace

LoginStore::LoginStore(const Folders &folders)
    : m_path(folders.settings + "/logins.json")
    , m_owner(folders.id())
{
}

QString LoginStore::keyOf(const Login &login) const
{
    return m_owner + u'/' + nameOf(login.service) + u'/' + login.host;
}

QList<Login> LoginStore::list() const
{
    return QFile::exists(m_path) ? fromJson<QList<Login>>(readJsonFile(m_path).value("logins"))
                                 : QList<Login>();
}

void LoginStore::write(const QList<Login> &logins) const
{
    writeJsonFile(m_path, QJsonObject{{"logins", toJson(logins)}});
}

bool LoginStore::save(const Login &login, const QString &secret) const
{
    validate(login, secret);
    {
        const FileLock lock(m_path + ".lock");
        const QList<Login> others =
            filtered(list(), [&](const Login &old) { return keyOf(old) != keyOf(login); });
        if (mapped(others, &Login::secretVariable).contains(login.secretVariable()))
            throw InputError(
                Sentence("login-host-clashes", "Another login’s host differs from %1 only in punctuation.")
                    .arg(login.host));
        write(others + QList{login});
    }
    const bool isKept = !secret.isEmpty() && keychain::write(keyOf(login), secret);
    hold(keyOf(login), isKept ? QString() : secret);
    return isKept;
}

void LoginStore::remove(const Login &login) const
{
    {
        const FileLock lock(m_path + ".lock");
        if (!findLogin(list(), login.service, login.host))
            throw InputError(Sentence("no-such-login", "There is no login for %1.").arg(login.title()));
        write(filtered(list(), [&](const Login &old) { return keyOf(old) != keyOf(login); }));
    }
    hold(keyOf(login), {});
    keychain::erase(keyOf(login));
}

QString LoginStore::secretOf(const Login &login) const
{
    for (const QString &secret :
         {held(keyOf(login)), qEnvironmentVariable(qPrintable(login.secretVariable()))}) {
        if (!secret.isEmpty())
            return secret;
    }
    return keychain::read(keyOf(login));
}

} // namespace tfb

#include "app/Connections.h"

#include "base/Lists.h"
#include "secrets/Credentials.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslSocket>

namespace tfb {
namespace {

constexpr int patienceMs = 10'000;

Finding reached(Key key, const QString &message)
{
    return {.kind = "connection-works", .severity = Severity::Note, .message = message, .key = key.name()};
}

Finding notReached(Key key, const QString &address, const QString &reason)
{
    return {.kind = "connection-failed",
            .message = Tr::tr("Cannot use %1: %2.").arg(address, reason),
            .key = key.name()};
}

Finding testEngine(const QString &host, const Folders &folders)
{
    const Engine engine = probeEngine(Docker(host, folders.id())).docker.value_or(Engine());
    if (engine.problem) {
        Finding problem = *engine.problem;
        problem.key = key::dockerHost.name();
        return problem;
    }
    return reached(key::dockerHost, Tr::tr("%1 answers: version %2, %3 cores, %4 MiB of memory.")
                                        .arg(host, engine.version.toString(), QString::number(engine.cores),
                                             QString::number(engine.memoryMiB)));
}

// Asks for an entry that no cache holds, so "not found" is the healthy answer.
Finding testHttpCache(Key key, const QString &address, const LoginStore &logins)
{
    QNetworkRequest request(QUrl(address + (address.endsWith(u'/') ? "ac/" : "/ac/") + QString(64, u'0')));
    request.setTransferTimeout(patienceMs);
    // A redirect would take the login to another host.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    if (const auto login = findLogin(logins.list(), Service::Cache, hostOf(address))) {
        const auto [name, value] =
            Credentials({*login}, {{login->secretVariable(), logins.secretOf(*login)}}).headerFor(*login);
        request.setRawHeader(name.toUtf8(), value.toUtf8());
    }
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy); // as Bazel's own client
    const QNetworkReply *reply = network.get(request);
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();

    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 200 || status == 204 || status == 404)
        return reached(key, Tr::tr("%1 answers, and lets us read.").arg(address));
    if (status == 401 || status == 403)
        return notReached(key, address, Tr::tr("it wants a login, or another one"));
    return notReached(key, address,
                      status > 0 ? Tr::tr("it answers with status %1").arg(status) : reply->errorString());
}

Finding testGrpcServer(Key key, const QString &address)
{
    const QUrl url(address);
    const bool isEncrypted = url.scheme() == "grpcs";
    const auto port = static_cast<quint16>(url.port(isEncrypted ? 443 : 80));
    QSslSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    if (isEncrypted)
        socket.connectToHostEncrypted(url.host(), port);
    else
        socket.connectToHost(url.host(), port);
    if (!(isEncrypted ? socket.waitForEncrypted(patienceMs) : socket.waitForConnected(patienceMs)))
        return notReached(key, address, socket.errorString());
    return reached(key,
                   Tr::tr("%1 accepts connections. Bazel tries the login when a build starts.").arg(address));
}

} // namespace

bool hasConnections(const Config &config)
{
    return config.has(key::dockerHost) || config.has(key::bazelRemoteCache)
           || config.has(key::bazelRemoteExecutor);
}

Findings testConnections(const Config &config, const Folders &folders)
{
    if (!hasConnections(config))
        throw InputError(Tr::tr("This configuration names no other engine, remote cache or executor."));
    Findings findings;
    if (config.has(key::dockerHost))
        findings << testEngine(config.text(key::dockerHost), folders);
    for (const Key &key : QList<Key>{key::bazelRemoteCache, key::bazelRemoteExecutor}) {
        const QString address = config.text(key);
        if (address.startsWith("http"))
            findings << testHttpCache(key, address, LoginStore(folders));
        else if (!address.isEmpty())
            findings << testGrpcServer(key, address);
    }
    return findings;
}

} // namespace tfb

#include "support/Servers.h"

#include "support/Parts.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <csignal>
#include <unistd.h>

namespace tfb::test {
namespace {

void require(bool condition, const QString &what)
{
    if (!condition)
        throw std::runtime_error(what.toStdString());
}

QString writePasswords(const Sandbox &sandbox)
{
    const Outcome hashed = run({.argv = {"htpasswd", "-niB", "me"}, .input = plantedSecret().toUtf8()});
    require(hashed.succeeded(), "htpasswd failed");
    return sandbox.write("passwords", hashed.text() + u'\n');
}

// The part that no encoding but base64 changes, and that one.
QStringList spellings()
{
    return {plantedSecret().left(12),
            QString::fromLatin1(("me:" + plantedSecret()).toUtf8().toBase64().left(16))};
}

} // namespace

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

Server::Server(const QStringList &argv, quint16 port)
    : m_port(port)
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setChildProcessModifier([] { ::setpgid(0, 0); });
    m_process.start(argv.first(), argv.mid(1));
    const auto answers = [port] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, port);
        return socket.waitForConnected();
    };
    const bool started = QTest::qWaitFor(answers, 30'000);
    require(started, argv.first() + " did not start: " + m_process.readAll());
}

Server::~Server()
{
    if (m_process.processId() > 0)
        ::killpg(static_cast<pid_t>(m_process.processId()), SIGKILL);
    m_process.waitForFinished();
}

QString Server::host() const
{
    return "127.0.0.1:" + QString::number(m_port);
}

QString plantedSecret()
{
    // New in each run, so that no file can hold it beforehand.
    static const QString secret = QUuid::createUuid().toString(QUuid::Id128).left(12) + R"( $'"\@:/%é)";
    return secret;
}

std::unique_ptr<Server> startWebServer(const Sandbox &sandbox)
{
    const quint16 port = freePort();
    makeFolder(sandbox.path("served"));
    const QString settings = sandbox.write(
        "nginx/nginx.conf", QString(R"(
        daemon off; master_process off; pid pid; events {}
        http {
            access_log requests;
            client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
            server {
                listen 127.0.0.1:%1; root "%2";
                auth_basic closed; auth_basic_user_file "%3";
                dav_methods PUT; create_full_put_path on; client_max_body_size 0;
            }
        })")
                                .arg(QString::number(port), sandbox.path("served"), writePasswords(sandbox)));
    return std::make_unique<Server>(QStringList{partPath("servers/usr/sbin/nginx"), "-e", "stderr", "-p",
                                                folderOf(settings), "-c", settings},
                                    port);
}

std::unique_ptr<Server> startRegistry(const Sandbox &sandbox)
{
    const quint16 port = freePort();
    const QString settings = sandbox.write(
        "registry.yml", QString("version: 0.1\nlog: {level: error, accesslog: {disabled: true}}\n"
                                "storage: {filesystem: {rootdirectory: '%1'}}\nhttp: {addr: '127.0.0.1:%2'}\n"
                                "auth: {htpasswd: {realm: closed, path: '%3'}}\n")
                            .arg(sandbox.path("registry"), QString::number(port), writePasswords(sandbox)));
    return std::make_unique<Server>(
        QStringList{partPath("servers/usr/bin/docker-registry"), "serve", settings}, port);
}

TestKeyring::TestKeyring(const Sandbox &sandbox)
    : m_address("unix:path=" + sandbox.path("keyring/bus"))
{
    // Without a folder of services, so that the bus starts nothing by itself.
    const QString settings =
        sandbox.write("keyring/bus.conf", "<busconfig><type>session</type><listen>" + m_address
                                              + R"(</listen><policy context="default"><allow own="*"/>
        <allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)");
    m_bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file=" + settings});
    require(m_bus.waitForReadyRead(), "The session bus did not start.");
    const QString home = folderOf(settings);
    m_daemon.start("env", {"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "DBUS_SESSION_BUS_ADDRESS=" + m_address,
                           "gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"});
    m_daemon.write("opens the keyring");
    m_daemon.closeWriteChannel();
    const auto isOpen = [this] {
        return run({.argv = {"dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.secrets",
                             "/org/freedesktop/secrets", "org.freedesktop.Secret.Service.ReadAlias",
                             "string:default"},
                    .env = environment()})
            .output.contains("collection/login");
    };
    const bool opened = QTest::qWaitFor(isOpen, 30'000);
    require(opened, "The keyring did not open: " + m_daemon.readAllStandardError());
}

TestKeyring::~TestKeyring()
{
    for (QProcess *process : {&m_daemon, &m_bus}) {
        process->kill();
        process->waitForFinished();
    }
}

QString filesWithTheSecret(const QStringList &folders)
{
    const Outcome found = run({.argv = QStringList{"grep", "-rlF", "--devices=skip", "--file=-"} + folders,
                               .input = spellings().join(u'\n').toUtf8()});
    return found.text();
}

QString processesWithTheSecret()
{
    return (processesMentioning(spellings().constFirst()) + processesMentioning(spellings().constLast()))
        .join(u'\n');
}

} // namespace tfb::test

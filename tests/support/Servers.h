#pragma once

// Real servers on loopback, which end with the test.

#include "support/Test.h"

#include <QProcess>

namespace tfb::test {

quint16 freePort();

class Server
{
public:
    /// Returns once the port answers, and throws if it never does.
    Server(const QStringList &argv, quint16 port);
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    /// "127.0.0.1:1234"
    QString host() const;

private:
    QProcess m_process;
    quint16 m_port;
};

/// Has every character that a shell, an address or JSON could trip over.
QString plantedSecret();

/// nginx with WebDAV, which is a Bazel cache. It serves the sandbox's folder "served" to "me" with the
/// planted secret, and notes each request in "nginx/requests".
std::unique_ptr<Server> startWebServer(const Sandbox &sandbox);
/// A Docker registry for the same user.
std::unique_ptr<Server> startRegistry(const Sandbox &sandbox);

/// gnome-keyring on a session bus of its own.
class TestKeyring
{
public:
    explicit TestKeyring(const Sandbox &sandbox);
    ~TestKeyring();
    Q_DISABLE_COPY_MOVE(TestKeyring)

    /// What makes a program use it.
    Variables environment() const { return {{"DBUS_SESSION_BUS_ADDRESS", m_address}}; }

private:
    QString m_address;
    QProcess m_bus;
    QProcess m_daemon;
};

/// The files below the folders that hold the planted secret, however it is spelled.
QString filesWithTheSecret(const QStringList &folders);
/// The same for the command lines of all processes.
QString processesWithTheSecret();

} // namespace tfb::test

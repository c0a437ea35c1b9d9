#include "gui/SingleWindow.h"

#include "base/Files.h"
#include "base/Lists.h"

#include <QDataStream>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

namespace tfb::gui {
namespace {

// Wayland raises a window only for the holder of the token that the launcher gave.
constexpr auto tokenVariable = "XDG_ACTIVATION_TOKEN";

} // namespace

SingleWindow::SingleWindow(const Folders &folders)
    : m_socket(QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/tfbuilder-"
               + shortHash(
                   {folders.id(), qEnvironmentVariable("DISPLAY"), qEnvironmentVariable("WAYLAND_DISPLAY")}))
    , m_lock(FileLock::tryFor(m_socket + ".lock", {}))
{
    if (!m_lock)
        return;
    // A window that was killed leaves its socket.
    QLocalServer::removeServer(m_socket);
    m_server.listen(m_socket);
    connect(&m_server, &QLocalServer::newConnection, this, &SingleWindow::receive);
}

bool SingleWindow::handOver(const QStringList &files) const
{
    constexpr int patienceMs = 3000;
    if (m_lock)
        return false;
    QLocalSocket socket;
    // The first may be starting just now.
    for (const QDeadlineTimer patience(patienceMs); !patience.hasExpired(); QThread::msleep(20)) {
        socket.connectToServer(m_socket);
        if (!socket.waitForConnected(patienceMs))
            continue;
        QDataStream stream(&socket);
        stream << qgetenv(tokenVariable)
               << mapped(files, [](const QString &file) { return absolutePath(file); });
        return socket.waitForDisconnected(patienceMs);
    }
    return false;
}

void SingleWindow::receive()
{
    QLocalSocket *socket = m_server.nextPendingConnection();
    connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
    connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
        QDataStream stream(socket);
        QByteArray token;
        QStringList files;
        stream.startTransaction();
        stream >> token >> files;
        if (!stream.commitTransaction())
            return;
        socket->disconnectFromServer();
        if (!token.isEmpty())
            qputenv(tokenVariable, token);
        emit launchedAgain(files);
    });
}

} // namespace tfb::gui

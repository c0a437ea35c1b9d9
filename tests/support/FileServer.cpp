#include "support/FileServer.h"

#include <QRegularExpression>
#include <QTcpSocket>

namespace tfb::test {

FileServer::FileServer()
{
    m_server.listen(QHostAddress::LocalHost);
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        QTcpSocket *socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
            if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
                return;
            requests << socket->readAll();
            socket->write(answerTo(requests.constLast()));
            socket->disconnectFromHost();
        });
    });
}

QString FileServer::address() const
{
    return "http://127.0.0.1:" + QString::number(m_server.serverPort());
}

QByteArray FileServer::answerTo(const QByteArray &request) const
{
    static const QRegularExpression range(R"(bytes=(\d+)-)");
    const QByteArray target = request.split(' ').value(1);
    const int from = honoursRanges ? range.match(QString::fromLatin1(request)).captured(1).toInt() : 0;
    const QByteArray body = files.value(target).mid(from);
    const QByteArray found = from > 0 ? "206 Partial Content" : "200 OK";
    const QByteArray status = files.contains(target) ? found : "404 Not Found";
    const QByteArray part = from > 0 ? "\r\nContent-Range: bytes " + QByteArray::number(from) + '-'
                                           + QByteArray::number(from + body.size() - 1) + "/*"
                                     : "";
    return "HTTP/1.1 " + status + part + "\r\nConnection: close\r\nContent-Length: "
           + QByteArray::number(body.size()) + "\r\n\r\n" + (cutAfter < 0 ? body : body.left(cutAfter));
}

} // namespace tfb::test

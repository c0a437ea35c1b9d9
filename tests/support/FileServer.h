#pragma once

#include <QMap>
#include <QTcpServer>

namespace tfb::test {

/// A small HTTP server on loopback. It answers while an event loop runs on its thread.
class FileServer
{
public:
    FileServer();

    QString address() const;

    QMap<QByteArray, QByteArray> files; ///< by the target of the request
    QByteArrayList requests;            ///< their heads
    qsizetype cutAfter = -1;            ///< ends any longer body early
    bool honoursRanges = true;

private:
    QByteArray answerTo(const QByteArray &request) const;

    QTcpServer m_server;
};

} // namespace tfb::test

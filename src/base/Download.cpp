#include "base/Download.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"

#include <QEventLoop>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>

#include <memory>

namespace tfb {
namespace {

constexpr int silenceLimitMs = 60'000;
constexpr int httpOk = 200;
constexpr int httpPartialContent = 206;
constexpr int httpRangeNotSatisfiable = 416;

std::unique_ptr<QNetworkReply> get(QNetworkAccessManager &network, const QUrl &url, qint64 from)
{
    QNetworkRequest request(url);
    request.setTransferTimeout(silenceLimitMs);
    // Offsets must count the file's own bytes.
    request.setRawHeader("Accept-Encoding", "identity");
    if (from > 0)
        request.setRawHeader("Range", "bytes=" + QByteArray::number(from) + '-');
    return std::unique_ptr<QNetworkReply>(network.get(request));
}

void awaitEnd(QNetworkReply &reply)
{
    QEventLoop loop;
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
}

int statusOf(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

[[noreturn]] void failDownload(const QNetworkReply &reply)
{
    throw Error(
        Tr::tr("Cannot download %1: %2.").arg(reply.request().url().toDisplayString(), reply.errorString()));
}

QString fetchChecksum(QNetworkAccessManager &network, const Download &request)
{
    const auto reply = get(network, QUrl(request.url.toString() + ".sha256"), 0);
    awaitEnd(*reply);
    if (reply->error() == QNetworkReply::ContentNotFoundError && request.checksumOptional)
        return {};
    if (reply->error() != QNetworkReply::NoError)
        failDownload(*reply);
    return QString::fromLatin1(reply->read(64)).toLower().leftJustified(64, u'?');
}

void fetchRest(QNetworkAccessManager &network, const Download &request, QFile &part)
{
    qint64 from = part.size();
    bool writeFailed = false;
    const auto reply = get(network, request.url, from);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, reply.get(), [&] {
        const int status = statusOf(*reply);
        if (status != httpOk && status != httpPartialContent)
            return;
        if (status == httpOk && from > 0) { // the server ignored the range
            part.resize(0);
            from = 0;
        }
        const QByteArray piece = reply->readAll();
        writeFailed = part.write(piece) != piece.size();
        if (writeFailed)
            reply->abort();
        else if (request.onProgress)
            request.onProgress(part.size(),
                               from + reply->header(QNetworkRequest::ContentLengthHeader).toLongLong());
    });
    awaitEnd(*reply);
    if (writeFailed)
        throw Error(Tr::tr("Cannot write %1: %2.").arg(part.fileName(), part.errorString()));
    if (reply->error() != QNetworkReply::NoError && statusOf(*reply) != httpRangeNotSatisfiable)
        failDownload(*reply);
}

} // namespace

void download(const Download &request)
{
    if (QFile::exists(request.file))
        return;
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    QNetworkAccessManager network;
    const QString checksum = fetchChecksum(network, request);

    makeFolder(folderOf(request.file));
    QFile part(request.file + ".part");
    if (!part.open(QIODevice::Append | QIODevice::Unbuffered))
        throw Error(Tr::tr("Cannot write %1: %2.").arg(part.fileName(), part.errorString()));
    fetchRest(network, request, part);
    part.close();

    if (!checksum.isEmpty() && sha256OfFile(part.fileName()) != checksum) {
        part.remove();
        throw Error(Tr::tr("The download of %1 does not match its published checksum.")
                        .arg(request.url.toDisplayString()));
    }
    if (!part.rename(request.file))
        throw Error(Tr::tr("Cannot write %1: %2.").arg(request.file, part.errorString()));
}

} // namespace tfb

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
    const qint64 kept = part.size();
    qint64 total = 0;
    bool writeFailed = false;
    const auto reply = get(network, request.url, kept);
    // The server may ignore the range, and Qt may ask again by itself after a cut.
    QObject::connect(reply.get(), &QNetworkReply::metaDataChanged, reply.get(), [&] {
        part.resize(statusOf(*reply) == httpOk ? 0 : std::min(kept, part.size()));
        total = part.size() + reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
    });
    QObject::connect(reply.get(), &QNetworkReply::readyRead, reply.get(), [&] {
        const int status = statusOf(*reply);
        if (status != httpOk && status != httpPartialContent)
            return;
        const QByteArray piece = reply->readAll();
        writeFailed = part.write(piece) != piece.size();
        if (writeFailed)
            reply->abort();
        else if (request.onProgress)
            request.onProgress(part.size(), total);
    });
    awaitEnd(*reply);
    if (writeFailed)
        throw Error(Tr::tr("Cannot write %1: %2.").arg(part.fileName(), part.errorString()));
    if (statusOf(*reply) == httpRangeNotSatisfiable)
        return;
    if (reply->error() != QNetworkReply::NoError)
        failDownload(*reply);
    if (part.size() < total)
        throw Error(
            Tr::tr("Cannot download %1: %2.").arg(request.url.toDisplayString(), Tr::tr("it was cut off")));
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

#include "base/Download.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"

#include <curl/curl.h>

#include <array>
#include <memory>

namespace tfb {
namespace {

constexpr long silenceLimitSeconds = 60;
constexpr long httpNotFound = 404;
constexpr long httpRangeNotSatisfiable = 416;

/// One request. libcurl takes its proxy from the environment by itself.
class Transfer
{
public:
    using Sink = std::function<void(QByteArrayView)>;

    explicit Transfer(const QUrl &url)
        : m_url(url)
    {
        set(CURLOPT_URL, url.toEncoded().constData());
        set(CURLOPT_USERAGENT, "tfbuilder/" TFBUILDER_VERSION);
        set(CURLOPT_FAILONERROR, 1L);
        set(CURLOPT_FOLLOWLOCATION, 1L);
        set(CURLOPT_REDIR_PROTOCOLS_STR, url.scheme() == "https" ? "https" : "http,https");
        set(CURLOPT_CONNECTTIMEOUT, silenceLimitSeconds);
        set(CURLOPT_LOW_SPEED_LIMIT, 1L);
        set(CURLOPT_LOW_SPEED_TIME, silenceLimitSeconds);
        set(CURLOPT_NOSIGNAL, 1L);
        // The curl program reads these, and leaves it to other users of its library to do the same.
        for (const auto &[name, option] :
             {std::pair("SSL_CERT_DIR", CURLOPT_CAPATH), std::pair("SSL_CERT_FILE", CURLOPT_CAINFO),
              std::pair("CURL_CA_BUNDLE", CURLOPT_CAINFO)}) {
            if (!qEnvironmentVariableIsEmpty(name))
                set(option, qgetenv(name).constData());
        }
    }

    /// Passes on what the sink throws.
    CURLcode perform(qint64 firstByte, Sink sink)
    {
        m_sink = std::move(sink);
        set(CURLOPT_RESUME_FROM_LARGE, static_cast<curl_off_t>(firstByte));
        set(CURLOPT_ERRORBUFFER, m_reason.data());
        set(CURLOPT_WRITEFUNCTION, &Transfer::receive);
        set(CURLOPT_WRITEDATA, this);
        const CURLcode result = curl_easy_perform(m_handle.get());
        if (m_sinkFailure)
            std::rethrow_exception(m_sinkFailure);
        return result;
    }

    long status() const { return info<long>(CURLINFO_RESPONSE_CODE); }
    /// Of this answer; negative if the server does not say.
    qint64 length() const { return info<curl_off_t>(CURLINFO_CONTENT_LENGTH_DOWNLOAD_T); }

    [[noreturn]] void fail() const
    {
        throw Error(Sentence("cannot-download", "Cannot download %1: %2.")
                        .arg(m_url.toDisplayString(), QString::fromUtf8(m_reason.data())));
    }

private:
    template <class Value>
    void set(CURLoption option, Value value)
    {
        curl_easy_setopt(m_handle.get(), option, value);
    }

    template <class Value>
    Value info(CURLINFO name) const
    {
        Value value{};
        curl_easy_getinfo(m_handle.get(), name, &value);
        return value;
    }

    // No exception may pass through C.
    static size_t receive(const char *bytes, size_t, size_t count, void *transfer)
    {
        auto *self = static_cast<Transfer *>(transfer);
        try {
            self->m_sink({bytes, static_cast<qsizetype>(count)});
            return count;
        } catch (const Error &) {
            self->m_sinkFailure = std::current_exception();
            return 0;
        }
    }

    QUrl m_url;
    Sink m_sink;
    std::exception_ptr m_sinkFailure;
    std::array<char, CURL_ERROR_SIZE> m_reason{};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> m_handle{curl_easy_init(), curl_easy_cleanup};
};

QString fetchChecksum(const Download &request)
{
    constexpr qsizetype digits = 64;
    Transfer transfer(QUrl(request.url.toString() + ".sha256"));
    QByteArray start;
    const auto keepStart = [&](QByteArrayView piece) { start = (start + piece.toByteArray()).left(digits); };
    if (transfer.perform(0, keepStart) == CURLE_OK)
        return QString::fromLatin1(start).toLower().leftJustified(digits, u'?');
    if (transfer.status() != httpNotFound || !request.checksumOptional)
        transfer.fail();
    return {};
}

void fetchRest(const Download &request, QFile &part)
{
    const qint64 kept = part.size();
    Transfer transfer(request.url);
    const CURLcode result = transfer.perform(kept, [&](QByteArrayView piece) {
        writeAll(part, piece);
        if (request.onProgress)
            request.onProgress(part.size(), kept + transfer.length());
    });
    if (result == CURLE_RANGE_ERROR && kept > 0 && part.resize(0))
        fetchRest(request, part);
    else if (result != CURLE_OK && transfer.status() != httpRangeNotSatisfiable)
        transfer.fail();
}

} // namespace

QString downloadedFile(const Folders &folders, const QString &url)
{
    return folders.cache + "/downloads/" + shortHash({url}) + u'/' + fileNameOf(url);
}

void download(const Download &request)
{
    if (QFile::exists(request.file))
        return;
    const QString checksum = fetchChecksum(request);

    makeFolder(folderOf(request.file));
    QFile part(request.file + ".part");
    openFile(part, QIODevice::Append | QIODevice::WriteOnly | QIODevice::Unbuffered);
    fetchRest(request, part);
    part.close();

    if (!checksum.isEmpty() && sha256OfFile(part.fileName()) != checksum) {
        part.remove();
        throw Error(Sentence("checksum-mismatch", "The download of %1 does not match its published checksum.")
                        .arg(request.url.toDisplayString()));
    }
    if (!part.rename(request.file))
        throw Error(Sentence("cannot-write", "Cannot write %1: %2.").arg(request.file, part.errorString()));
}

} // namespace tfb

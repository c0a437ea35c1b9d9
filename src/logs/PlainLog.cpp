#include "logs/PlainLog.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Tr.h"

#include <QTemporaryFile>

#include <archive.h>

namespace tfb {
namespace {

constexpr qint64 largestMiB = 4096;

bool hasOnlyReturns(const QByteArray &start)
{
    return start.count('\r') > 1 && !start.trimmed().contains('\n');
}

} // namespace

std::unique_ptr<QFile> plainCopyOf(QFile &log)
{
    const std::unique_ptr<archive, int (*)(archive *)> reader(archive_read_new(), archive_read_free);
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_format_zip, archive_read_support_format_tar,
          archive_read_support_format_raw, archive_read_support_format_empty})
        support(reader.get());
    const auto refuse = [&] {
        throw InputError(Tr::tr("Cannot read %1: %2.")
                             .arg(log.fileName(), QString::fromUtf8(archive_error_string(reader.get()))));
    };
    const auto nextMember = [&] {
        archive_entry *member = nullptr;
        const int status = archive_read_next_header(reader.get(), &member);
        if (status < ARCHIVE_WARN)
            refuse();
        return status != ARCHIVE_EOF;
    };
    const auto nextPiece = [&] {
        QByteArray piece(mebibyte / 16, Qt::Uninitialized);
        const qint64 size = archive_read_data(reader.get(), piece.data(), static_cast<size_t>(piece.size()));
        if (size < 0)
            refuse();
        return piece.first(size);
    };
    if (archive_read_open_fd(reader.get(), log.handle(), mebibyte / 16) != ARCHIVE_OK)
        refuse();
    if (!nextMember())
        return nullptr;
    QByteArray piece = nextPiece();
    const bool isPacked =
        archive_filter_count(reader.get()) > 1 || archive_format(reader.get()) != ARCHIVE_FORMAT_RAW;
    const bool needsNewlines = hasOnlyReturns(piece);
    if (!isPacked && !needsNewlines)
        return nullptr;

    auto copy = std::make_unique<QTemporaryFile>();
    copy->open();
    // An archive, as CI services give them, reads as its files one after another.
    while (!piece.isEmpty() || nextMember()) {
        writeAll(*copy, needsNewlines ? piece.replace('\r', '\n') : piece);
        if (copy->pos() > largestMiB * mebibyte)
            throw InputError(
                Tr::tr("%1 unpacks to more than 4 GiB. Unpack it yourself.").arg(log.fileName()));
        piece = nextPiece();
    }
    copy->flush();
    return copy;
}

} // namespace tfb

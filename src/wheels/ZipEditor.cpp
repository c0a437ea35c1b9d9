#include "wheels/ZipEditor.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Parallel.h"
#include "base/Sha256.h"

#define ZLIB_CONST

#include <cerrno>
#include <zip.h>
#include <zlib.h>

namespace tfb {
namespace {

constexpr qint64 pieceSize = 8 * mebibyte;

struct PackedPiece
{
    QByteArray bytes;
    uLong crc = 0;
};

// Each ends on a whole byte and says that more is to come, so that pieces can simply be joined.
PackedPiece packed(const QByteArray &plain)
{
    constexpr int withoutHeader = -15;
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, withoutHeader, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    QByteArray bytes(static_cast<qsizetype>(deflateBound(&stream, static_cast<uLong>(plain.size()))) + 16,
                     Qt::Uninitialized);
    stream.next_in = reinterpret_cast<const Bytef *>(plain.constData());
    stream.avail_in = static_cast<uInt>(plain.size());
    stream.next_out = reinterpret_cast<Bytef *>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const uLong crc = crc32(0, stream.next_in, stream.avail_in);
    deflate(&stream, plain.isEmpty() ? Z_FINISH : Z_SYNC_FLUSH);
    bytes.truncate(static_cast<qsizetype>(stream.total_out));
    deflateEnd(&stream);
    return {bytes, crc};
}

} // namespace

PackedFile PackedFile::of(const QString &plainFile, const QString &path, int threads)
{
    QFile input(plainFile);
    QFile output(path);
    openFile(input, QIODevice::ReadOnly);
    openFile(output, QIODevice::WriteOnly | QIODevice::Unbuffered);
    PackedFile file{.path = path};
    Sha256 hash;
    while (!input.atEnd()) {
        QByteArrayList pieces;
        while (pieces.size() < threads && !input.atEnd())
            pieces << input.read(pieceSize);
        std::future<void> hashing = std::async(std::launch::async, [&] {
            for (const QByteArray &piece : std::as_const(pieces))
                hash.add(piece);
        });
        const QList<PackedPiece> results = mappedInParallel(pieces, packed);
        hashing.get();
        for (qsizetype index = 0; index < pieces.size(); ++index) {
            if (pieces[index].isEmpty())
                throw Error(
                    Sentence("cannot-read", "Cannot read %1: %2.").arg(plainFile, input.errorString()));
            writeAll(output, results[index].bytes);
            file.crc =
                static_cast<quint32>(crc32_combine(file.crc, results[index].crc, pieces[index].size()));
            file.plainSize += pieces[index].size();
        }
    }
    writeAll(output, packed({}).bytes);
    file.sha256 = hash.finish();
    return file;
}

/// Hands libzip bytes that are deflated already.
struct ZipEditor::PackedSource
{
    PackedFile packed;
    QFile file;

    static zip_int64_t serve(void *own, void *data, zip_uint64_t size, zip_source_cmd_t command)
    {
        auto &self = *static_cast<PackedSource *>(own);
        switch (command) {
        case ZIP_SOURCE_OPEN:
            return self.file.open(QIODevice::ReadOnly) ? 0 : -1;
        case ZIP_SOURCE_READ:
            return self.file.read(static_cast<char *>(data), static_cast<qint64>(size));
        case ZIP_SOURCE_CLOSE:
            self.file.close();
            return 0;
        case ZIP_SOURCE_STAT:
            self.describe(*static_cast<zip_stat_t *>(data));
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_ERROR:
            static_cast<int *>(data)[0] = ZIP_ER_READ;
            static_cast<int *>(data)[1] = errno;
            return 2 * sizeof(int);
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_READABLE;
        default:
            return 0;
        }
    }

    void describe(zip_stat_t &facts) const
    {
        zip_stat_init(&facts);
        facts.valid = ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE | ZIP_STAT_COMP_METHOD | ZIP_STAT_CRC;
        facts.size = static_cast<zip_uint64_t>(packed.plainSize);
        facts.comp_size = static_cast<zip_uint64_t>(file.size());
        facts.comp_method = ZIP_CM_DEFLATE;
        facts.crc = packed.crc;
    }
};

// libzip writes a new file and renames it over the one that it opened, which is only a link here.
ZipEditor::ZipEditor(const QString &original, const QString &copy)
    : m_copy(copy)
    , m_archive(nullptr, zip_discard)
{
    QFile::remove(copy);
    makeLink(copy, absolutePath(original));
    m_archive.reset(zip_open(QFile::encodeName(copy).constData(), 0, nullptr));
    if (!m_archive)
        throw Error(Sentence("cannot-read", "Cannot read %1: %2.").arg(original, qt_error_string()));
}

ZipEditor::~ZipEditor()
{
    if (m_archive)
        QFile::remove(m_copy);
}

void ZipEditor::require(bool succeeded) const
{
    if (!succeeded)
        throw Error(Sentence("cannot-write", "Cannot write %1: %2.")
                        .arg(m_copy, QString::fromUtf8(zip_strerror(m_archive.get()))));
}

QStringList ZipEditor::names() const
{
    QStringList names;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index) {
        if (const char *name = zip_get_name(m_archive.get(), static_cast<zip_uint64_t>(index), 0))
            names << QString::fromUtf8(name);
    }
    return names;
}

void ZipEditor::rename(const QString &from, const QString &to)
{
    const auto index =
        static_cast<zip_uint64_t>(zip_name_locate(m_archive.get(), from.toUtf8().constData(), 0));
    require(zip_file_rename(m_archive.get(), index, to.toUtf8().constData(), ZIP_FL_ENC_UTF_8) == 0);
}

void ZipEditor::remove(const QString &name)
{
    const auto index =
        static_cast<zip_uint64_t>(zip_name_locate(m_archive.get(), name.toUtf8().constData(), 0));
    require(zip_delete(m_archive.get(), index) == 0);
}

void ZipEditor::add(const QString &name, zip_source *source, bool isExecutable)
{
    constexpr zip_uint16_t firstOfJanuary1980 = 0x21;
    const zip_int64_t added =
        zip_file_add(m_archive.get(), name.toUtf8().constData(), source, ZIP_FL_OVERWRITE | ZIP_FL_ENC_UTF_8);
    if (added < 0)
        zip_source_free(source);
    const auto index = static_cast<zip_uint64_t>(added);
    const zip_uint32_t mode = isExecutable ? 0100755 : 0100644;
    require(added >= 0 && zip_file_set_dostime(m_archive.get(), index, 0, firstOfJanuary1980, 0) == 0
            && zip_file_set_external_attributes(m_archive.get(), index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0);
}

void ZipEditor::put(const QString &name, const QByteArray &content, bool isExecutable)
{
    const QByteArray &kept = m_contents.emplace_back(content);
    add(name, zip_source_buffer(m_archive.get(), kept.constData(), static_cast<zip_uint64_t>(kept.size()), 0),
        isExecutable);
}

void ZipEditor::put(const QString &name, const PackedFile &file)
{
    PackedSource &source = m_sources.emplace_back();
    source.packed = file;
    source.file.setFileName(file.path);
    add(name, zip_source_function(m_archive.get(), &PackedSource::serve, &source), true);
}

void ZipEditor::finish()
{
    require(zip_close(m_archive.get()) == 0);
    std::ignore = m_archive.release();
}

} // namespace tfb

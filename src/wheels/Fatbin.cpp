#include "wheels/Fatbin.h"

#include "base/Error.h"
#include "base/Files.h"
#include "knowledge/Traits.h"

#include <QtEndian>

#include <lz4.h>
#include <zstd.h>

namespace tfb {
namespace {

/// Where an entry's header has what.
namespace field {
constexpr qsizetype kind = 0;
constexpr qsizetype headerSize = 4;
constexpr qsizetype paddedSize = 8;
constexpr qsizetype packedSize = 16;
constexpr qsizetype capability = 28;
constexpr qsizetype flags = 40;
constexpr qsizetype plainSize = 56;
} // namespace field

constexpr qint64 shortestEntryHeader = 48;
constexpr quint16 ptxKind = 1;
constexpr quint16 machineCodeKind = 2;
constexpr quint64 oldPackingFlag = 0x1000;
constexpr quint64 lz4Flag = 0x2000;
constexpr quint64 zstdFlag = 0x8000;
constexpr quint64 specificFlag = 0x100000;
constexpr quint64 familyFlag = 0x200000;
constexpr qint64 largest = 1024 * mebibyte;

template <class Number>
Number numberAt(QByteArrayView bytes, qsizetype offset)
{
    const bool fits = offset + static_cast<qsizetype>(sizeof(Number)) <= bytes.size();
    return fits ? qFromLittleEndian<Number>(bytes.constData() + offset) : Number();
}

[[noreturn]] void refuse()
{
    throw InputError(Sentence("fatbin-damaged", "it is damaged, or of an unknown kind"));
}

/// Where the number in ".target sm_90a" ends; negative if there is none.
qsizetype endOfTargetNumber(const QByteArray &ptx)
{
    const qsizetype target = ptx.indexOf("\n.target");
    qsizetype end = target < 0 ? target : ptx.indexOf("sm_", target);
    if (end < 0)
        return end;
    for (end += 3; end < ptx.size() && ptx[end] >= '0' && ptx[end] <= '9';)
        ++end;
    return end;
}

/// The first entry, unpacked; nothing if there is PTX.
QByteArray machineCodeWithoutPtx(const QList<FatbinEntry> &entries)
{
    const auto isPtx = [](const FatbinEntry &entry) { return entry.code().value_or(DeviceCode()).isPtx; };
    return entries.isEmpty() || std::ranges::any_of(entries, isPtx) ? QByteArray()
                                                                    : entries.first().content();
}

} // namespace

std::optional<DeviceCode> FatbinEntry::code() const
{
    const auto kind = numberAt<quint16>(m_bytes, field::kind);
    if (kind != ptxKind && kind != machineCodeKind)
        return std::nullopt;
    const auto digits = static_cast<int>(numberAt<quint16>(m_bytes, field::capability));
    const auto flags = numberAt<quint64>(m_bytes, field::flags);
    DeviceCode code{.capability = Version(digits / 10, digits % 10), .isPtx = kind == ptxKind};
    if ((flags & (specificFlag | familyFlag)) != 0)
        code.suffix = (flags & specificFlag) != 0 ? "a" : "f";
    return code;
}

QByteArray FatbinEntry::content() const
{
    const auto flags = numberAt<quint64>(m_bytes, field::flags);
    const QByteArrayView payload =
        QByteArrayView(m_bytes).sliced(numberAt<quint32>(m_bytes, field::headerSize));
    if ((flags & (lz4Flag | zstdFlag | oldPackingFlag)) == 0)
        return payload.toByteArray();

    const qint64 packedSize = numberAt<quint32>(m_bytes, field::packedSize);
    const auto plainSize = numberAt<qint64>(m_bytes, field::plainSize);
    if (packedSize > payload.size() || plainSize < 0 || plainSize > std::min(largest, packedSize * 4096))
        refuse();
    QByteArray plain(plainSize, Qt::Uninitialized);
    qint64 count = -1;
    if ((flags & zstdFlag) != 0)
        count = static_cast<qint64>(ZSTD_decompress(plain.data(), static_cast<size_t>(plainSize),
                                                    payload.data(), static_cast<size_t>(packedSize)));
    else if ((flags & lz4Flag) != 0)
        count = LZ4_decompress_safe(payload.data(), plain.data(), static_cast<int>(packedSize),
                                    static_cast<int>(plainSize));
    if (count != plainSize)
        refuse();
    return plain;
}

qint64 Fatbin::sizeFrom(QByteArrayView header)
{
    const auto length = numberAt<qint64>(header, start.size());
    return header.startsWith(start) && length >= 0 && length <= largest ? headerSize + length : -1;
}

Fatbin Fatbin::parse(const QByteArray &bytes)
{
    if (sizeFrom(bytes) != bytes.size())
        refuse();
    Fatbin fatbin;
    for (QByteArrayView rest = QByteArrayView(bytes).sliced(headerSize); !rest.isEmpty();) {
        const qint64 ownHeaderSize = numberAt<quint32>(rest, field::headerSize);
        const auto payloadSize = numberAt<qint64>(rest, field::paddedSize);
        if (ownHeaderSize < shortestEntryHeader || payloadSize < 0
            || payloadSize > rest.size() - ownHeaderSize)
            refuse();
        fatbin.entries.emplaceBack().m_bytes = rest.first(ownHeaderSize + payloadSize).toByteArray();
        rest = rest.sliced(ownHeaderSize + payloadSize);
    }
    return fatbin;
}

QByteArray Fatbin::toBytes() const
{
    QByteArray bytes = start.toByteArray().leftJustified(headerSize, '\0');
    for (const FatbinEntry &entry : entries)
        bytes += entry.bytes();
    qToLittleEndian<qint64>(bytes.size() - headerSize, bytes.data() + start.size());
    return bytes;
}

QList<DeviceCode> Fatbin::codes() const
{
    if (const QByteArray code = machineCodeWithoutPtx(entries);
        code.startsWith("\177ELF") && !code.contains(".text.") && !code.contains("nccl"))
        return {};
    QList<DeviceCode> codes;
    for (const FatbinEntry &entry : entries) {
        std::optional<DeviceCode> code = entry.code();
        if (code && code->isPtx && code->suffix.isEmpty()
            && hasTrait(code->capability, trait::gpuHasSpecificCode))
            code->suffix = targetSuffixOf(entry.content());
        if (code)
            codes << *code;
    }
    return codes;
}

bool Fatbin::isNccl() const
{
    return machineCodeWithoutPtx(entries).contains("nccl");
}

QString targetSuffixOf(const QByteArray &ptx)
{
    const qsizetype end = endOfTargetNumber(ptx);
    const QByteArray letter = end < 0 ? QByteArray() : ptx.mid(end, 1);
    return letter == "a" || letter == "f" ? QString::fromLatin1(letter) : QString();
}

QByteArray withoutTargetSuffix(QByteArray ptx)
{
    return targetSuffixOf(ptx).isEmpty() ? ptx : ptx.remove(endOfTargetNumber(ptx), 1);
}

} // namespace tfb

#include "wheels/Binary.h"

#include "base/Files.h"

#include <QtEndian>

#include <cstring>
#include <gelf.h>
#include <memory>

namespace tfb {
namespace {

constexpr QByteArrayView fatbinStart("\x50\xED\x55\xBA\x01\x00\x10\x00", 8); // magic, version 1, header size
constexpr qint64 fatbinHeaderSize = 16;
constexpr qint64 entryHeaderSize = 48;

QByteArray bytesAt(QFile &file, qint64 offset, qint64 count)
{
    file.seek(offset);
    return file.read(count).leftJustified(count, '\0');
}

template <class Number>
Number numberAt(const QByteArray &bytes, qsizetype offset)
{
    return qFromLittleEndian<Number>(bytes.constData() + offset);
}

// The code itself may be compressed, but each entry's header is not. Returns where the container ends.
qint64 readFatbin(QFile &file, qint64 start, qint64 limit, QSet<QString> &capabilities)
{
    constexpr quint16 ptx = 1;
    constexpr quint16 machineCode = 2;
    constexpr quint64 specificFlag = 0x100000;
    qint64 position = start + fatbinHeaderSize;
    const auto length = numberAt<qint64>(bytesAt(file, start, fatbinHeaderSize), 8);
    if (length < 0 || length > limit - position)
        return position;
    for (const qint64 end = position + length; position + entryHeaderSize <= end;) {
        const QByteArray header = bytesAt(file, position, entryHeaderSize);
        const auto kind = numberAt<quint16>(header, 0);
        const qint64 headerSize = numberAt<quint32>(header, 4);
        const auto payloadSize = numberAt<qint64>(header, 8);
        if (headerSize < entryHeaderSize || payloadSize < 0 || payloadSize > end - position - headerSize)
            break;
        if (kind == ptx || kind == machineCode) {
            const bool specific = (numberAt<quint64>(header, 40) & specificFlag) != 0;
            capabilities << (kind == ptx ? "compute_" : "sm_")
                                + QString::number(numberAt<quint32>(header, 28)) + (specific ? "a" : "");
        }
        position += headerSize + payloadSize;
    }
    return position;
}

void findFatbins(QFile &file, qint64 position, qint64 end, QSet<QString> &capabilities)
{
    while (end - position >= fatbinHeaderSize) {
        const qint64 start = position;
        const QByteArray bytes = bytesAt(file, start, std::min(mebibyte, end - start));
        const auto find = [&] {
            const qint64 skipped = std::min(position - start, bytes.size());
            return static_cast<const char *>(::memmem(bytes.constData() + skipped,
                                                      static_cast<size_t>(bytes.size() - skipped),
                                                      fatbinStart.data(), fatbinStart.size()));
        };
        for (const char *found = find(); found != nullptr; found = find())
            position = readFatbin(file, start + (found - bytes.constData()), end, capabilities);
        // The next piece overlaps, in case a start is cut in two.
        position = std::max(position, start + bytes.size() - fatbinStart.size() + 1);
    }
}

void readNeededLibraries(Elf *elf, Elf_Data *data, const GElf_Shdr &section, BinaryFacts &facts)
{
    GElf_Dyn entry;
    for (int i = 0; gelf_getdyn(data, i, &entry) != nullptr; ++i) {
        if (entry.d_tag == DT_NEEDED)
            facts.neededLibraries << QString::fromUtf8(elf_strptr(elf, section.sh_link, entry.d_un.d_val));
    }
}

void readNeededVersions(Elf *elf, Elf_Data *data, const GElf_Shdr &section, BinaryFacts &facts)
{
    constexpr int mostLibraries = 1000;
    GElf_Verneed library;
    GElf_Vernaux need;
    unsigned offset = 0;
    for (int seen = 0;
         seen < mostLibraries && gelf_getverneed(data, static_cast<int>(offset), &library) != nullptr;
         ++seen) {
        unsigned needOffset = offset + library.vn_aux;
        for (int i = 0;
             i < library.vn_cnt && gelf_getvernaux(data, static_cast<int>(needOffset), &need) != nullptr;
             ++i) {
            const QString name = QString::fromUtf8(elf_strptr(elf, section.sh_link, need.vna_name));
            if (name.startsWith("GLIBC_"))
                facts.glibc = std::max(facts.glibc, versionIn(name));
            else if (name.startsWith("GLIBCXX_"))
                facts.libstdcxx = std::max(facts.libstdcxx, versionIn(name));
            needOffset += need.vna_next;
        }
        if (library.vn_next == 0)
            break;
        offset += library.vn_next;
    }
}

} // namespace

void inspectBinary(QFile &file, BinaryFacts &facts)
{
    [[maybe_unused]] static const unsigned initialised = elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, int (*)(Elf *)> elf(elf_begin(file.handle(), ELF_C_READ, nullptr), elf_end);
    const auto fileSize = static_cast<quint64>(file.size());
    for (Elf_Scn *handle = elf_nextscn(elf.get(), nullptr); handle != nullptr;
         handle = elf_nextscn(elf.get(), handle)) {
        GElf_Shdr section;
        if (gelf_getshdr(handle, &section) == nullptr || section.sh_offset > fileSize
            || section.sh_size > fileSize - section.sh_offset)
            continue;
        const auto start = static_cast<qint64>(section.sh_offset);
        if (section.sh_type == SHT_DYNAMIC) {
            readNeededLibraries(elf.get(), elf_getdata(handle, nullptr), section, facts);
        } else if (section.sh_type == SHT_GNU_verneed) {
            readNeededVersions(elf.get(), elf_getdata(handle, nullptr), section, facts);
        } else if (section.sh_type == SHT_PROGBITS
                   && (section.sh_flags & (SHF_ALLOC | SHF_EXECINSTR)) == SHF_ALLOC) {
            // Every data section: most of TensorFlow's kernels are in .rodata, not in .nv_fatbin.
            findFatbins(file, start, start + static_cast<qint64>(section.sh_size), facts.capabilities);
        }
    }
}

} // namespace tfb

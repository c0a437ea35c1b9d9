#include "wheels/Binary.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Lists.h"
#include "wheels/Fatbin.h"

#include <cstring>
#include <gelf.h>
#include <memory>

namespace tfb {
namespace {

QByteArray bytesAt(QFile &file, qint64 offset, qint64 count)
{
    file.seek(offset);
    return file.read(count);
}

void findFatbins(QFile &file, qint64 position, qint64 end, const FatbinVisitor &visit)
{
    while (end - position >= Fatbin::headerSize) {
        const qint64 start = position;
        const QByteArray bytes = bytesAt(file, start, std::min(mebibyte, end - start));
        const auto find = [&] {
            const qint64 skipped = std::min(position - start, bytes.size());
            return static_cast<const char *>(::memmem(bytes.constData() + skipped,
                                                      static_cast<size_t>(bytes.size() - skipped),
                                                      Fatbin::start.data(), Fatbin::start.size()));
        };
        for (const char *found = find(); found != nullptr; found = find()) {
            const qint64 offset = start + (found - bytes.constData());
            const qint64 size = Fatbin::sizeFrom(bytesAt(file, offset, Fatbin::headerSize));
            const qint64 taken = size < 0 || size > end - offset ? Fatbin::start.size() : size;
            visit(offset, bytesAt(file, offset, taken));
            position = offset + taken;
        }
        // The next piece overlaps, in case a start is cut in two.
        position = bytes.size() < Fatbin::headerSize
                       ? end
                       : std::max(position, start + bytes.size() - Fatbin::start.size() + 1);
    }
}

void addContainer(const QByteArray &bytes, BinaryFacts &facts)
{
    try {
        const Fatbin fatbin = Fatbin::parse(bytes);
        facts.add(fatbin.codes(), fatbin.isNccl());
    } catch (const InputError &) {
        return; // what cannot be read serves no GPU that we could name
    }
}

struct DynamicText
{
    QByteArray text;
    qint64 offset = 0; ///< in the file
};

QList<DynamicText> dynamicTexts(Elf *elf, Elf_Scn *handle, const GElf_Shdr &section,
                                const QList<qint64> &tags)
{
    QList<DynamicText> texts;
    Elf_Data *data = elf_getdata(handle, nullptr);
    GElf_Shdr strings{};
    gelf_getshdr(elf_getscn(elf, section.sh_link), &strings);
    GElf_Dyn entry;
    for (int i = 0; gelf_getdyn(data, i, &entry) != nullptr; ++i) {
        if (tags.contains(entry.d_tag))
            texts << DynamicText{elf_strptr(elf, section.sh_link, entry.d_un.d_val),
                                 static_cast<qint64>(strings.sh_offset + entry.d_un.d_val)};
    }
    return texts;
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

/// Those that lie inside the file. One that is not ELF has none.
void forEachSection(QFile &file, const std::function<void(Elf *, Elf_Scn *, const GElf_Shdr &)> &visit)
{
    [[maybe_unused]] static const unsigned initialised = elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, int (*)(Elf *)> elf(elf_begin(file.handle(), ELF_C_READ, nullptr), elf_end);
    const auto fileSize = static_cast<quint64>(file.size());
    for (Elf_Scn *handle = elf_nextscn(elf.get(), nullptr); handle != nullptr;
         handle = elf_nextscn(elf.get(), handle)) {
        GElf_Shdr section;
        if (gelf_getshdr(handle, &section) != nullptr && section.sh_offset <= fileSize
            && section.sh_size <= fileSize - section.sh_offset)
            visit(elf.get(), handle, section);
    }
}

DynamicText searchPathIn(QFile &file)
{
    QList<DynamicText> paths;
    forEachSection(file, [&](Elf *elf, Elf_Scn *handle, const GElf_Shdr &section) {
        if (section.sh_type == SHT_DYNAMIC)
            paths += dynamicTexts(elf, handle, section, {DT_RUNPATH, DT_RPATH});
    });
    return paths.value(0);
}

} // namespace

void BinaryFacts::add(const QList<DeviceCode> &container, bool isNccl)
{
    QList<QList<DeviceCode>> &kinds = isNccl ? ncclContainers : containers;
    if (!container.isEmpty() && !kinds.contains(container))
        kinds << container;
}

void forEachFatbin(QFile &file, const FatbinVisitor &visit)
{
    forEachSection(file, [&](Elf *elf, Elf_Scn *, const GElf_Shdr &section) {
        size_t names = 0;
        elf_getshdrstrndx(elf, &names);
        // Every data section: most of TensorFlow's kernels are in .rodata, not in .nv_fatbin. But this one
        // has only the inputs of a link, which are never loaded.
        const bool isLoaded = qstrcmp(elf_strptr(elf, names, section.sh_name), "__nv_relfatbin") != 0;
        const auto start = static_cast<qint64>(section.sh_offset);
        if (section.sh_type == SHT_PROGBITS && (section.sh_flags & (SHF_ALLOC | SHF_EXECINSTR)) == SHF_ALLOC
            && isLoaded)
            findFatbins(file, start, start + static_cast<qint64>(section.sh_size), visit);
    });
}

void inspectBinary(QFile &file, BinaryFacts &facts)
{
    forEachSection(file, [&](Elf *elf, Elf_Scn *handle, const GElf_Shdr &section) {
        if (section.sh_type == SHT_DYNAMIC) {
            for (const DynamicText &library : dynamicTexts(elf, handle, section, {DT_NEEDED}))
                facts.neededLibraries << QString::fromUtf8(library.text);
        } else if (section.sh_type == SHT_GNU_verneed) {
            readNeededVersions(elf, elf_getdata(handle, nullptr), section, facts);
        }
    });
    forEachFatbin(file, [&](qint64, const QByteArray &bytes) { addContainer(bytes, facts); });
}

QList<DeviceCode> codesIn(const QByteArray &container)
{
    BinaryFacts facts;
    addContainer(container, facts);
    return (facts.containers + facts.ncclContainers).value(0);
}

QStringList codeInAny(const QList<QList<DeviceCode>> &containers)
{
    QList<DeviceCode> all;
    for (const QList<DeviceCode> &codes : containers)
        all += codes;
    std::ranges::sort(
        all, {}, [](const DeviceCode &code) { return std::tuple(code.capability, code.isPtx, code.suffix); });
    QStringList names = mapped(all, &DeviceCode::name);
    names.removeDuplicates();
    return names;
}

QStringList codeInEvery(const QList<QList<DeviceCode>> &containers)
{
    const auto isEverywhere = [&](const DeviceCode &wanted) {
        return std::ranges::all_of(containers, [&](const QList<DeviceCode> &codes) {
            return std::ranges::any_of(codes, [&](const DeviceCode &code) { return code.covers(wanted); });
        });
    };
    return mapped(filtered(DeviceCode::parseAll(codeInAny(containers)), isEverywhere), &DeviceCode::name);
}

QStringList searchPathOf(const QString &library)
{
    QFile file(library);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return QString::fromUtf8(searchPathIn(file).text).split(u':', Qt::SkipEmptyParts);
}

bool replaceSearchPath(const QString &library, const QStringList &folders)
{
    QFile file(library);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return false;
    const DynamicText old = searchPathIn(file);
    const QByteArray text = folders.join(u':').toUtf8();
    if (text.size() > old.text.size() || !file.seek(old.offset))
        return false;
    writeAll(file, text + '\0');
    return true;
}

} // namespace tfb

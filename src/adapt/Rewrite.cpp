#include "adapt/Rewrite.h"

#include "base/Error.h"
#include "base/Lists.h"

namespace tfb {
namespace {

DeviceCode codeOf(const FatbinEntry &entry)
{
    if (const std::optional<DeviceCode> code = entry.code())
        return *code;
    throw InputError(Sentence("fatbin-damaged", "it is damaged, or of an unknown kind"));
}

/// Up to the zeros that pad it.
QByteArray textOf(const FatbinEntry &ptx)
{
    const QByteArray content = ptx.content();
    return content.left(
        static_cast<qsizetype>(qstrnlen(content.constData(), static_cast<size_t>(content.size()))));
}

} // namespace

QByteArray rewrittenFor(const QList<Version> &targets, const QByteArray &container, CodeMaker &maker)
{
    const Fatbin original = Fatbin::parse(container);
    QList<FatbinEntry> machineCode;
    QList<FatbinEntry> ptxEntries;
    QMap<Version, QByteArray> ptx;
    for (const FatbinEntry &entry : original.entries) {
        const DeviceCode code = codeOf(entry);
        if (code.isPtx) {
            const QByteArray text = textOf(entry);
            const QByteArray plain = *ptx.insert(code.capability, withoutTargetSuffix(text));
            ptxEntries << (plain == text && code.suffix.isEmpty() ? entry
                                                                  : maker.ptxEntry(plain, code.capability));
        } else if (std::ranges::any_of(targets,
                                       [&](const Version &target) { return code.servesGpu(target); })) {
            machineCode << entry;
        }
    }
    if (ptx.isEmpty())
        return container;

    const QList<DeviceCode> kept = mapped(machineCode, codeOf);
    for (const Version &target : targets) {
        if (hasMachineCodeFor(kept, target))
            continue;
        const auto tooNew = std::as_const(ptx).upperBound(target);
        if (tooNew == ptx.cbegin())
            throw InputError(
                Sentence("ptx-too-new", "its PTX is for compute capability %1, and cannot be lowered to %2")
                    .arg(ptx.firstKey().toString(), target.toString()));
        machineCode << maker.machineCode(*std::prev(tooNew), target);
    }

    const QByteArray bytes = Fatbin{machineCode + ptxEntries}.toBytes();
    if (bytes.size() > container.size())
        throw InputError(Sentence("no-room-in-fatbin", "the new code needs %1 bytes, and there is room for "
                                                       "%2. Adapt for fewer GPUs, or build from source")
                             .arg(bytes.size(), container.size()));
    return bytes.leftJustified(container.size(), '\0');
}

} // namespace tfb

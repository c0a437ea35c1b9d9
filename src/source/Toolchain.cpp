#include "source/Toolchain.h"

#include <QRegularExpression>

namespace tfb {
namespace {

Sentence labelOfPart(const QString &part)
{
    const QMap<QString, Sentence> labels{
        {"cuda", Sentence("toolchain-cuda", "CUDA or its libraries")},
        {"compiler", Sentence("toolchain-compiler", "the compiler")},
        {"binutils", Sentence("toolchain-binutils", "the assembler or linker")},
        {"headers", Sentence("toolchain-headers", "the standard headers or the CPU")}};
    return labels.value(part, Sentence("toolchain-setup", "how or where TF Builder sets up the tools"));
}

Sentence labelOfParts(const QStringList &parts)
{
    const Sentence first = labelOfPart(parts.value(0));
    return parts.size() <= 1 ? first
                             : Sentence("one-and-more", "%1, %2").arg(first, labelOfParts(parts.mid(1)));
}

} // namespace

void recordToolchain(const QString &printed, BuildRecord &record)
{
    static const QRegularExpression line("^([a-z]+) ([0-9a-f]{16})$", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &part : line.globalMatch(printed))
        record.toolchainParts.insert(part.captured(1), part.captured(2));
    record.toolchain = record.toolchainParts.take("toolchain");
    if (record.toolchain.isEmpty())
        throw Error(Sentence("fingerprint-unreadable", "The toolchain’s fingerprint could not be read."));
}

std::optional<Finding> toolchainChange(const BuildStore &builds, const BuildRecord &record)
{
    const auto compiledSameSource = [&](const BuildRecord &other) {
        return other.id != record.id && !other.rehearsal && other.sourceFolder == record.sourceFolder
               && other.hasWorkspace;
    };
    const std::optional<BuildRecord> last = builds.newestThat(compiledSameSource);
    if (record.rehearsal || !last || last->toolchain == record.toolchain)
        return std::nullopt;
    QStringList changed = record.toolchainParts.keys();
    changed += last->toolchainParts.keys();
    changed.removeIf([&](const QString &part) {
        return record.toolchainParts.value(part) == last->toolchainParts.value(part);
    });
    if (last->toolchainParts.isEmpty())
        changed = QStringList{"setup"};
    return Finding{.kind = "toolchain-changed",
                   .severity = Severity::Note,
                   .message = Sentence("toolchain-changed",
                                       "What build %1 compiled cannot be used, because this has changed: %2.")
                                  .arg(last->id, labelOfParts(sortedUnique(changed)))};
}

} // namespace tfb

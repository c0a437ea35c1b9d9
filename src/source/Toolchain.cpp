#include "source/Toolchain.h"

#include <QRegularExpression>

namespace tfb {
namespace {

QString labelOfPart(const QString &part)
{
    const QMap<QString, QString> labels{{"cuda", Tr::tr("CUDA or its libraries")},
                                        {"compiler", Tr::tr("the compiler")},
                                        {"binutils", Tr::tr("the assembler or linker")},
                                        {"headers", Tr::tr("the standard headers or the CPU")}};
    return labels.value(part, Tr::tr("how or where TF Builder sets up the tools"));
}

} // namespace

void recordToolchain(const QString &printed, BuildRecord &record)
{
    static const QRegularExpression line("^([a-z]+) ([0-9a-f]{16})$", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &part : line.globalMatch(printed))
        record.toolchainParts.insert(part.captured(1), part.captured(2));
    record.toolchain = record.toolchainParts.take("toolchain");
    if (record.toolchain.isEmpty())
        throw Error(Tr::tr("The toolchain’s fingerprint could not be read."));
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
    QStringList changed = record.toolchainParts.keys() + last->toolchainParts.keys();
    changed.removeIf([&](const QString &part) {
        return record.toolchainParts.value(part) == last->toolchainParts.value(part);
    });
    if (last->toolchainParts.isEmpty())
        changed = QStringList{"setup"};
    return Finding{.kind = "toolchain-changed",
                   .severity = Severity::Note,
                   .message = Tr::tr("What build %1 compiled cannot be used, because this has changed: %2.")
                                  .arg(last->id, mapped(sortedUnique(changed), labelOfPart).join(", "))};
}

} // namespace tfb

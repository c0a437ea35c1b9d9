#include "app/ArtifactSummary.h"

#include "app/MachineSummary.h"
#include "run/PlanText.h"

#include <QJsonDocument>

namespace tfb {

QList<QStringList> summaryOf(const Artifact &artifact)
{
    const auto orUnknown = [](const Version &version) {
        return version.isNull() ? Tr::tr("unknown") : version.toString();
    };
    const auto orNone = [](const QStringList &items) {
        return items.isEmpty() ? Tr::tr("none") : items.join(", ");
    };
    const WheelInfo &info = artifact.info;
    QList<QStringList> rows{{Tr::tr("Name"), info.name + u' ' + info.version}};
    if (artifact.isWheel()) {
        rows += QList<QStringList>{
            {Tr::tr("Tags"), orNone(info.tags)},
            {Tr::tr("GPU code"), orNone(info.capabilities)},
            {"CUDA", orUnknown(info.cuda)},
            {"cuDNN", orUnknown(info.cudnn)},
            {Tr::tr("Needs glibc"), orUnknown(info.glibc)},
            {Tr::tr("Needs libstdc++"), orUnknown(info.libstdcxx)},
            {Tr::tr("CPU instructions"), info.cpu ? orNone(*info.cpu) : Tr::tr("unknown")},
            {Tr::tr("Needs libraries"), orNone(info.neededLibraries)},
            {Tr::tr("Requires"), orNone(filtered(info.requirements, [](const QString &line) {
                 return !line.contains("extra ==");
             }))}};
    }
    if (!info.ncclCapabilities.isEmpty())
        rows.insert(3, {Tr::tr("GPU code of NCCL"), info.ncclCapabilities.join(", ")});
    if (!artifact.note.isEmpty())
        rows << QStringList{Tr::tr("Note"), artifact.note};
    return rows + QList<QStringList>{{"SHA-256", artifact.sha256}, {Tr::tr("File"), artifact.path}};
}

QString provenanceText(const std::optional<Provenance> &provenance)
{
    if (!provenance)
        return "# " + Tr::tr("It was not built here, so there is no record.");
    QStringList notes{Tr::tr("Build %1, from this configuration:").arg(provenance->build)};
    notes += QString::fromUtf8(QJsonDocument(provenance->config).toJson()).split(u'\n');
    for (const MachinePart &part : summaryOf(fromJson<Machine>(toJson(provenance->machine)))) {
        if (!part.items.isEmpty())
            notes << part.title + ": " + mapped(part.items, &MachinePart::Item::what).join(", ");
    }
    return "# " + notes.join("\n# ") + u'\n'
           + (provenance->plan ? planText(fromJson<Plan>(*provenance->plan)) : QString());
}

} // namespace tfb

#include "knowledge/Evidence.h"

namespace tfb {
namespace {

struct EvidenceRow
{
    static constexpr auto file = "evidence";

    QString method;
    Version release;
    Version capability;
    Evidence evidence = Evidence::Untested;

    static void describe(auto &self, auto &&field)
    {
        field("method", self.method);
        field("release", self.release);
        field("capability", self.capability);
        field("evidence", self.evidence);
    }
};

} // namespace

QString labelOf(Evidence evidence)
{
    const QStringList labels{Tr::tr("ran on such a GPU"),
                             Tr::tr("ran on the CPU"),
                             Tr::tr("was built"),
                             Tr::tr("passed Bazel’s analysis"),
                             Tr::tr("samples were compiled"),
                             Tr::tr("users report that it works"),
                             Tr::tr("untested")};
    return labels.at(static_cast<qsizetype>(evidence));
}

Evidence evidenceFor(const QString &method, const Version &release, const QList<Version> &capabilities)
{
    Evidence strongest = Evidence::Untested;
    for (const EvidenceRow &row : table<EvidenceRow>()) {
        // What ran on one GPU has also run on the CPU, and says no more about another.
        const Evidence shown =
            capabilities == QList{row.capability} ? row.evidence : std::max(row.evidence, Evidence::RanOnCpu);
        if (row.method == method && row.release == release)
            strongest = std::min(strongest, shown);
    }
    return strongest;
}

} // namespace tfb

#include "knowledge/Cuda.h"

#include "knowledge/Traits.h"

#include <QRegularExpression>

namespace tfb {
namespace {

struct GpuFamily
{
    static constexpr auto file = "gpus";

    Version capability;
    QString names;

    static void describe(auto &self, auto &&field)
    {
        field("capability", self.capability);
        field("names", self.names);
    }
};

} // namespace

const CudaRelease &cudaReleaseFor(const Version &version)
{
    const QList<CudaRelease> &releases = table<CudaRelease>();
    const auto after = std::ranges::find_if(
        releases, [&](const CudaRelease &row) { return row.version > majorMinor(version); });
    return after == releases.begin() ? releases.first() : *std::prev(after);
}

QList<Architecture> architecturesOf(const Version &cuda)
{
    return filtered(table<Architecture>(), [&](const Architecture &row) { return within(cuda, row.cuda); });
}

QString withGenerations(const QList<Version> &capabilities)
{
    return mapped(capabilities,
                  [](const Version &capability) -> QString {
                      const auto row = firstThat(table<Architecture>(), [&](const Architecture &known) {
                          return known.version == capability;
                      });
                      return capability.toString() + (row ? " (" + row->generation + u')' : QString());
                  })
        .join(", ");
}

Version driverNeededFor(const Version &cuda, const QList<Version> &capabilities)
{
    Version needed = cudaReleaseFor(cuda).lowestDriver;
    for (const Version &first : mapped(capabilities, firstCudaFor))
        needed = std::max(needed, cudaReleaseFor(first).driver);
    return needed;
}

Version firstCudaFor(const Version &capability)
{
    const QList<Architecture> known =
        filtered(table<Architecture>(), [&](const Architecture &row) { return row.version <= capability; });
    return known.isEmpty() ? Version() : lowerEndOf(known.constLast().cuda);
}

Version newestCudaFor(const Version &driver)
{
    const QList<CudaRelease> shipped =
        filtered(table<CudaRelease>(), [&](const CudaRelease &row) { return row.driver <= driver; });
    return shipped.isEmpty() ? Version() : shipped.constLast().version;
}

bool canTarget(const Version &cuda, const Version &capability)
{
    return mapped(architecturesOf(cuda), &Architecture::version).contains(capability);
}

bool clangCanTarget(const Version &clang, const Version &capability)
{
    return std::ranges::any_of(table<Architecture>(), [&](const Architecture &row) {
        return row.version == capability && within(clang, row.clang);
    });
}

Version capabilityOfGpuNamed(const QString &name)
{
    // The order of the rows matters: "RTX 4000 Ada" must be seen before "Quadro RTX 4000".
    for (const GpuFamily &family : table<GpuFamily>()) {
        const QRegularExpression words("\\b(" + family.names + ")\\b",
                                       QRegularExpression::CaseInsensitiveOption);
        if (words.match(name).hasMatch())
            return family.capability;
    }
    return {};
}

QMap<QString, QString> renamedLibraries(const Version &cuda)
{
    QMap<QString, QString> names;
    if (hasTrait(cuda, trait::cudaLibrariesHaveOwnVersions)) {
        for (const QString &name : QStringList{"cublas", "cufft", "curand", "cusolver", "cusparse"})
            names.insert("lib" + name + ".so." + majorMinor(cuda).toString(), "lib" + name + ".so.10");
    }
    return names;
}

} // namespace tfb

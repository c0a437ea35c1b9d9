// Finds toolkits, cuDNN, TensorRT and NCCL by reading files; it runs nothing.

#include "machine/Probes.h"

#include "base/Files.h"
#include "base/Lists.h"
#include "knowledge/Traits.h"
#include "machine/CudaLayouts.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tfb {
namespace {

using Entries = QList<System::Entry>;

bool matchesAny(const QString &path, const QStringList &patterns)
{
    return std::ranges::any_of(patterns, [&](const QString &pattern) {
        return QRegularExpression::fromWildcard(pattern, Qt::CaseSensitive).match(path).hasMatch();
    });
}

/// One batch of listings, to be asked about many times.
class Listing
{
public:
    Listing(const System &system, const QStringList &patterns)
        : m_entries(system.list(sortedUnique(patterns)))
    {
    }

    Entries find(const QStringList &folders, const QStringList &names) const
    {
        Entries found;
        for (const QString &pattern : combined(folders, names)) {
            static const QRegularExpression wildcard(R"([*\[])");
            const QString start = pattern.section(wildcard, 0, 0);
            found += filtered(m_entries, [&](const System::Entry &entry) {
                return entry.path.startsWith(start)
                       && (entry.path == pattern || matchesAny(entry.path, {pattern}));
            });
        }
        return found;
    }

    bool has(const QStringList &folders, const QString &name) const
    {
        return !find(folders, {name}).isEmpty();
    }

private:
    Entries m_entries;
};

QStringList candidateRoots(const System &system, const Hints &hints)
{
    const QString home = literalPattern(system.variable("HOME"));
    QStringList named = hints.cudaRoots;
    for (const QString &name : QStringList{"CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX"})
        named << system.variable(name);
    for (const QString &folder : system.variable("PATH").split(u':')) {
        // /usr/local/bin may hold a link or wrapper, but its parent is no toolkit.
        if (folder.endsWith("/bin") && folder != "/usr/local/bin")
            named << folder.chopped(4);
    }
    named.removeIf([](const QString &path) { return !path.startsWith(u'/'); });

    const QStringList condaBases = combined({home, "/opt"}, {"*conda*", "*forge*", "micromamba", ".conda"});
    const QStringList prefixes =
        mapped(named, literalPattern) + condaBases + combined(condaBases, {"envs/*"});
    const QStringList pipHomes =
        prefixes
        + QStringList{literalPattern(system.variable("VIRTUAL_ENV")), home + "/.local", "/usr/local"};
    const QStringList patterns = prefixes
                                 + QStringList{"/usr/local/cuda*",  "/opt/cuda*",           "/usr",
                                               "/usr/local/cudnn*", "/usr/local/TensorRT*", "/opt/TensorRT*"}
                                 + combined(pipHomes, {"lib/python3*/*-packages/nvidia"});
    return mapped(distinct(system.list(patterns)), &System::Entry::realPath);
}

QList<Toolkit> classifyRoots(const System &system, const QStringList &roots)
{
    const Listing listing(system,
                          combined(mapped(roots, literalPattern), {"conda-meta", "lib/nvidia-cuda-toolkit"}));
    return mapped(roots, [&](const QString &root) {
        Toolkit toolkit{.path = root};
        if (root == "/usr" || listing.has({literalPattern(root)}, "lib/nvidia-cuda-toolkit"))
            toolkit.layout = Layout::Distribution;
        else if (root.endsWith("-packages/nvidia"))
            toolkit.layout = Layout::Pip;
        else if (listing.has({literalPattern(root)}, "conda-meta"))
            toolkit.layout = Layout::Conda;
        return toolkit;
    });
}

int macroValue(const QString &header, const QString &name)
{
    const auto match = QRegularExpression(R"(#\s*define\s+)" + name + R"(\s+(\d+))").match(header);
    return match.hasMatch() ? match.captured(1).toInt() : -1;
}

QStringList versionSources(const Toolkit &toolkit)
{
    const ToolkitFolders folders = foldersOf(toolkit);
    const QString root = literalPattern(toolkit.path);
    return combined(folders.headers + folders.sharedHeaders, {"cuda.h"})
           + combined({root}, {"version.json", "version.txt", "conda-meta/cudatoolkit-[0-9]*.json",
                               "conda-meta/cuda-cudart-[0-9]*.json"})
           + combined(folders.libraries, {"libcudart.so.*.*.*"});
}

// cuda.h comes first as the most dependable. A runtime has only the others.
Version toolkitVersion(const QString &path, const QString &text)
{
    if (path.endsWith("/cuda.h")) {
        const int number = macroValue(text, "CUDA_VERSION");
        return number < 0 ? Version() : Version(number / 1000, number % 1000 / 10);
    }
    if (path.endsWith("/version.json"))
        return majorMinor(versionIn(QJsonDocument::fromJson(text.toUtf8())["cuda"]["version"].toString()));
    return majorMinor(versionIn(path.endsWith("/version.txt") ? text : fileNameOf(path)));
}

QList<Toolkit> withVersions(const System &system, QList<Toolkit> toolkits)
{
    QStringList patterns;
    for (const Toolkit &toolkit : std::as_const(toolkits))
        patterns += versionSources(toolkit);
    const QStringList paths = mapped(system.list(patterns), &System::Entry::path);
    const QStringList texts = system.read(paths);
    for (Toolkit &toolkit : toolkits) {
        for (qsizetype i = 0; i < paths.size() && toolkit.version.isNull(); ++i) {
            if (paths[i].startsWith(toolkit.path + u'/') && matchesAny(paths[i], versionSources(toolkit)))
                toolkit.version = toolkitVersion(paths[i], texts[i]);
        }
    }
    return filtered(toolkits, [](const Toolkit &toolkit) { return !toolkit.version.isNull(); });
}

QList<Toolkit> withAbilities(const System &system, QList<Toolkit> toolkits)
{
    static const QStringList headers{"cublas_api.h", "cufft.h",    "curand.h",
                                     "cusolverDn.h", "cusparse.h", "cupti.h"};
    static const QStringList libraries{"libcublas.so*",   "libcufft.so*",    "libcurand.so*",
                                       "libcusolver.so*", "libcusparse.so*", "libcupti.so*"};
    QStringList patterns;
    for (const Toolkit &toolkit : std::as_const(toolkits)) {
        const ToolkitFolders folders = foldersOf(toolkit);
        patterns +=
            combined(folders.programs, {"nvcc"}) + combined(folders.libraries, libraries)
            + combined(folders.headers + folders.sharedHeaders, headers + QStringList{"cuda.h", "nvml.h"});
    }
    const Listing listing(system, patterns);
    for (Toolkit &toolkit : toolkits) {
        const ToolkitFolders folders = foldersOf(toolkit);
        const QStringList headerFolders = folders.headers + folders.sharedHeaders;
        toolkit.canBuild = listing.has(folders.programs, "nvcc") && listing.has(headerFolders, "cuda.h");
        if (!toolkit.canBuild)
            continue;
        toolkit.lacks =
            filtered(headers, [&](const QString &name) { return !listing.has(headerFolders, name); })
            + filtered(libraries, [&](const QString &name) { return !listing.has(folders.libraries, name); });
        toolkit.lacks.replaceInStrings("*", "");
        // Only the releases that are made for CUDA 12 look for it.
        if (hasTrait(toolkit.version, trait::cudaNeedsNvmlHeader) && !listing.has(headerFolders, "nvml.h"))
            toolkit.lacks << "nvml.h";
    }
    return toolkits;
}

QList<Installed> findAddOn(const System &system, const AddOn &addOn, QStringList roots)
{
    // Each of pip's packages is a root of its own.
    for (QString &root : roots) {
        if (root.endsWith("-packages/nvidia"))
            root += u'/' + addOn.name;
    }
    QStringList patterns;
    for (const QString &root : std::as_const(roots))
        patterns += combined(addOnHeaderFolders(root), addOn.versionHeaders);
    const QStringList paths = mapped(distinct(system.list(patterns)), &System::Entry::path);
    const QStringList texts = system.read(paths);

    QList<Installed> found;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const auto part = [&](const char *name) {
            return macroValue(texts[i],
                              addOn.macroPrefix + u'_' + QLatin1String(name) + "(?:LEVEL|_ENTERPRISE)?");
        };
        const Installed library{
            paths[i].left(paths[i].lastIndexOf("/include/")),
            Version(part("MAJOR"), std::max(0, part("MINOR")), std::max(0, part("PATCH")))};
        const auto isSame = [&](const Installed &other) {
            return other.path == library.path && other.version == library.version;
        };
        if (library.version.majorVersion() > 0 && std::ranges::none_of(found, isSame))
            found << library;
    }
    return found;
}

} // namespace

Machine probeCuda(const System &system, const Hints &hints)
{
    const QStringList roots = candidateRoots(system, hints);
    const QStringList addOnRoots = roots + QStringList{"/usr/local"};
    QMap<QString, QString> realPaths;
    for (const System::Entry &entry : system.list(mapped(hints.cudaRoots, literalPattern)))
        realPaths.insert(entry.path, entry.realPath);
    return {.toolkits = withAbilities(system, withVersions(system, classifyRoots(system, roots))),
            .cudnn = findAddOn(system, cudnnAddOn(), addOnRoots),
            .tensorrt = findAddOn(system, tensorrtAddOn(), addOnRoots),
            .nccl = findAddOn(system, ncclAddOn(), addOnRoots),
            .realPaths = realPaths};
}

} // namespace tfb

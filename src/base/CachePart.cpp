#include "base/CachePart.h"

#include "base/Files.h"
#include "base/Lists.h"

namespace tfb {
namespace {

constexpr auto markName = ".made-by-tfbuilder";

QString hexDigits(int count)
{
    return QString("[0-9a-f]").repeated(count);
}

QStringList contentsOf(const QString &folder)
{
    QStringList names = sortedUnique(namesIn(folder));
    names.removeAll(markName);
    return mapped(names, [&](const QString &name) { return folder + u'/' + name; });
}

// A person may well call a checkout after its commit, but keeps no such note beside it.
QStringList sourceProofs(const QString &folder)
{
    QStringList proofs{"git/refs/kept", "rehearsal/tensorflow/tools/pip_package/kernel.cu"};
    for (const QString &note :
         matchingPaths(folder, "tensorflow-" + hexDigits(12) + ".{commit,index,watched}")) {
        const QString name = QFileInfo(note).completeBaseName();
        proofs << name << name + ".*";
    }
    return proofs;
}

/// The `companions` have names that anybody might use, so they count only beside the `proof`.
QStringList provenBy(const QString &folder, const QString &proof, const QStringList &companions)
{
    return matchingPaths(folder, proof).isEmpty() ? QStringList() : companions;
}

} // namespace

bool CachePart::isMarked() const
{
    return QFile::exists(path + u'/' + markName);
}

QStringList CachePart::ownContents() const
{
    if (isMarked())
        return contentsOf(path);
    QStringList own;
    for (const QString &proof : proofs) {
        for (const QString &match : matchingPaths(path, proof))
            own << path + u'/' + match.mid(path.size() + 1).section(u'/', 0, 0);
    }
    return sortedUnique(own);
}

void CachePart::removeOwnContents() const
{
    removeFolders(isMarked() && !QFileInfo(path).isSymLink() ? QStringList{path} : ownContents());
}

CacheParts::CacheParts(const Folders &folders)
    : sources{folders.cache + "/sources"}
    , downloads{folders.cache + "/downloads",
                {hexDigits(12) + "/{bazel-*-linux-,micromamba-linux-,ptxas,libnvfatbin.so}*"}}
    , installer{folders.cache + "/installer"}
    , scratch{folders.cache + "/scratch", {"member.??????"}}
    , machineCode{folders.cache + "/machine-code", {"sm_*-" + hexDigits(64)}}
    , toolchains{folders.work + "/toolchains", {hexDigits(16) + "/{bazel-cache,cuda/.done}"}}
    , tools{folders.work + "/tools"}
    , bazel{folders.work + "/bazel"}
    , bazelDownloads{folders.work + "/bazel-downloads", {"content_addressable"}}
{
    const QString toolStamp = "*/.{get-*,micromamba,python-packages,unpack}.done";
    sources.proofs = sourceProofs(sources.path);
    installer.proofs = provenBy(installer.path, "{run_pip.py,cache/CACHEDIR.TAG}",
                                {"run_pip.py", "uv", "cache/CACHEDIR.TAG", "conda/packages"});
    tools.proofs = provenBy(tools.path, toolStamp, {toolStamp, "conda/packages", "pip/{http*,selfcheck}"});
    bazel.proofs = provenBy(toolchains.path, toolchains.proofs.constFirst(),
                            {"install/" + hexDigits(32), "cache/repos"});
}

void claim(const CachePart &part)
{
    if (part.isMarked())
        return;
    const QStringList own = part.ownContents();
    if (!QFileInfo::exists(part.path) || (!own.isEmpty() && own == sortedUnique(contentsOf(part.path))))
        writeFile(part.path + u'/' + markName, {});
}

} // namespace tfb

#include "wheels/Inspect.h"

#include "base/Files.h"
#include "base/Lists.h"
#include "wheels/Archive.h"
#include "wheels/Binary.h"

#include <QRegularExpression>
#include <QTemporaryFile>

namespace tfb {
namespace {

QStringList headerValues(const QString &text, const QString &name)
{
    QStringList values;
    for (const QString &line : text.split(u'\n')) {
        if (line.trimmed().isEmpty())
            break;
        if (line.startsWith(name + u':', Qt::CaseInsensitive))
            values << line.mid(name.size() + 1).trimmed();
    }
    return values;
}

Version recordedVersion(const QString &buildInfo, const QString &name)
{
    return versionIn(QRegularExpression(name + R"(_version(?:_number)?'?\s*[=:,]\s*['"]([\d.]+))")
                         .match(buildInfo)
                         .captured(1));
}

void inspectMember(ZipReader &zip, const QString &scratchFolder, BinaryFacts &facts)
{
    makeFolder(scratchFolder);
    QTemporaryFile file(scratchFolder + "/member");
    // QTemporaryFile hides this overload, and a buffer would hide a full disk.
    if (!static_cast<QFile &>(file).open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        throw Error(Sentence("cannot-write", "Cannot write %1: %2.").arg(scratchFolder, file.errorString()));
    zip.read([&](QByteArrayView piece) { writeAll(file, piece); });
    inspectBinary(file, facts);
}

// Older releases record nothing, but they link against CUDA.
Version linkedVersion(const QStringList &libraries, const QString &prefix)
{
    return versionIn(libraries.filter(prefix).value(0));
}

QStringList inOrder(const QSet<QString> &capabilities)
{
    QStringList list = capabilities.values();
    std::ranges::sort(list, {}, [](const QString &name) {
        return std::tuple(versionIn(name), name.startsWith("compute"), name);
    });
    return list;
}

} // namespace

QString normalisedName(const QString &name)
{
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-");
}

QString WheelInfo::properFileName() const
{
    QStringList parts{QString(name).replace(u'-', u'_'), QString(version).replace(u'-', u'_')};
    for (int i = 0; i < 3; ++i)
        parts << sortedUnique(mapped(tags, [i](const QString &tag) {
                     return tag.section(u'-', i, i);
                 })).join(u'.');
    return parts.join(u'-') + ".whl";
}

WheelInfo inspectWheel(const QString &path, const QString &scratchFolder)
{
    static const QRegularExpression distInfo(R"(^[^/]+\.dist-info/(METADATA|WHEEL)$)");
    static const QRegularExpression library(R"(\.so(\.\d+)*$)");
    WheelInfo info;
    BinaryFacts facts;
    QSet<QString> ownLibraries;
    for (ZipReader zip(path); zip.next();) {
        const QString member = zip.name();
        info.holdsTensorFlow |=
            member == "tensorflow/__init__.py" || member.endsWith(".data/purelib/tensorflow/__init__.py");
        if (const QString part = distInfo.match(member).captured(1); part == "WHEEL") {
            info.tags = headerValues(zip.text(), "Tag");
        } else if (part == "METADATA") {
            const QString text = zip.text();
            info.name = headerValues(text, "Name").value(0);
            info.version = headerValues(text, "Version").value(0);
            info.requirements = headerValues(text, "Requires-Dist");
        } else if (member.endsWith("/build_info.py") && info.cuda.isNull()) {
            const QString text = zip.text();
            info.cuda = recordedVersion(text, "cuda");
            info.cudnn = recordedVersion(text, "cudnn");
        } else if (member.contains(library)) {
            ownLibraries << fileNameOf(member);
            inspectMember(zip, scratchFolder, facts);
        }
    }
    static const QRegularExpression plainName(R"(\A\w[\w.+!-]*\.whl\z)");
    if (info.name.isEmpty() || info.version.isEmpty() || info.tags.isEmpty()
        || !info.properFileName().contains(plainName))
        throw InputError(Sentence("unusable-wheel", "%1 cannot be used as a wheel: %2.")
                             .arg(path, Tr::tr("it does not give a proper name, version and tags")));

    info.capabilities = inOrder(facts.capabilities);
    info.glibc = facts.glibc;
    info.libstdcxx = facts.libstdcxx;
    info.neededLibraries = sortedUnique((facts.neededLibraries - ownLibraries).values());
    if (info.cuda.isNull()) {
        info.cuda = linkedVersion(info.neededLibraries, "libcudart.so.");
        info.cudnn = linkedVersion(info.neededLibraries, "libcudnn.so.");
    }
    return info;
}

} // namespace tfb

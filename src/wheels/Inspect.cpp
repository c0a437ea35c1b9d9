#include "wheels/Inspect.h"

#include "base/Files.h"
#include "base/Lists.h"
#include "wheels/Archive.h"
#include "wheels/Binary.h"
#include "wheels/WheelName.h"

#include <QRegularExpression>
#include <QTemporaryFile>

namespace tfb {
namespace {

Version recordedVersion(const QString &buildInfo, const QString &name)
{
    return versionIn(QRegularExpression(name + R"(_version(?:_number)?'?\s*[=:,]\s*['"]([\d.]+))")
                         .match(buildInfo)
                         .captured(1));
}

Version definedVersion(const QString &header, const QString &name)
{
    return versionIn(QRegularExpression("#define " + name + R"( "([\d.]+))").match(header).captured(1));
}

void inspectMember(ZipReader &zip, const QString &scratchFolder, BinaryFacts &facts)
{
    makeFolder(scratchFolder);
    QTemporaryFile file(scratchFolder + "/member");
    zip.extract(file);
    inspectBinary(file, facts);
}

// Older releases record nothing, but they link against CUDA.
Version linkedVersion(const QStringList &libraries, const QString &prefix)
{
    return versionIn(libraries.filter(prefix).value(0));
}

/// Installers go by the file's name, and some official wheels name another Python inside.
QStringList tagsOf(const QString &path, const WheelInfo &info)
{
    const WheelName outer = WheelName::parse(fileNameOf(path)).value_or(WheelName());
    const Version python = outer.python();
    const bool differs = outer.name == normalisedName(info.name) && !python.isNull()
                         && info.tags.filter(outer.interpreter + u'-').isEmpty();
    return differs ? mapped(outer.platforms,
                            [&](const QString &platform) -> QString {
                                return outer.interpreter + u'-' + outer.abi + u'-' + platform;
                            })
                   : info.tags;
}

} // namespace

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

Version pythonOfTag(const QString &interpreter)
{
    return interpreter.startsWith("cp") ? versionIn(interpreter.mid(2, 1) + u'.' + interpreter.mid(3))
                                        : Version();
}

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

    WheelInfo info;
    BinaryFacts facts;
    QSet<QString> ownLibraries;
    QString cudaHeader;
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
        } else if (member.endsWith("/cuda_config.h")) {
            cudaHeader = zip.text();
        } else if (zip.isLibrary()) {
            ownLibraries << fileNameOf(member);
            inspectMember(zip, scratchFolder, facts);
        }
    }
    info.tags = tagsOf(path, info);
    static const QRegularExpression plainName(R"(\A\w[\w.+!-]*\.whl\z)");
    if (info.name.isEmpty() || info.version.isEmpty() || info.tags.isEmpty()
        || !info.properFileName().contains(plainName))
        throw InputError(Sentence("unusable-wheel", "%1 cannot be used as a wheel: %2.")
                             .arg(path, Tr::tr("it does not give a proper name, version and tags")));

    // A library such as cuDNN picks among its containers, which are each for one kind of GPU.
    info.capabilities = info.holdsTensorFlow ? codeInEvery(facts.containers)
                                             : codeInAny(facts.containers + facts.ncclContainers);
    info.ncclCapabilities = codeInEvery(facts.ncclContainers);
    info.glibc = facts.glibc;
    info.libstdcxx = facts.libstdcxx;
    info.neededLibraries = sortedUnique((facts.neededLibraries - ownLibraries).values());
    // From 2.22 only the header tells, and 1.15 records no more than the major version elsewhere.
    if (info.cuda.segmentCount() < 2 && !facts.containers.isEmpty()) {
        info.cuda = std::max(info.cuda, definedVersion(cudaHeader, "TF_CUDA_VERSION"));
        info.cudnn = std::max(info.cudnn, definedVersion(cudaHeader, "TF_CUDNN_VERSION"));
    }
    if (info.cuda.isNull()) {
        info.cuda = linkedVersion(info.neededLibraries, "libcudart.so.");
        info.cudnn = linkedVersion(info.neededLibraries, "libcudnn.so.");
    }
    return info;
}

} // namespace tfb

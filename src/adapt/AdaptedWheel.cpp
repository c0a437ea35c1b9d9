#include "adapt/AdaptedWheel.h"

#include "base/Files.h"
#include "base/Sha256.h"
#include "install/CudaSupply.h"
#include "install/InstallPins.h"
#include "knowledge/Adapting.h"
#include "knowledge/Cuda.h"
#include "knowledge/DeviceCode.h"
#include "knowledge/NvidiaPackages.h"
#include "knowledge/Profile.h"
#include "wheels/Archive.h"

#include <QRegularExpression>

namespace tfb {
namespace {

using Files = QMap<QString, QByteArray>;

/// "2.20.0+sm120". A label that the wheel had stays in front.
QString labelledVersion(const QString &version, const QList<Version> &targets)
{
    static const QRegularExpression ourLabel(R"(\Asm\d+\z)");
    QStringList labels = filtered(version.section(u'+', 1).split(u'.', Qt::SkipEmptyParts),
                                  [](const QString &label) { return !label.contains(ourLabel); });
    labels += mapped(targets, [](const Version &target) { return DeviceCode{target}.name().remove(u'_'); });
    return version.section(u'+', 0, 0) + u'+' + labels.join(u'.');
}

CudaChoice cudaOf(const WheelInfo &info, const QList<Version> &targets)
{
    return chooseCuda({.info = info}, {.gpus = mapped(targets, [](const Version &target) {
                                           return Gpu{.capability = target};
                                       })});
}

/// With what plain pip must be told, and TF Builder would see to by itself.
QStringList requirementsOf(const WheelInfo &info, const CudaChoice &cuda)
{
    const auto isOfCuda = [](const QString &line) {
        return Requirement::parseAll({line}).value(0).extra() == "and-cuda";
    };
    QStringList lines =
        cuda.packages.isEmpty() ? info.requirements : filtered(info.requirements, std::not_fn(isOfCuda));
    const QStringList required = mapped(Requirement::parseAll(lines), &Requirement::name);
    for (const Requirement &pin : installPinsOf(info)) {
        if (required.contains(pin.name))
            lines << pin.toString();
    }
    for (const CudaPackage &package : cuda.packages)
        lines << package.name + package.range + "; extra == \"and-cuda\"";
    lines.removeDuplicates();
    return lines;
}

QByteArray metadataFor(const QString &original, const WheelInfo &info)
{
    static const QRegularExpression endOfHeaders(R"(\r?\n(\r?\n|\z))");
    static const QRegularExpression replaced(R"(^(Version|Requires-Dist):|^Provides-Extra: and.cuda)",
                                             QRegularExpression::CaseInsensitiveOption);
    const qsizetype end = original.indexOf(endOfHeaders);
    QStringList headers = filtered(original.left(end).split(u'\n'),
                                   [](const QString &line) { return !line.contains(replaced); });
    headers.insert(std::min<qsizetype>(2, headers.size()), "Version: " + info.version);
    if (!info.requirements.filter("and-cuda").isEmpty())
        headers << "Provides-Extra: and-cuda";
    for (const QString &requirement : info.requirements)
        headers << "Requires-Dist: " + requirement;
    return (headers.join(u'\n') + (end < 0 ? "\n" : original.mid(end))).toUtf8();
}

QString recordLine(const QString &name, const QByteArray &sha256, qint64 size)
{
    const QByteArray digest = sha256.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    return name + ",sha256=" + digest + u',' + QString::number(size);
}

/// The hook, and the lists that it reads. Nothing of NVIDIA's.
Files runTimeFiles(const AdaptedWheel &wheel, const CudaChoice &cuda)
{
    if (!wheel.job.info.holdsTensorFlow)
        return {};
    const RunTimeNeeds needs = RunTimeNeeds::of(versionIn(wheel.job.info.version), wheel.job.targets);
    QStringList outOfReach;
    for (const NvidiaPackage &part : table<NvidiaPackage>()) {
        const QString folder = part.libraryFolderFor(cuda.version);
        if (!part.library.isEmpty() && !part.isOptional
            && mapped(cuda.packages, &CudaPackage::part).contains(part.name)
            && wheel.searchPath.filter(folder).isEmpty())
            outOfReach << folder + "/lib" + part.library + ".so.*";
    }

    const QString folder = cudaFolderName;
    Files files = cudaHookFiles();
    files.insert(folder + "/xla-flags.txt", needs.xlaFlags.join(u'\n').toUtf8());
    files.insert(folder + "/libraries.txt", outOfReach.join(u'\n').toUtf8());
    if (needs.wrapsPtxas)
        files.insert(folder + "/bin/ptxas", readBytes(":/scripts/ptxas-wrapper.sh"));
    return files;
}

QByteArray noticeOf(const AdaptedWheel &wheel, const QStringList &added)
{
    const AdaptJob &job = wheel.job;
    QStringList paragraphs{
        QString("This is %1 %2, changed by TF Builder for GPUs of compute capability %3. It is not a release "
                "of its authors.")
            .arg(job.info.name, job.info.version, withGenerations(job.targets)),
        QString("In these libraries, the containers of GPU code have new machine code, which ptxas %1 made "
                "from their own PTX. "
                "The PTX has lost any suffix of its target. No other byte has changed:\n  %2")
            .arg(job.toolkit.toString(),
                 QStringList(wheel.libraries.keyBegin(), wheel.libraries.keyEnd()).join("\n  ")),
        "METADATA has another version and other requirements."};
    if (!added.isEmpty())
        paragraphs << "These files were added, and act when TensorFlow is imported:\n  " + added.join("\n  ");
    paragraphs += mapped(wheel.remarks, [](const Finding &remark) { return remark.message.english(); });
    return paragraphs.join("\n\n").toUtf8() + '\n';
}

/// The texts of a wheel's .dist-info, and what that folder is called without its ending.
struct DistInfo
{
    QString stem;
    QString metadata;
    QString record;

    explicit DistInfo(const QString &wheel)
    {
        static const QRegularExpression wanted(R"(\A([^/]+)\.dist-info/(METADATA|RECORD)\z)");
        for (ZipReader zip(wheel); zip.next();) {
            if (const auto match = wanted.match(zip.name()); match.hasMatch()) {
                stem = match.captured(1);
                (match.captured(2) == "RECORD" ? record : metadata) = zip.text();
            }
        }
    }
};

} // namespace

AdaptReport AdaptedWheel::write() const
{
    const CudaChoice cuda = cudaOf(job.info, job.targets);
    WheelInfo info = job.info;
    info.version = labelledVersion(job.info.version, job.targets);
    info.requirements = requirementsOf(job.info, cuda);
    info.capabilities = capabilities;

    const DistInfo old(job.wheel);
    const QString stem = old.stem.section(u'-', 0, 0) + u'-' + info.version;
    const auto renamed = [&](const QString &name) {
        const bool namesVersion =
            name.startsWith(old.stem + ".dist-info/") || name.startsWith(old.stem + ".data/");
        return namesVersion ? stem + name.mid(old.stem.size()) : name;
    };
    const QString distInfo = stem + ".dist-info/";
    Files files = runTimeFiles(*this, cuda);
    files.insert(distInfo + "NOTICE-ADAPTED.txt", noticeOf(*this, files.keys()));
    files.insert(distInfo + "METADATA", metadataFor(old.metadata, info));

    const QString path = job.folder + u'/' + info.properFileName();
    ZipEditor zip(job.wheel, path);
    QMap<QString, QString> record; // by the name
    for (const QString &line : old.record.split(u'\n', Qt::SkipEmptyParts))
        record.insert(renamed(line.section(u',', 0, -3)), renamed(line.trimmed()));
    for (const QString &name : zip.names()) {
        // A signature would no longer hold.
        if (name.startsWith(old.stem + ".dist-info/RECORD."))
            zip.remove(name);
        else if (renamed(name) != name)
            zip.rename(name, renamed(name));
    }
    for (auto library = libraries.cbegin(); library != libraries.cend(); ++library) {
        const QString name = renamed(library.key());
        zip.put(name, *library);
        record.insert(name, recordLine(name, library->sha256, library->plainSize));
    }
    for (auto file = files.cbegin(); file != files.cend(); ++file) {
        zip.put(file.key(), *file, file->startsWith("#!"));
        record.insert(file.key(), recordLine(file.key(), Sha256().add(*file).finish(), file->size()));
    }
    record.insert(distInfo + "RECORD", distInfo + "RECORD,,");
    zip.put(distInfo + "RECORD", QStringList(record.cbegin(), record.cend()).join(u'\n').toUtf8() + '\n');
    zip.finish();
    return {path, info, remarks};
}

} // namespace tfb

#include "adapt/AdaptJob.h"

#include "adapt/AdaptedWheel.h"
#include "adapt/Rewrite.h"
#include "base/Files.h"
#include "base/JsonFile.h"
#include "base/Parallel.h"
#include "knowledge/Cuda.h"
#include "wheels/Archive.h"
#include "wheels/Binary.h"

#include <QDeadlineTimer>
#include <QMutex>

namespace tfb {
namespace {

struct PlacedFatbin
{
    QString member;
    QString file;
    qint64 offset = 0;
    qint64 size = 0;
};

/// Rewrites the containers of a wheel's libraries, which it unpacks for that.
class Adapting
{
public:
    Adapting(const AdaptJob &job, const OutputSink &onOutput)
        : m_job(job)
        , m_onOutput(onOutput)
        , m_scratch(job.folder + "/unpacked")
        , m_assembler({job.ptxas, job.nvFatbin, job.cache, m_scratch, job.memoryMiB})
    {
    }

    AdaptReport perform(int threads);

private:
    void unpack();
    void rewrite(const PlacedFatbin &container);
    Findings remarks() const;
    void say(const QString &line) const { m_onOutput(line.toUtf8() + '\n'); }

    const AdaptJob &m_job;
    const OutputSink &m_onOutput;
    QString m_scratch;
    Assembler m_assembler;
    QList<PlacedFatbin> m_containers;
    QStringList m_searchPath;

    QMutex m_mutex;                   ///< for all that follows
    QMap<QString, QString> m_changed; ///< the files of libraries, by their names in the wheel
    BinaryFacts m_facts;              ///< of the result
    int m_unservedCount = 0;
    int m_done = 0;
    QDeadlineTimer m_nextWord;
};

void Adapting::unpack()
{
    makeFolder(m_scratch);
    for (ZipReader zip(m_job.wheel); zip.next();) {
        if (!zip.isLibrary())
            continue;
        const qsizetype found = m_containers.size();
        QFile file(m_scratch + u'/' + QString::number(found));
        zip.extract(file);
        forEachFatbin(file, [&](qint64 offset, const QByteArray &bytes) {
            m_containers << PlacedFatbin{zip.name(), file.fileName(), offset, bytes.size()};
        });
        if (fileNameOf(zip.name()).startsWith("libtensorflow_framework.so"))
            m_searchPath = searchPathOf(file.fileName());
        if (m_containers.size() == found)
            file.remove();
    }
    // The largest take longest, and must not be left for the end.
    std::ranges::stable_sort(m_containers, std::greater(), &PlacedFatbin::size);
}

void Adapting::rewrite(const PlacedFatbin &container)
{
    QFile file(container.file);
    openFile(file, QIODevice::ReadWrite | QIODevice::Unbuffered);
    file.seek(container.offset);
    const QByteArray before = file.read(container.size);
    QByteArray after;
    try {
        after = rewrittenFor(m_job.targets, before, m_assembler);
    } catch (const Error &error) {
        throw Error(
            Sentence("cannot-adapt-container", "The container at byte %1 of %2 cannot be adapted: %3.")
                .arg(container.offset, container.member, error.message()));
    }
    if (after != before) {
        file.seek(container.offset);
        writeAll(file, after);
    }

    const Fatbin result = Fatbin::parse(after.left(Fatbin::sizeFrom(after)));
    const QList<DeviceCode> codes = result.codes();
    const bool isNccl = result.isNccl();
    const auto isServed = [&](const Version &target) { return hasMachineCodeFor(codes, target); };
    const QMutexLocker lock(&m_mutex);
    if (after != before)
        m_changed.insert(container.member, container.file);
    m_facts.add(codes, isNccl);
    m_unservedCount += !isNccl && !codes.isEmpty() && !std::ranges::all_of(m_job.targets, isServed) ? 1 : 0;
    if (++m_done == m_containers.size() || m_nextWord.hasExpired()) {
        m_nextWord.setRemainingTime(std::chrono::seconds(2));
        say(QString("[%1 / %2] %3").arg(m_done).arg(m_containers.size()).arg(container.member));
    }
}

Findings Adapting::remarks() const
{
    const auto lacking = [](const QList<Version> &gpus, const QStringList &names) {
        return filtered(gpus, [codes = DeviceCode::parseAll(names)](const Version &gpu) {
            return !hasMachineCodeFor(codes, gpu);
        });
    };
    const QList<DeviceCode> former =
        filtered(DeviceCode::parseAll(m_job.info.capabilities), std::not_fn(&DeviceCode::isPtx));
    const QList<Version> dropped =
        lacking(mapped(former, &DeviceCode::capability), codeInEvery(m_facts.containers));
    const QList<Version> withoutNccl = lacking(m_job.targets, m_job.info.ncclCapabilities);

    Findings findings;
    if (m_unservedCount > 0)
        findings << Finding{.kind = "not-adapted",
                            .severity = Severity::Warning,
                            .message = Sentence("containers-not-adapted",
                                                "%1 of %2 containers have no PTX, and could not be "
                                                "adapted. Their operations will fail on the GPU.")
                                           .arg(m_unservedCount, m_containers.size())};
    if (!m_job.info.ncclCapabilities.isEmpty() && !withoutNccl.isEmpty())
        findings << Finding{
            .kind = "nccl-not-adapted",
            .severity = Severity::Warning,
            .message = Sentence("nccl-not-adapted",
                                "Its NCCL has no PTX, and could not be adapted for compute capability %1. "
                                "One GPU does not need it. On several, give MirroredStrategy another "
                                "cross_device_ops, such as ReductionToOneDevice.")
                           .arg(listed(withoutNccl))};
    if (!dropped.isEmpty())
        findings << Finding{
            .kind = "code-dropped",
            .severity = Severity::Note,
            .message = Sentence("code-dropped",
                                "The machine code for compute capability %1 was dropped to make room.")
                           .arg(withGenerations(dropped))};
    return findings;
}

AdaptReport Adapting::perform(int threads)
{
    say("Unpacking the libraries");
    unpack();
    forEachOnThreads(m_containers, threads, [this](const PlacedFatbin &container) { rewrite(container); });
    say(QString("ptxas ran %1 times").arg(m_assembler.runs()));
    if (m_containers.isEmpty() || (m_unservedCount > 0 && m_changed.isEmpty()))
        throw Error(Sentence("no-ptx-in-wheel", "The wheel holds no PTX to make machine code from."));

    AdaptedWheel adapted{.job = m_job,
                         .capabilities = codeInEvery(m_facts.containers),
                         .searchPath = m_searchPath,
                         .remarks = remarks()};
    for (auto library = m_changed.cbegin(); library != m_changed.cend(); ++library) {
        say("Packing " + library.key());
        adapted.libraries.insert(library.key(),
                                 PackedFile::of(library.value(), library.value() + ".packed", threads));
        QFile::remove(library.value());
    }
    return adapted.write();
}

} // namespace

AdaptReport adaptWheel(const AdaptJob &job, int threads, const OutputSink &onOutput)
{
    removeFolders({job.folder});
    AdaptReport report;
    try {
        report = Adapting(job, onOutput).perform(threads);
    } catch (const Error &error) {
        report.findings << Finding{.kind = "cannot-adapt", .message = error.message()};
    }
    removeFolders({job.folder + "/unpacked"});
    writeJsonFile(job.reportFile(), toJson(report));
    return report;
}

} // namespace tfb

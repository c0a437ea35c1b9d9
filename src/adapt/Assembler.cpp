#include "adapt/Assembler.h"

#include "base/Error.h"
#include "base/Files.h"
#include "base/Process.h"
#include "base/Sha256.h"

#include <QDateTime>
#include <QTemporaryDir>

#include <csignal>

namespace tfb {
namespace {

constexpr qsizetype digestSize = 32;

/// A file of the cache starts with the hash of the rest, since damaged machine code would still be loaded.
std::optional<FatbinEntry> readCached(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray digest = file.read(digestSize);
    const QByteArray bytes = file.readAll();
    if (digest != Sha256().add(bytes).finish())
        return std::nullopt;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime); // for trimming
    return Fatbin::parse(bytes).entries.value(0);
}

void writeCached(const QString &path, const FatbinEntry &entry)
{
    const QByteArray bytes = Fatbin{{entry}}.toBytes();
    writeFile(path, Sha256().add(bytes).finish() + bytes);
}

} // namespace

Assembler::Assembler(const Setup &setup)
    : m_setup(setup)
    , m_packer(setup.nvFatbin)
    , m_tools((sha256OfFile(setup.ptxas) + sha256OfFile(setup.nvFatbin)).toLatin1())
    , m_freeMiB(static_cast<int>(setup.memoryMiB))
{
}

QByteArray Assembler::runPtxas(const QByteArray &ptx, const Version &capability)
{
    // From TensorFlow's largest kernels, with a margin. One that needs more than there is runs alone.
    const auto neededMiB = static_cast<int>(std::min(m_setup.memoryMiB, 100 + 100 * ptx.size() / mebibyte));
    m_freeMiB.acquire(neededMiB);
    const QSemaphoreReleaser release(m_freeMiB, neededMiB);

    // The names are always the same, in case ptxas writes them into its output.
    const QTemporaryDir folder(m_setup.scratch + "/ptxas");
    QFile input(folder.filePath("code.ptx"));
    openFile(input, QIODevice::WriteOnly | QIODevice::Unbuffered);
    writeAll(input, ptx);
    const Outcome outcome = run({.argv = {m_setup.ptxas, "-m64", "-arch=" + DeviceCode{capability}.name(),
                                          "code.ptx", "-o", "code.cubin"},
                                 .inheritsEnvironment = false,
                                 .cwd = folder.path()});
    ++m_runs;
    // The runner then knows that memory ran out, and tries again with fewer jobs.
    if (outcome.ending == Outcome::Crashed && outcome.exitCode == SIGKILL)
        std::ignore = std::raise(SIGKILL);
    if (!outcome.succeeded())
        throw Error(Sentence("ptxas-refused", "ptxas refused its PTX (%1): %2")
                        .arg(outcome.summary(), outcome.text().section(u'\n', 0, 0)));
    QFile output(folder.filePath("code.cubin"));
    openFile(output, QIODevice::ReadOnly);
    return output.readAll();
}

FatbinEntry Assembler::machineCode(const QByteArray &ptx, const Version &capability)
{
    const DeviceCode code{capability};
    const QString path =
        m_setup.cache + u'/' + code.name() + u'-' + Sha256().add(m_tools).add(ptx).finish().toHex();
    if (const std::optional<FatbinEntry> cached = readCached(path))
        return *cached;
    const FatbinEntry entry = m_packer.entryOf(runPtxas(ptx, capability), code);
    writeCached(path, entry);
    return entry;
}

FatbinEntry Assembler::ptxEntry(const QByteArray &ptx, const Version &capability)
{
    return m_packer.entryOf(ptx, {.capability = capability, .isPtx = true});
}

} // namespace tfb

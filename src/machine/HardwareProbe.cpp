#include "machine/Probes.h"

#include "base/Files.h"
#include "base/Lists.h"

#include <QRegularExpression>
#include <QStorageInfo>

namespace tfb {
namespace {

QString procValue(const QString &text, const QString &key)
{
    const QRegularExpression line(u'^' + key + R"(\s*:\s*(.*)$)", QRegularExpression::MultilineOption);
    return line.match(text).captured(1);
}

// The limit files of our cgroup and of every one above it, since any of them may be the lowest.
// `controller` is empty for cgroup v2.
QStringList limitFiles(const QString &membership, const QString &controller, const QString &name)
{
    QStringList files;
    for (const QString &line : membership.split(u'\n', Qt::SkipEmptyParts)) {
        if (!line.section(u':', 1, 1).split(u',').contains(controller))
            continue;
        QString folder = controller.isEmpty() ? "/sys/fs/cgroup" : "/sys/fs/cgroup/" + controller;
        files << folder + u'/' + name;
        for (const QString &part : line.section(u':', 2).split(u'/', Qt::SkipEmptyParts)) {
            folder += u'/' + part;
            files << folder + u'/' + name;
        }
    }
    return files;
}

qint64 limitedMemory(const System &system, const QString &membership, qint64 bytes)
{
    for (const QString &text : system.read(limitFiles(membership, {}, "memory.max")
                                           + limitFiles(membership, "memory", "memory.limit_in_bytes"))) {
        if (const qint64 limit = text.toLongLong(); limit > 0)
            bytes = std::min(bytes, limit);
    }
    return bytes;
}

int limitedCores(const System &system, const QString &membership, int cores)
{
    QStringList quotas = system.read(limitFiles(membership, {}, "cpu.max"));
    const QStringList shares = system.read(limitFiles(membership, "cpu", "cpu.cfs_quota_us"));
    const QStringList periods = system.read(limitFiles(membership, "cpu", "cpu.cfs_period_us"));
    for (qsizetype i = 0; i < shares.size(); ++i)
        quotas << shares[i].trimmed() + u' ' + periods[i];
    for (const QString &text : std::as_const(quotas)) {
        const int quota = text.section(u' ', 0, 0).toInt();
        const int period = text.section(u' ', 1).toInt();
        if (quota > 0 && period > 0)
            cores = std::min(cores, (quota + period - 1) / period);
    }
    return cores;
}

// `list` is like "0-3,8".
int allowedCores(const QString &list, int cores)
{
    int allowed = 0;
    for (const QString &span : list.split(u',', Qt::SkipEmptyParts))
        allowed += span.section(u'-', -1).toInt() - span.section(u'-', 0, 0).toInt() + 1;
    return allowed > 0 ? std::min(allowed, cores) : cores;
}

} // namespace

Machine probeHardware(const System &system)
{
    const QStringList texts = system.read({"/proc/cpuinfo", "/proc/meminfo", "/proc/self/cgroup",
                                           "/proc/self/status", "/sys/devices/system/cpu/online"});
    const QString &cpuinfo = texts[0];
    const QString &membership = texts[2];

    // On a large machine /proc/cpuinfo is longer than we read, so the kernel's list comes first.
    const int listed = static_cast<int>(cpuinfo.count("processor\t"));
    const int cores =
        texts[4].isEmpty() ? listed : allowedCores(texts[4].trimmed(), std::numeric_limits<int>::max());

    Machine machine;
    machine.cpu.model = procValue(cpuinfo, "model name");
    machine.cpu.cores =
        limitedCores(system, membership, allowedCores(procValue(texts[3], "Cpus_allowed_list"), cores));
    if (const QString flags = procValue(cpuinfo, "(?:flags|Features)"); !flags.isEmpty())
        machine.cpu.flags = flags.split(u' ', Qt::SkipEmptyParts);
    if (const qint64 kibibytes = procValue(texts[1], "MemTotal").section(u' ', 0, 0).toLongLong();
        kibibytes > 0)
        machine.memoryMiB = limitedMemory(system, membership, kibibytes * 1024) / mebibyte;
    const QList<Outcome> answers = system.run({{"getconf", "GNU_LIBC_VERSION"}, {"uname", "-m"}});
    if (answers[0].succeeded())
        machine.glibc = versionIn(answers[0].text());
    if (answers[1].succeeded())
        machine.cpu.architecture = answers[1].text();
    return machine;
}

Machine probeDisk(const QString &folder)
{
    QString existing = folder;
    while (!QFileInfo::exists(existing))
        existing = folderOf(existing);
    return {.freeDiskMiB = QStorageInfo(existing).bytesAvailable() / mebibyte};
}

} // namespace tfb

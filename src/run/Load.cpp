#include "run/Load.h"

#include "base/Files.h"
#include "run/ContainerStep.h"
#include "run/Descendants.h"

#include <filesystem>
#include <numeric>
#include <unistd.h>

namespace tfb {
namespace {

/// From the process's `stat` and `statm` in /proc.
ProcessLoad processLoad(const QString &status, const QString &memory, qint64 pageBytes)
{
    // "pid (name) state ...", where the name may hold anything.
    const qsizetype nameStart = status.indexOf(u'(') + 1;
    const qsizetype nameEnd = status.lastIndexOf(u')');
    const QStringList fields = status.mid(nameEnd + 2).split(u' ');
    const QStringList pages = memory.split(u' ');
    const auto sumAt = [&](int index) {
        return fields.value(index).toLongLong() + fields.value(index + 1).toLongLong();
    };
    return {.id = status.section(u' ', 0, 0).toInt(),
            .name = status.mid(nameStart, nameEnd - nameStart),
            .ticks = sumAt(11),
            .reapedTicks = sumAt(13),
            .memoryMiB = (pages.value(1).toLongLong() - pages.value(2).toLongLong()) * pageBytes / mebibyte};
}

} // namespace

qint64 Load::memoryMiB() const
{
    return std::transform_reduce(processes.begin(), processes.end(), qint64(0), std::plus(),
                                 std::mem_fn(&ProcessLoad::memoryMiB));
}

qint64 Load::ticks() const
{
    return std::transform_reduce(
        processes.begin(), processes.end(), qint64(0), std::plus(),
        [](const ProcessLoad &process) { return process.ticks + process.reapedTicks; });
}

Load nativeLoad(const QStringList &folders)
{
    Load load;
    for (const pid_t id : livingDescendants()) {
        const QString folder = "/proc/" + QString::number(id);
        load.processes << processLoad(readTextIfAny(folder + "/stat"), readTextIfAny(folder + "/statm"),
                                      ::sysconf(_SC_PAGESIZE));
    }
    for (const QString &folder : folders) {
        std::error_code problem;
        const auto space = std::filesystem::space(folder.toStdString(), problem);
        if (!problem)
            load.freeDiskMiB = std::min(load.freeDiskMiB, static_cast<qint64>(space.available / mebibyte));
    }
    return load;
}

std::optional<Load> containerLoad(const Docker &docker)
{
    const Outcome answer = askStepContainer(
        docker, {"sh", "-c", readText(":/scripts/container-load.sh"), "load", Docker::workFolder()});
    if (!answer.succeeded())
        return std::nullopt;
    const QStringList lines = QString::fromUtf8(answer.output).split(u'\n', Qt::SkipEmptyParts);
    Load load{.freeDiskMiB = lines.value(0).toLongLong()};
    for (qsizetype i = 2; i + 1 < lines.size(); i += 2)
        load.processes << processLoad(lines[i], lines[i + 1], lines.value(1).toLongLong());
    return load;
}

} // namespace tfb

#include "run/Meter.h"

#include "base/JsonFile.h"

namespace tfb {
namespace {

constexpr qint64 ticksPerSecond = 100;

} // namespace

Meter::Meter(const Folders &folders, BuildRecord &record)
    : m_builds(folders)
    , m_record(record)
    , m_samples(m_builds.samplesPath(record.id))
{
    // They are only for show, so a build goes on without them.
    std::ignore = m_samples.open(QIODevice::Append | QIODevice::Unbuffered);
}

void Meter::beginStep(const Step &step, qint64 logOffset)
{
    m_step = step;
    m_forecast = step.expected ? std::optional(Forecast(*step.expected)) : std::nullopt;
    m_stepCpuMs = 0;
    m_logOffset = logOffset;
    m_stepMs = 0;
    m_silentMs = 0;
    m_sinceLoad.restart();
}

QString Meter::busiestIn(const Load &load) const
{
    std::pair<qint64, QString> busiest{ticksPerSecond / 10, {}};
    for (const ProcessLoad &process : load.processes) {
        const auto before = std::ranges::find(m_lastLoad.processes, process.id, &ProcessLoad::id);
        busiest =
            std::max(busiest, {process.ticks - (before == m_lastLoad.processes.end() ? 0 : before->ticks),
                               process.name});
    }
    return busiest.second;
}

void Meter::take(const Load &load)
{
    const qint64 elapsedMs = std::max<qint64>(1, m_sinceLoad.restart());
    const LogFile log(m_builds.logPath(m_record.id));
    m_stepMs += elapsedMs;
    m_silentMs = std::exchange(m_logSize, log.size()) == log.size() ? m_silentMs + elapsedMs : 0;
    m_record.peakMemoryMiB = std::max(m_record.peakMemoryMiB, load.memoryMiB());

    const qint64 busyMs = (load.ticks() - m_lastLoad.ticks()) * 1000 / ticksPerSecond;
    Sample sample{.cpuPercent = static_cast<int>(std::clamp<qint64>(
                      busyMs * 100 / (elapsedMs * std::max(1, m_step.limits.cores)), 0, 100)),
                  .memoryMiB = load.memoryMiB(),
                  .memoryLimitMiB = m_step.limits.memoryMiB,
                  .actions = latestProgress(log, m_logOffset, m_step.progressPattern),
                  .silentSeconds = m_silentMs / 1000,
                  .busiest = busiestIn(load)};
    if (m_forecast) {
        // Work that is done on other machines takes none of our CPU, and still takes time.
        m_stepCpuMs += std::max(busyMs, elapsedMs / 10);
        const Progress actions = sample.actions.value_or(Progress());
        m_forecast->note({.seconds = m_stepMs / 1000,
                          .cpuSeconds = static_cast<double>(m_stepCpuMs) / 1000,
                          .done = actions.done},
                         actions.total);
        sample.timeLeft = m_forecast->timeLeft();
    }
    m_samples.write(compactJson(toJson(sample)).toUtf8() + '\n');
    m_lastLoad = load;
}

std::optional<Pace> Meter::pace() const
{
    return m_forecast ? std::optional(m_forecast->pace()) : std::nullopt;
}

} // namespace tfb

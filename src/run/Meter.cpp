#include "run/Meter.h"

#include "base/JsonFile.h"

namespace tfb {
namespace {

constexpr qint64 ticksPerSecond = 100;

Forecast forecastFor(const BuildStore &builds, const BuildRecord &record)
{
    constexpr qint64 hour = 3600;
    const auto isLike = [&](const BuildRecord &other) {
        return other.pace && other.rehearsal == record.rehearsal
               && majorMinor(other.release) == majorMinor(record.release);
    };
    const TimeLeft guess =
        record.rehearsal ? TimeLeft{0, 120} : TimeLeft{record.resumes.isEmpty() ? hour : 0, 14 * hour};
    return {builds.newestThat(isLike).value_or(BuildRecord()).pace, guess};
}

} // namespace

Meter::Meter(const Folders &folders, BuildRecord &record)
    : m_builds(folders)
    , m_record(record)
    , m_samples(m_builds.samplesPath(record.id))
{
    // They are only for show, so a build goes on without them.
    std::ignore = m_samples.open(QIODevice::Append | QIODevice::Unbuffered);
}

void Meter::beginStep(const Step &step, const Resolved &resolved, qint64 logOffset)
{
    m_isMainCompile = step.id == "build";
    m_cores = std::max(1, resolved.cores);
    m_memoryLimitMiB = resolved.memoryMiB;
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
    Sample sample{.cpuPercent =
                      static_cast<int>(std::clamp<qint64>(busyMs * 100 / (elapsedMs * m_cores), 0, 100)),
                  .memoryMiB = load.memoryMiB(),
                  .memoryLimitMiB = m_memoryLimitMiB,
                  .actions = latestProgress(log, m_logOffset),
                  .silentSeconds = m_silentMs / 1000,
                  .busiest = busiestIn(load)};
    if (m_isMainCompile) {
        if (!m_forecast)
            m_forecast = forecastFor(m_builds, m_record);
        m_forecast->note(m_stepMs / 1000, sample.actions.value_or(Progress()));
        sample.timeLeft = m_forecast->timeLeft();
    }
    m_samples.write(compactJson(toJson(sample)).toUtf8() + '\n');
    m_lastLoad = load;
}

void Meter::endStep()
{
    // A compile that took much from a cache says nothing about the next.
    const CacheHits hits = m_record.cacheHits.value_or(CacheHits());
    if (!m_isMainCompile || !m_forecast || !m_record.resumes.isEmpty()
        || hits.ranHere <= 4 * (hits.diskCache + hits.remoteCache))
        return;
    if (const Pace pace = m_forecast->pace(); hits.ranHere * 4 > pace.actions)
        m_record.pace = pace;
}

} // namespace tfb

#pragma once

#include "run/Load.h"
#include "run/Sample.h"

#include <QElapsedTimer>

namespace tfb {

/// Turns a build's loads and log into samples for those who watch, and into figures for its record.
class Meter
{
public:
    Meter(const Folders &folders, BuildRecord &record);

    void beginStep(const Step &step, qint64 logOffset);
    void take(const Load &load);
    /// How the step has gone, if its time left was shown.
    std::optional<Pace> pace() const;
    /// The time since the last load does not count.
    void skipPause() { m_sinceLoad.restart(); }

private:
    QString busiestIn(const Load &load) const;

    BuildStore m_builds;
    BuildRecord &m_record;
    QFile m_samples;
    std::optional<Forecast> m_forecast;

    Step m_step;
    qint64 m_stepCpuMs = 0;
    qint64 m_logOffset = 0;
    qint64 m_logSize = 0;
    qint64 m_stepMs = 0;
    qint64 m_silentMs = 0;
    Load m_lastLoad;
    QElapsedTimer m_sinceLoad;
};

} // namespace tfb

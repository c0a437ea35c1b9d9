#include "Measure.h"

#include "base/Files.h"

#include <QEventLoop>

namespace tfb::bench {

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double runUntil(const std::function<bool()> &condition)
{
    return millisecondsOf([&] {
        QTimer wakeUp;
        wakeUp.start(5);
        for (QEventLoop loop; !condition();)
            loop.processEvents(QEventLoop::WaitForMoreEvents);
    });
}

double privateMegabytes()
{
    return readText("/proc/self/status").section("RssAnon:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

PauseMeter::PauseMeter()
{
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { tick(); });
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.start(2);
    m_sinceTick.start();
}

void PauseMeter::tick()
{
    m_longestNs = std::max(m_longestNs, m_sinceTick.nsecsElapsed());
    m_sinceTick.restart();
}

double PauseMeter::takeLongest()
{
    tick();
    return static_cast<double>(std::exchange(m_longestNs, 0)) / 1e6;
}

} // namespace tfb::bench

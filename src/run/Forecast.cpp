#include "run/Forecast.h"

#include <QLocale>
#include <cmath>

namespace tfb {
namespace {

constexpr qint64 shortestStretchSeconds = 30; // to take a speed from
constexpr double leastShareSeen = 0.01;
constexpr int paceSteps = 200; // the last fiftieth of the actions can take a tenth of the time

TimeLeft between(double least, double most)
{
    return {std::llround(std::max(0.0, least)), std::llround(std::max(0.0, most))};
}

} // namespace

QString TimeLeft::text() const
{
    if (mostSeconds > 7200) {
        const auto hours = [](qint64 seconds) {
            return QLocale().toString(std::round(static_cast<double>(seconds) / 360) / 10);
        };
        return Tr::tr("%1–%2 h left").arg(hours(leastSeconds), hours(mostSeconds));
    }
    if (leastSeconds < 120)
        return Tr::tr("up to %1 min left").arg(mostSeconds / 60 + 1);
    return Tr::tr("%1–%2 min left").arg((leastSeconds + 30) / 60).arg((mostSeconds + 30) / 60);
}

double Pace::secondsAt(double shareOfActions) const
{
    const double place = std::clamp(shareOfActions, 0.0, 1.0) * static_cast<double>(seconds.size() - 1);
    const auto before = static_cast<qsizetype>(place);
    return std::lerp(seconds.at(before), seconds.value(before + 1, seconds.last()),
                     place - static_cast<double>(before));
}

Forecast::Forecast(Expectation expected)
    : m_expected(std::move(expected))
    , m_marks{Mark()}
{
    if (m_expected.pace && (m_expected.pace->seconds.isEmpty() || m_expected.pace->seconds.constLast() <= 0))
        m_expected.pace.reset();
}

void Forecast::note(const Mark &mark, int total)
{
    // After a retry the count starts from nothing again.
    const int done = std::max(mark.done, m_marks.constLast().done);
    m_marks << Mark{.seconds = mark.seconds, .cpuSeconds = mark.cpuSeconds, .done = done};
    m_total = std::max(m_total, total);
}

double Forecast::shareAt(int done) const
{
    // The total grows at first, so an earlier build of the same release knows it better.
    const int total = std::max({1, m_total, m_expected.pace.value_or(Pace()).actions});
    const double share = static_cast<double>(done) / total;
    return m_expected.pace ? m_expected.pace->secondsAt(share) / m_expected.pace->secondsAt(1) : share;
}

TimeLeft Forecast::timeLeft() const
{
    // The first part does not count: it may be a rush through links and what is in the cache.
    const Mark now = m_marks.last();
    const Mark start = *std::ranges::lower_bound(m_marks, now.cpuSeconds / 3, {}, &Mark::cpuSeconds);
    const double seen = shareAt(now.done) - shareAt(start.done);
    if (now.seconds - start.seconds < shortestStretchSeconds || seen < leastShareSeen)
        return m_expected.guess;

    const double ahead = 1 - shareAt(now.done);
    const double likely = ahead / seen * static_cast<double>(now.seconds - start.seconds);
    // Without a shape, the likely mistake is that the slow actions are still to come.
    if (!m_expected.pace)
        return between(likely / 1.5, likely * 4);
    const double doubtOfShape = m_expected.isOfSameRelease ? 1.35 : 2.0;
    const double doubt = doubtOfShape + std::max(0.0, 1 - 20 * seen);
    return between(likely / doubt, likely * doubt);
}

Pace Forecast::pace() const
{
    const Mark end = m_marks.last();
    const double secondsEach = static_cast<double>(end.seconds) / std::max(1.0, end.cpuSeconds);
    Pace pace{.actions = end.done};
    for (int step = 0; step < paceSteps; ++step) {
        const Mark mark =
            *std::ranges::lower_bound(m_marks, pace.actions * step / paceSteps, {}, &Mark::done);
        pace.seconds << std::llround(mark.cpuSeconds * secondsEach);
    }
    pace.seconds << end.seconds;
    return pace;
}

} // namespace tfb

#include "run/Forecast.h"

#include <cmath>

namespace tfb {
namespace {

constexpr qint64 shortestStretchSeconds = 30; // to take a speed from
constexpr int paceSteps = 50;
constexpr int mostActions = 35'000; // of any release
constexpr int fewActions = 1000;    // after a minute, a total this small is not TensorFlow's, and stays

TimeLeft between(double least, double most)
{
    return {std::llround(std::max(0.0, least)), std::llround(std::max(0.0, most))};
}

} // namespace

QString TimeLeft::text() const
{
    const bool inHours = mostSeconds > 7200;
    const qint64 unit = inHours ? 3600 : 60;
    const qint64 least = leastSeconds / unit;
    const qint64 most = std::max(least + 1, (mostSeconds + unit - 1) / unit);
    if (least == 0)
        return (inHours ? Tr::tr("up to %1 h left") : Tr::tr("up to %1 min left")).arg(most);
    return (inHours ? Tr::tr("%1–%2 h left") : Tr::tr("%1–%2 min left")).arg(least).arg(most);
}

double Pace::secondsAt(int done) const
{
    const double place =
        std::min(1.0, static_cast<double>(done) / actions) * static_cast<double>(seconds.size() - 1);
    const auto before = static_cast<qsizetype>(place);
    return std::lerp(seconds.at(before), seconds.value(before + 1, seconds.last()),
                     place - static_cast<double>(before));
}

Forecast::Forecast(const std::optional<Pace> &earlier, TimeLeft guess)
    : m_guess(guess)
{
    if (!earlier || earlier->actions <= 0 || earlier->seconds.isEmpty())
        return;
    m_earlier = earlier;
    // Much of it may be in the cache.
    m_guess = {0, earlier->seconds.constLast() * 3 / 2};
}

void Forecast::note(qint64 seconds, const Progress &progress)
{
    // After a retry Bazel counts from nothing again.
    m_marks << Mark{seconds, std::max(progress.done, m_marks.constLast().done)};
    m_total = std::max(m_total, progress.total);
}

TimeLeft Forecast::timeLeft() const
{
    // Only the later half counts: the first thousands of actions are links and cache hits.
    const Mark now = m_marks.last();
    const Mark halfway = *std::ranges::lower_bound(m_marks, now.seconds / 2, {}, &Mark::seconds);
    if (now.seconds - halfway.seconds < shortestStretchSeconds || now.done == halfway.done)
        return m_guess;
    return m_earlier && now.done < m_earlier->actions ? fromEarlier(*m_earlier, halfway) : fromSpeed(halfway);
}

TimeLeft Forecast::fromEarlier(const Pace &earlier, const Mark &halfway) const
{
    const Mark now = m_marks.last();
    const double compared = earlier.secondsAt(now.done) - earlier.secondsAt(halfway.done);
    const double ahead = earlier.secondsAt(earlier.actions) - earlier.secondsAt(now.done);
    if (compared < 1)
        return m_guess;
    const double likely = ahead * static_cast<double>(now.seconds - halfway.seconds) / compared;
    const double doubt = 1.15 + 0.5 * ahead / (ahead + 4 * compared);
    return between(likely / doubt, likely * doubt);
}

TimeLeft Forecast::fromSpeed(const Mark &halfway) const
{
    const Mark now = m_marks.last();
    const double secondsEach = static_cast<double>(now.seconds - halfway.seconds) / (now.done - halfway.done);
    const int largestTotal =
        m_total < fewActions ? m_total : std::max(m_total, std::min(mostActions, m_total * 3 / 2));
    // The kernels come late, and are the slowest.
    return between((m_total - now.done) * secondsEach * 0.8, (largestTotal - now.done) * secondsEach * 2);
}

Pace Forecast::pace() const
{
    Pace pace{.actions = m_marks.last().done};
    for (int step = 0; step < paceSteps; ++step)
        pace.seconds
            << std::ranges::lower_bound(m_marks, pace.actions * step / paceSteps, {}, &Mark::done)->seconds;
    pace.seconds << m_marks.last().seconds;
    return pace;
}

} // namespace tfb

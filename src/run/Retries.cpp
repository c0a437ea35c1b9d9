#include "run/Retries.h"

#include "base/Tr.h"

#include <array>
#include <utility>

namespace tfb {
namespace {

constexpr int mostCrashes = 3;
constexpr std::array downloadWaitsSeconds{5, 30};

} // namespace

Retries::Retries(int jobs)
    : m_plannedJobs(jobs)
    , m_jobs(jobs)
{
}

Retries::Try Retries::nextTry(const QString &reason) const
{
    return {.jobs = m_jobs < m_plannedJobs ? m_jobs : 0, .stretch = m_stretch, .reason = reason};
}

std::optional<Retries::Try> Retries::after(Retry how)
{
    if (how == Retry::AfterWaiting && std::cmp_less(m_downloads, downloadWaitsSeconds.size())) {
        const int seconds = downloadWaitsSeconds.at(m_downloads++);
        Try next = nextTry(Tr::tr("A download failed. Trying again in %n second(s).", nullptr, seconds));
        next.wait = std::chrono::seconds(seconds);
        return next;
    }
    if (how == Retry::AtOnce && ++m_crashes <= mostCrashes)
        return nextTry(Tr::tr("A program crashed, perhaps by chance. Trying again."));
    if (how != Retry::WithFewerJobs && how != Retry::AfreshWithFewerJobs)
        return std::nullopt;

    // With no fewer jobs to go on with, all that can be freed is what a server has gathered.
    if (m_jobs <= 1) {
        Try next = nextTry(Tr::tr("A program was killed. Trying again with a fresh start."));
        next.startsAfresh = true;
        return ++m_crashes <= mostCrashes ? std::optional(next) : std::nullopt;
    }
    // Each rise that fails makes the next wait twice as long, so a build settles at the jobs that fit.
    if (std::exchange(m_hasJustRisen, false))
        m_stretch *= 2;
    m_jobs /= 2;
    Try next = nextTry(Tr::tr("Memory ran short. Going on with %n job(s) for a while.", nullptr, m_jobs));
    next.startsAfresh = how == Retry::AfreshWithFewerJobs;
    return next;
}

Retries::Try Retries::afterQuietStretch()
{
    m_jobs = std::min(m_plannedJobs, m_jobs * 2);
    m_hasJustRisen = true;
    return nextTry(Tr::tr("Going back to %n job(s).", nullptr, m_jobs));
}

} // namespace tfb

#include "run/Retries.h"

#include "base/Tr.h"

#include <array>
#include <utility>

namespace tfb {
namespace {

constexpr int mostKills = 12;
constexpr int mostCrashes = 3;
constexpr std::array downloadWaitsSeconds{5, 30};

} // namespace

Retries::Retries(int jobs)
    : m_plannedJobs(jobs)
    , m_jobs(jobs)
{
}

std::optional<Retries::Try> Retries::after(const QString &kind)
{
    if (kind == "download-network-failure" && std::cmp_less(m_downloads, downloadWaitsSeconds.size())) {
        const int seconds = downloadWaitsSeconds.at(m_downloads++);
        return Try{.wait = std::chrono::seconds(seconds),
                   .jobs = fewerJobs(),
                   .reason = Tr::tr("A download failed. Trying again in %n second(s).", nullptr, seconds)};
    }
    const bool wasKilled = kind == "compiler-out-of-memory" || kind == "bazel-server-died";
    if (kind == "compiler-crashed" && ++m_crashes <= mostCrashes)
        return Try{.jobs = fewerJobs(),
                   .reason = Tr::tr("A program crashed, perhaps by chance. Trying again.")};
    // With no fewer jobs to go on with, all that can be freed is what Bazel's server has gathered.
    if (wasKilled && m_jobs <= 1 && ++m_crashes <= mostCrashes)
        return Try{.jobs = fewerJobs(),
                   .reason = Tr::tr("A program was killed. Trying again with a fresh Bazel."),
                   .restartsBazel = true};
    if (!wasKilled || m_jobs <= 1 || ++m_kills > mostKills)
        return std::nullopt;
    m_jobs /= 2;
    return Try{.jobs = m_jobs,
               .reason = Tr::tr("Memory ran short. Going on with %n job(s) for a while.", nullptr, m_jobs),
               .restartsBazel = kind == "bazel-server-died"};
}

Retries::Try Retries::backToFullSpeed()
{
    m_jobs = m_plannedJobs;
    return {.reason = Tr::tr("Going back to %n job(s).", nullptr, m_jobs)};
}

} // namespace tfb

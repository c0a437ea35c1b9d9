#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace tfb {

/// Decides whether a failed step gets another try. One object serves one step.
class Retries
{
public:
    struct Try
    {
        std::chrono::seconds wait{0};
        int jobs = 0; ///< zero: as planned
        QString reason;
        bool restartsBazel = false; ///< and ends the actions that a dead server has left running
    };

    /// `jobs` is zero for a step that does not compile.
    explicit Retries(int jobs);

    /// After a failure of this kind; nothing if another try would not help, or there have been enough.
    std::optional<Try> after(const QString &kind);
    /// The try that goes back to the planned jobs, once fewer have run for slowStretch() without failing.
    Try backToFullSpeed();

    /// Long enough for the heaviest files. Going back costs only the actions that are running.
    static std::chrono::minutes slowStretch() { return std::chrono::minutes(20); }

private:
    int fewerJobs() const { return m_jobs < m_plannedJobs ? m_jobs : 0; }

    int m_plannedJobs;
    int m_jobs;
    int m_kills = 0;
    int m_crashes = 0;
    int m_downloads = 0;
};

} // namespace tfb

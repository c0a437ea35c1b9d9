#pragma once

#include <QStringList>

#include <chrono>
#include <optional>

namespace tfb {

/// How a step is tried again after some kind of failure.
enum class Retry : quint8 { AfterWaiting, AtOnce, WithFewerJobs, AfreshWithFewerJobs };

inline QStringList namesOf(Retry)
{
    return {"afterWaiting", "atOnce", "withFewerJobs", "afreshWithFewerJobs"};
}

/// Decides whether a failed step gets another try. One object serves one step.
class Retries
{
public:
    struct Try
    {
        std::chrono::seconds wait{0};
        int jobs = 0;                    ///< zero: as planned
        std::chrono::minutes stretch{0}; ///< for which fewer jobs run, before more are tried
        QString reason;
        bool startsAfresh = false; ///< all that the step has left running is ended first
    };

    /// `jobs` is zero for a step that has none to spare.
    explicit Retries(int jobs);

    /// Nothing if there have been enough.
    std::optional<Try> after(Retry how);
    /// The try with twice the jobs, once fewer have run through their stretch without failing.
    Try afterQuietStretch();

private:
    Try nextTry(const QString &reason) const;

    int m_plannedJobs;
    int m_jobs;
    /// At first long enough for the heaviest files. Trying more jobs costs only the actions that are running.
    std::chrono::minutes m_stretch{20};
    bool m_hasJustRisen = false;
    int m_crashes = 0;
    int m_downloads = 0;
};

} // namespace tfb

#pragma once

#include "knowledge/OfficialWheels.h"
#include "official/Order.h"
#include "run/Plan.h"
#include "wheels/Library.h"

namespace tfb {

/// Brings the official wheel that an order names into the library. These are the first stages of any recipe
/// that starts from one.
class Fetching
{
public:
    explicit Fetching(Order order);

    /// As far as it is known before the download; absent if there is no such release.
    const std::optional<OfficialWheel> &release() const { return m_release; }
    /// Once it is in the library.
    const std::optional<Artifact> &wheel() const { return m_wheel; }
    /// That wheel's, or else what is expected of it.
    WheelInfo info() const;

    Findings check() const;
    /// Adds its steps and choices.
    void plan(Plan &plan) const;
    void learn(const QString &stage, const QString &build);

private:
    void choose();
    QString folder() const;

    Order m_order;
    std::optional<OfficialWheel> m_release;
    Version m_python;
    std::optional<Artifact> m_wheel;
    bool m_asksIndex = true;
    bool m_hasAskedIndex = false;
    bool m_hasFetched = false;
};

/// The first Python of the machine that the release has a wheel for, or else its newest.
Version pythonFor(const OfficialWheel &release, const Machine &machine);

/// What is expected of a release's wheel.
WheelInfo infoOf(const OfficialWheel &release);

} // namespace tfb

#pragma once

#include "base/Json.h"
#include "logs/Progress.h"

namespace tfb {

struct TimeLeft
{
    qint64 leastSeconds = 0;
    qint64 mostSeconds = 0;

    static void describe(auto &self, auto &&field)
    {
        field("leastSeconds", self.leastSeconds);
        field("mostSeconds", self.mostSeconds);
    }

    /// "20–35 min left"
    QString text() const;
};

/// How a whole compile went. Actions differ a thousandfold in cost, but come in much the same order each
/// time.
struct Pace
{
    int actions = 0;
    QList<qint64> seconds; ///< at evenly spaced counts, from none of the actions to all

    static void describe(auto &self, auto &&field)
    {
        field("actions", self.actions);
        field("seconds", self.seconds);
    }

    double secondsAt(int done) const;
};

/// Estimates what is left of a compile from Bazel's counts, whose total keeps growing.
class Forecast
{
public:
    /// `earlier` is the pace of a build of the same release; `guess` stands until a speed is known.
    Forecast(const std::optional<Pace> &earlier, TimeLeft guess);

    /// `seconds` counts from the start of the compile, without pauses.
    void note(qint64 seconds, const Progress &progress);
    TimeLeft timeLeft() const;
    /// Of the counts so far, taken as a finished compile.
    Pace pace() const;

private:
    struct Mark
    {
        qint64 seconds = 0;
        int done = 0;
    };

    TimeLeft fromEarlier(const Pace &earlier, const Mark &halfway) const;
    TimeLeft fromSpeed(const Mark &halfway) const;

    std::optional<Pace> m_earlier;
    TimeLeft m_guess;
    QList<Mark> m_marks{Mark()};
    int m_total = 0;
};

} // namespace tfb

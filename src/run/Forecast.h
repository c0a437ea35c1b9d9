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

    double secondsAt(double shareOfActions) const;
};

/// What is known of a long step before it starts.
struct Expectation
{
    TimeLeft guess;           ///< stands until a speed is known
    std::optional<Pace> pace; ///< of a like step; only its shape matters
    bool isOfSameRelease = false;

    static void describe(auto &self, auto &&field)
    {
        field("guess", self.guess);
        field("pace", self.pace);
        field("isOfSameRelease", self.isOfSameRelease);
    }
};

/// Estimates what is left of a step from its count of actions. It reckons in the step's own CPU time, so that
/// other work on the machine changes the speed but not the shape.
class Forecast
{
public:
    struct Mark
    {
        qint64 seconds = 0; ///< from the start of the step, without pauses
        double cpuSeconds = 0;
        int done = 0;
    };

    explicit Forecast(Expectation expected);

    void note(const Mark &mark, int total);
    TimeLeft timeLeft() const;
    /// Of the counts so far, taken as a finished step.
    Pace pace() const;

private:
    /// The share of a whole step's time that has passed at this count.
    double shareAt(int done) const;

    Expectation m_expected;
    QList<Mark> m_marks;
    int m_total = 0;
};

} // namespace tfb

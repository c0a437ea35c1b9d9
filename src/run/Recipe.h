#pragma once

#include "base/Installation.h"
#include "logs/LogFile.h"
#include "run/BuildLog.h"
#include "run/BuildRecord.h"
#include "run/Plan.h"

namespace tfb {

/// What a recipe may write while its build runs.
struct RunningBuild
{
    BuildRecord &record;
    BuildLog &log;
    Findings notes; ///< what the run itself has to tell, beside the checks

    /// Into the log and the record.
    void note(const Finding &finding)
    {
        log.say("==> " + finding.message.text());
        notes << finding;
        record.findings.prepend(finding);
    }
};

/// One try of a step.
struct Attempt
{
    const LogFile &log;
    qint64 logOffset = 0;     ///< where its output starts
    std::optional<Pace> pace; ///< if it succeeded, and its time left was shown
};

/// How one kind of result is made. The supervisor checks and plans, runs the first stage of the plan that has
/// not run yet, lets the recipe learn from it, and starts over until no stage is left. Every call may block
/// or throw Error.
class Recipe
{
public:
    Recipe() = default;
    virtual ~Recipe() = default;
    Q_DISABLE_COPY_MOVE(Recipe)

    virtual Findings check() const = 0;
    /// All steps, those that have run too, as far as they can be told by now.
    virtual Plan plan() const = 0;
    /// From the last stage, a recipe also describes its result: it puts the artifacts into the record.
    virtual void learn(const QString &stage, const Plan &plan) = 0;

    virtual void observe(const Attempt &) {}
    /// Fits the remedies for a failed step to this build.
    virtual Findings explain(const Findings &causes) const { return causes; }
};

/// Called when the build's turn has come.
using RecipeMaker = std::function<std::unique_ptr<Recipe>(const Installation &, RunningBuild &)>;

} // namespace tfb

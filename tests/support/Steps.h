#pragma once

// Runs single steps of real plans, with real git, rsync and sed, on small trees.

#include "support/Mocks.h"

#include "run/Executor.h"

namespace tfb::test {

struct Run
{
    Plan plan;
    QString output;
    bool succeeded = true;

    QString view() const { return stepOf(plan, "toolkit-view").argv.value(2); }
    QString source() const { return stepOf(plan, "configure").cwd; }
};

/// In `machine`, ROOT stands for the sandbox.
inline Run runSteps(const Sandbox &sandbox, const QString &json, const QStringList &ids,
                    const QString &machine = "{}")
{
    const Config config =
        Config::parse(mergePatched(objectOf("{'backend': 'native'}"), objectOf(json)), sandbox.path());
    Installation installation = sandbox.installation();
    installation.folders = installation.folders.asPreferred();
    Run result{planOf(
        examine(installation, config, desktop(QString(machine).replace("ROOT", sandbox.path())), true))};
    writePlanFiles(result.plan);
    for (const QString &id : ids) {
        const Outcome outcome = execute(result.plan, stepOf(result.plan, id), {}, installation.folders, {});
        result.output += outcome.text() + u'\n';
        result.succeeded &= outcome.succeeded();
    }
    return result;
}

} // namespace tfb::test

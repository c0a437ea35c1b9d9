#pragma once

// Records and plans of 0.2.0 and before do not say outright what was then read off their steps' ids.

#include "run/BuildRecord.h"
#include "run/Plan.h"

namespace tfb {

inline BuildRecord upgraded(BuildRecord record)
{
    record.hasWorkspace |= record.hasDone("sync");
    if (record.checkout.isEmpty())
        record.checkout = record.config.value("tensorflow")["path"].toString();
    return record;
}

inline Plan upgraded(Plan plan)
{
    const auto configure = std::ranges::find(plan.steps, "configure", &Step::id);
    if (!plan.shell && configure != plan.steps.end())
        plan.shell = ShellPlace{.cwd = configure->cwd, .env = configure->env, .fromStep = "sync"};
    return plan;
}

} // namespace tfb

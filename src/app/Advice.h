#pragma once

#include "app/ProjectNeeds.h"
#include "app/Routes.h"

namespace tfb {

class App;

/// Which TensorFlow is wanted. What is empty is free.
struct Wish
{
    QString release;
    ProjectNeeds project;
    Version python; ///< of an environment that exists
};

/// An official wheel that runs on the machine as it is.
struct Offer
{
    Version version;
    Version python;
    QString requirement; ///< for pip

    static void describe(auto &self, auto &&field)
    {
        field("version", self.version);
        field("python", self.python);
        field("requirement", self.requirement);
    }
};

/// How a machine gets a TensorFlow that works.
struct Advice
{
    bool officialWheelFits = false;
    QString verdict;
    QStringList reasons;
    QList<Route> routes; ///< best first, and none that cannot help
    /// The wanted release if it fits. If none was wanted and the newest does not, the newest that does.
    std::optional<Offer> offer;
    Config config; ///< the best build from source, whether it is needed or not

    static void describe(auto &self, auto &&field)
    {
        field("officialWheelFits", self.officialWheelFits);
        field("verdict", self.verdict);
        field("reasons", self.reasons);
        field("routes", self.routes);
        field("offer", self.offer);
    }
};

/// Asks no index, and examines nothing but what `machine` says.
Advice advise(const App &app, const Machine &machine, const Wish &wish = {});

} // namespace tfb

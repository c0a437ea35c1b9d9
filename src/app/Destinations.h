#pragma once

#include "app/App.h"

namespace tfb {

/// An environment or a machine, and what speaks against a wheel there.
struct Destination
{
    QString name;
    bool isMachine = false;
    Findings findings;

    static void describe(auto &self, auto &&field)
    {
        field("name", self.name);
        field("isMachine", self.isMachine);
        field("findings", self.findings);
    }

    /// "Fits", or why not.
    QString verdict() const;
};

/// This machine, the saved ones, then the environments. Blocks.
QList<Destination> destinationsOf(const WheelInfo &wheel, const App &app, const Machine &host,
                                  const QList<Environment> &environments);

} // namespace tfb

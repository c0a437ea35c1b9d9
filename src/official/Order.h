#pragma once

#include "base/Installation.h"
#include "config/Config.h"

namespace tfb {

/// What a recipe that starts from a ready wheel is asked for.
struct Order
{
    Installation installation;
    Config config;
    Machine host;
    QList<Machine> targets;
    QString installInto;

    /// With the configuration's targets, or else the host.
    static Order of(const Installation &installation, const Config &config, const Machine &host,
                    const QString &installInto);
};

/// An error for each key that asks for other source than a release has.
Findings sourceOnlyKeysIn(const Config &config);

} // namespace tfb

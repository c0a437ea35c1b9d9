#pragma once

#include "base/Folders.h"
#include "config/Config.h"
#include "run/Forecast.h"
#include "secrets/Login.h"
#include "source/Checkout.h"

namespace tfb {

/// All that resolving, checking and planning depend on. They read nothing else.
/// The optional parts are predicted from the tables until a run has examined the real thing.
struct Situation
{
    Config config;
    Folders folders;
    QString program; ///< tfbuilder-cli, which some steps call
    bool rehearse = false;
    bool exported = false; ///< the plan will run elsewhere, all in one place
    QString installInto;   ///< the environment that gets the wheel
    QList<Login> logins;
    int cacheLimitGiB = 0;
    qint64 otherCachesMiB = 0; ///< what other recipes keep, which counts towards that limit

    Machine host;
    QList<Machine> targets;
    QMap<QString, QString> fileSignatures; ///< size and time of each existing file that the config names

    std::optional<Checkout> checkout;
    std::optional<Machine> image;
    QString imageId;
    QString fingerprint;             ///< of the toolchain
    std::optional<Pace> earlierPace; ///< of a whole compile of this release here
    QString wheel;                   ///< its hash in the library, once it is made
};

} // namespace tfb

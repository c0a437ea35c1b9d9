#pragma once

#include "app/App.h"

namespace tfb {

struct GetRequest
{
    Environments::Recipe environment; ///< made if its folder is not one yet
    Wish wish;
    InstallRequest options; ///< all but the wheel and the environment
};

struct GetReport
{
    std::optional<Route> route; ///< the last that was followed
    InstallRequest request;     ///< of its install
    InstallReport install;
    QList<Route> remaining; ///< what is left if it failed, none of which is taken unasked
};

/// Follows the quick routes, best first, until one leads to a verified environment. Blocks.
GetReport get(const App &app, const GetRequest &request, const Workplace &workplace);

/// Has the queue make the route's wheel, and installs it. Blocks.
GetReport follow(const App &app, const Route &route, InstallRequest request, const Workplace &workplace);

} // namespace tfb

#include "app/Destinations.h"

#include "install/Fit.h"
#include "install/Runtime.h"

namespace tfb {

QString Destination::verdict() const
{
    return findings.isEmpty() ? Tr::tr("Fits") : textsOf(findings).join(u' ');
}

QList<Destination> destinationsOf(const WheelInfo &wheel, const App &app, const Machine &host,
                                  const QList<Environment> &environments)
{
    QList<Destination> all{{Tr::tr("This machine"), true, fitOnMachine(wheel, host)}};
    for (const QString &name : app.machines.names())
        all << Destination{name, true, fitOnMachine(wheel, app.machines.load(name))};
    for (const Environment &environment : environments)
        all << Destination{environment.path, false,
                           fitInEnvironment(wheel, environment) + oldCxxLibrary(wheel, environment)};
    return all;
}

} // namespace tfb

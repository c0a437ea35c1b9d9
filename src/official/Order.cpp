#include "official/Order.h"

#include "config/MachineStore.h"

namespace tfb {

Order Order::of(const Installation &installation, const Config &config, const Machine &host,
                const QString &installInto)
{
    return {installation, config, host, MachineStore(installation.folders).targetsOf(config, host),
            installInto};
}

} // namespace tfb

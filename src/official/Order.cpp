#include "official/Order.h"

#include "config/MachineStore.h"

namespace tfb {

Order Order::of(const Installation &installation, const Config &config, const Machine &host,
                const QString &installInto)
{
    return {installation, config, host, MachineStore(installation.folders).targetsOf(config, host),
            installInto};
}

Findings sourceOnlyKeysIn(const Config &config)
{
    Findings findings;
    for (const Key &key : QList<Key>{key::tensorflowRef, key::tensorflowPath, key::tensorflowRepository,
                                     key::tensorflowCommit, key::tensorflowPatches}) {
        if (config.has(key))
            findings << Finding{
                .kind = "needs-source-build",
                .message = Sentence("needs-source-build", "Only a build from source can follow “%1”.")
                               .arg(key.name()),
                .fix = Fix{.advice = Sentence("build-from-source", "Build from source."),
                           .patch = patchOf({{key::method, QJsonValue()}})},
                .key = key.name()};
    }
    return findings;
}

} // namespace tfb

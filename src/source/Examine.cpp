#include "source/Examine.h"

#include "base/Preferences.h"
#include "config/MachineStore.h"
#include "machine/Detect.h"
#include "machine/ImageSystem.h"
#include "machine/LocalSystem.h"
#include "secrets/LoginStore.h"

#include <QFileInfo>

namespace tfb {
namespace {

QMap<QString, QString> signaturesOf(const QStringList &paths)
{
    QMap<QString, QString> signatures;
    for (const QString &path : paths) {
        if (const QFileInfo file(path); file.isFile())
            signatures.insert(path, QString::number(file.size()) + u' '
                                        + QString::number(file.lastModified().toMSecsSinceEpoch()));
    }
    return signatures;
}

} // namespace

void examineBuilder(Situation &situation)
{
    const Resolved resolved = resolve(situation);
    Hints hints = situation.config.hints();
    if (resolved.cuda && !resolved.cuda->unpackedFiles.isEmpty())
        hints.cudaRoots << resolved.cuda->unpackedFiles;

    if (resolved.backend == Backend::Native) {
        if (hints != Hints())
            situation.host.learn(detectBuilder(LocalSystem(), hints));
        return;
    }
    if (!situation.host.docker || !situation.host.docker->usable)
        return;
    const Docker docker(situation.config.text(key::dockerHost), situation.folders.id());
    situation.imageId = docker.imageId(resolved.image.name);
    if (situation.imageId.isEmpty())
        return;
    const ImageSystem system(docker, resolved.image.name);
    situation.image = detectBuilder(system, hints);
    situation.image->freeDiskMiB = system.freeDiskMiB();
}

Situation examine(const Installation &installation, const Config &config, const Machine &host, bool described)
{

    Situation situation{
        .config = config, .folders = installation.folders, .program = installation.program, .host = host};
    situation.cacheLimitGiB = Preferences::readOrUsual(installation.folders).cacheLimitGiB;
    situation.logins = LoginStore(installation.folders).list();
    situation.targets = MachineStore(installation.folders).targetsOf(config, host);
    situation.fileSignatures = signaturesOf(config.texts(key::tensorflowPatches) + config.texts(key::files));
    if (config.has(key::tensorflowPath))
        situation.checkout = examineCheckout(config.text(key::tensorflowPath));
    if (described)
        return situation;
    if (config.has(key::dockerHost))
        situation.host.docker =
            probeEngine(Docker(config.text(key::dockerHost), installation.folders.id())).docker;
    examineBuilder(situation);
    return situation;
}

} // namespace tfb

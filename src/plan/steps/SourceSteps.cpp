// Gets the source onto the host, and the image onto the engine.

#include "plan/steps/Planner.h"

#include "base/Files.h"
#include "plan/Dockerfile.h"
#include "plan/steps/Logins.h"

#include <QDirIterator>

namespace tfb {
namespace {

QString addRehearsalTree(Planner &planner)
{
    QDirIterator files(":/rehearsal", QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString path = files.next();
        planner.file(Place::Host, path.mid(2), readText(path));
    }
    return planner.plan.filesFolder + "/rehearsal";
}

Step hostStep(Stage stage, const QString &id, const QString &title, const QStringList &argv)
{
    return {.id = id,
            .title = title,
            .stage = stage,
            .place = Place::Host,
            .argv = argv,
            .usersEnvironment = true};
}

} // namespace

void planSource(Planner &planner)
{
    const Source &source = planner.resolved.source;
    const QString &snapshot = planner.places.snapshot;
    if (source.kind == Source::Git) {
        const QString store = planner.situation.folders.cache + "/sources/git";
        Step fetch = hostStep(
            Stage::Source, "source", Tr::tr("Fetch the source"),
            planner.script(Place::Host, "fetch-source.sh", {source.location, source.ref, store, snapshot}));
        addGitLogin(planner, fetch, source.location);
        planner.add(fetch);
    } else {
        const QString folder = source.kind == Source::Local ? source.location : addRehearsalTree(planner);
        planner.add(hostStep(Stage::Source, "source", Tr::tr("Copy the source"),
                             planner.script(Place::Host, "copy-source.sh", {folder, snapshot})));
    }
    const QStringList patches = planner.config.texts("tensorflow.patches");
    if (!patches.isEmpty() && !planner.resolved.isRehearsal()) {
        planner.add(
            hostStep(Stage::Source, "patch", Tr::tr("Apply the patches"),
                     planner.script(Place::Host, "apply-patches.sh", QStringList{snapshot} + patches)));
    }
}

void planImage(Planner &planner)
{
    if (planner.resolved.backend != Backend::Docker)
        return;
    const Image &image = planner.resolved.image;
    const Docker docker(planner.config.text("docker.host"), planner.situation.folders.id());
    const QString engineOption = docker.argv({}).value(1);
    if (!image.generated) {
        Step pull = hostStep(Stage::Image, "image", Tr::tr("Get the image"),
                             planner.script(Place::Host, "pull-image.sh", {engineOption, image.name}));
        addRegistryLogin(planner, pull, image.name);
        planner.add(pull);
        return;
    }
    const QString dockerfile = planner.file(Place::Host, "image/Dockerfile",
                                            dockerfileFor(image, planner.config.text("docker.aptMirror")));
    QStringList arguments{engineOption, image.name, image.bases.join(u' '), "--label=" + docker.label()};
    if (planner.config.has("docker.network"))
        arguments << "--network=" + planner.config.text("docker.network");
    for (const QString &name : proxyVariables())
        arguments << "--build-arg=" + name;
    Step make = hostStep(Stage::Image, "image", Tr::tr("Make the toolchain image"),
                         planner.script(Place::Host, "build-image.sh", arguments << folderOf(dockerfile)));
    addRegistryLogin(planner, make, image.bases.first());
    planner.add(make);
}

} // namespace tfb

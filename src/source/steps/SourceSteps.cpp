// Gets the source onto the host, and the image onto the engine.

#include "source/steps/Planner.h"

#include "base/Files.h"
#include "secrets/Credentials.h"
#include "source/Dockerfile.h"
#include "source/steps/Logins.h"

#include <QDirIterator>

namespace tfb {
namespace {

QStringList builtInCopyCommand(Planner &planner, const QString &tree, const QString &snapshot)
{
    const auto withoutScheme = [](const QString &path) { return path.section(u'/', 1); };
    for (QDirIterator files(tree, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        planner.file(Place::Host, withoutScheme(path), readText(path));
    }
    return planner.script(Place::Host, "copy-source.sh",
                          {planner.plan.filesFolder + u'/' + withoutScheme(tree), snapshot});
}

Step hostStep(const QString &stage, const QString &id, const Sentence &title, const QStringList &argv)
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
    const Folders &folders = planner.situation.folders;
    const QString &snapshot = planner.places.snapshot;
    const QStringList patches = planner.config.texts(key::tensorflowPatches);
    // A stand-in needs the real source only to try the patches on.
    if (planner.resolved.buildsStandIn() && patches.isEmpty())
        return;
    if (source.kind == Source::BuiltIn) {
        planner.add(hostStep(stage::source, "source", Sentence("copy-source", "Copy the source"),
                             builtInCopyCommand(planner, source.location, snapshot)));
    } else if (source.kind == Source::Git) {
        const QString ref = source.commit.isEmpty() ? source.ref : source.commit;
        Step fetch =
            hostStep(stage::source, "source", Sentence("fetch-source", "Fetch the source"),
                     planner.script(Place::Host, "fetch-source.sh",
                                    {source.location, ref, folders.cache + "/sources/git", snapshot}));
        addGitLogin(planner, fetch, source.location);
        planner.add(fetch);
    } else {
        planner.add(hostStep(stage::source, "source", Sentence("copy-source", "Copy the source"),
                             planner.script(Place::Host, "copy-source.sh",
                                            {source.location, snapshot, folders.cache, folders.work,
                                             folders.data, folders.settings})));
        if (!planner.situation.exported)
            planner.add(hostStep(stage::source, "record-source",
                                 Sentence("record-source", "Record how it differs from its commit"),
                                 planner.script(Place::Host, "record-source.sh",
                                                QStringList{source.location, snapshot}
                                                    + planner.resolved.needs.configureWrites)));
    }
    if (!patches.isEmpty()) {
        planner.add(
            hostStep(stage::source, "patch", Sentence("apply-patches", "Apply the patches"),
                     planner.script(Place::Host, "apply-patches.sh", QStringList{snapshot} + patches)));
    }
    watchForEdits(planner,
                  hostStep(stage::source, "watch-source",
                           Sentence("watch-source", "Watch the source for your edits"), {}),
                  snapshot, {});
}

// Not in the first stage, because only the real source may tell that its release is rehearsed like this.
void planStandIn(Planner &planner)
{
    planner.add(hostStep(
        stage::build, "stand-in", Sentence("copy-source", "Copy the source"),
        builtInCopyCommand(planner, planner.resolved.project->builtInTree, planner.places.projectSnapshot)));
}

void planCompanions(Planner &planner)
{
    const QString sources = planner.situation.folders.cache + "/sources/";
    for (const Mend &mend : planner.resolved.mends) {
        for (const Companion &companion : mend.companions) {
            const QString snapshot =
                sources + "tensorflow-" + shortHash({companion.repository, companion.commit});
            planner.add(hostStep(
                stage::build, "fetch-" + companion.folder,
                Sentence("fetch-companion", "Fetch %1").arg(companion.folder),
                planner.script(Place::Host, "fetch-source.sh",
                               {companion.repository, companion.commit, sources + "git", snapshot})));
            Step copy =
                sourceStep(planner, "copy-" + companion.folder,
                           Sentence("copy-companion", "Put %1 beside the source").arg(companion.folder), {});
            copy.argv = QStringList{"rsync",
                                    "--recursive",
                                    "--links",
                                    "--executability",
                                    "--checksum",
                                    "--delete",
                                    planner.carry(copy, snapshot) + u'/',
                                    planner.places.workspace + u'/' + companion.folder};
            planner.add(copy);
        }
    }
}

void planImage(Planner &planner)
{
    if (planner.resolved.backend != Backend::Docker)
        return;
    const Image &image = planner.resolved.image;
    const Docker docker(planner.config.text(key::dockerHost), planner.situation.folders.id());
    const QString engineOption = docker.argv({}).value(1);
    if (!image.generated) {
        Step pull = hostStep(stage::image, "image", Sentence("get-image", "Get the image"),
                             planner.script(Place::Host, "pull-image.sh", {engineOption, image.name}));
        addRegistryLogin(planner, pull, image.name);
        planner.add(pull);
        return;
    }
    const QString dockerfile = planner.file(Place::Host, "image/Dockerfile",
                                            dockerfileFor(image, planner.config.text(key::dockerAptMirror)));
    QStringList arguments{engineOption, image.name, image.bases.join(u' '), "--label=" + docker.label()};
    if (planner.config.has(key::dockerNetwork))
        arguments << "--network=" + planner.config.text(key::dockerNetwork);
    for (const QString &name : proxyVariables())
        arguments << "--build-arg=" + name;
    Step make = hostStep(stage::image, "image", Sentence("make-toolchain-image", "Make the toolchain image"),
                         planner.script(Place::Host, "build-image.sh", arguments << folderOf(dockerfile)));
    addRegistryLogin(planner, make, image.bases.first());
    planner.add(make);
}

} // namespace tfb

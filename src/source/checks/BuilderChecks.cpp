// Whether this machine, or its engine, can run a build at all.

#include "source/checks/Checker.h"

#include "source/NeededLogins.h"

#include <QRegularExpression>

namespace tfb {
namespace {

void checkHostPrograms(Checker &checker)
{
    const Machine &host = checker.situation.host;
    QStringList needed{checker.resolved.source.kind == Source::Git ? "git" : "rsync"};
    if (checker.config.has(key::tensorflowPatches))
        needed << "patch";
    for (const QString &name : std::as_const(needed)) {
        if (host.programs && !host.programs->contains(name)) {
            checker.error(
                "program-missing", {},
                Sentence("source-tool-missing", "%1 is needed to get the source, but it is not installed.")
                    .arg(name),
                Fix{.advice = Sentence("install-it", "Install it."),
                    .command = "sudo apt-get install " + name});
        }
    }
}

void checkEngine(Checker &checker)
{
    const std::optional<Engine> &engine = checker.situation.host.docker;
    if (!engine || !engine->problem)
        return;
    Finding finding = *engine->problem;
    finding.key = key::backend.name();
    if (const QString reason = checker.resolved.backendReason; !reason.isEmpty())
        finding.message =
            Sentence("why-docker-is-needed", "%1 The build needs it: %2").arg(finding.message, reason);
    checker.findings << finding;
}

// TensorFlow's compiler wrapper and packaging script hand paths to a shell without quotes.
void checkPaths(Checker &checker)
{
    static const QRegularExpression unsafe(R"([^A-Za-z0-9_./+@-])");
    const Resolved &resolved = checker.resolved;
    if (resolved.workFolder.contains(unsafe)) {
        checker.error(
            "work-folder-unsafe", key::backend,
            Sentence("bad-character-in-folder",
                     "TensorFlow’s build scripts cannot work in %1, because of the spaces or special letters "
                     "in that path.")
                .arg(resolved.workFolder),
            Fix{.advice = Sentence("move-caches-to-plain-name",
                                   "Move the caches to a folder with a plain name, or build in Docker."),
                .command = "tfbuilder-cli cache move /var/tmp"});
    }
    if (resolved.compiler.origin == Origin::Installed && resolved.compiler.path.contains(unsafe)) {
        checker.error("configure-answer-rejected", key::compilerPath,
                      Sentence("space-in-tool-path",
                               "TensorFlow’s build scripts cannot call %1, because of the spaces or special "
                               "letters in that path.")
                          .arg(resolved.compiler.path),
                      checker.automatic({key::compilerPath}));
    }
}

void checkDisk(Checker &checker)
{
    constexpr qint64 hopelessMiB = 1024;
    const Resolved &resolved = checker.resolved;
    const std::optional<qint64> free = resolved.builder.freeDiskMiB;
    if (!free || *free >= resolved.project->diskMiB)
        return;
    // An earlier try may already hold most of what the build needs, so only the hopeless case is an error.
    checker.report(
        *free < hopelessMiB ? Severity::Error : Severity::Warning, "disk-full", {},
        Sentence("little-disk", "Only %1 MiB is free for %2; a whole build takes about 40 GiB.")
            .arg(QString::number(*free), resolved.workFolder),
        Fix{.advice =
                resolved.backend == Backend::Docker
                    ? Sentence("free-engine-disk", "Free some space on the Docker engine’s disk.")
                    : Sentence(
                          "free-disk",
                          "Free some space, or move the caches to a larger disk under File > Disk Space.")});
}

void checkMemory(Checker &checker)
{
    const Resolved &resolved = checker.resolved;
    const qint64 heaviestFileMiB = resolved.project->heaviestFileMiB;
    if (heaviestFileMiB == 0
        || (!checker.situation.host.memoryMiB && !checker.config.has(key::resourcesMemoryMiB)))
        return;
    const int affordable = jobsThatFit(resolved.memoryMiB);
    if (resolved.jobs > affordable * 3 / 2) {
        checker.report(resolved.jobs > affordable * 2 ? Severity::Error : Severity::Warning,
                       "compiler-out-of-memory", key::resourcesJobs,
                       Sentence("too-many-jobs", "%1 jobs at once need more than %2 MiB of memory.")
                           .arg(resolved.jobs)
                           .arg(resolved.memoryMiB),
                       checker.automatic({key::resourcesJobs}));
    } else if (resolved.memoryMiB < heaviestFileMiB) {
        checker.warning(
            "compiler-out-of-memory", key::resourcesMemoryMiB,
            Sentence("too-little-memory", "Some files need 2,600 MiB to compile, and the build has %1 MiB.")
                .arg(resolved.memoryMiB),
            checker.automatic({key::resourcesMemoryMiB}));
    }
}

// Older versions take a login only from their command line or a file, and copy it into their logs.
void checkCacheLogin(Checker &checker)
{
    const Version &bazel = checker.resolved.bazel.version;
    if (cacheLogins(checker.config, checker.situation.logins).isEmpty()
        || hasTrait(bazel, trait::bazelHasCredentialHelper))
        return;
    checker.error("cache-login-unsupported", key::bazelRemoteCache,
                  Sentence("cache-login-unsupported",
                           "Bazel %1 has no safe way to log in to a remote cache; that needs 5.3.")
                      .arg(bazel.toString()),
                  checker.automatic({key::bazelRemoteCache, key::bazelRemoteExecutor}));
}

// TensorFlow writes these paths into every compile command, and so into the keys of the cache.
void checkSharedPaths(Checker &checker)
{
    if (checker.config.has(key::bazelRemoteExecutor)) {
        checker.warning(
            "remote-paths-differ", key::bazelRemoteExecutor,
            Sentence("workers-need-tools",
                     "Each worker needs this build’s tools at the same path, under %1; no image holds them.")
                .arg(checker.resolved.workFolder),
            Fix{.advice = Sentence("mount-on-workers",
                                   "Mount that folder on the workers, or use only a remote cache.")});
        return;
    }
    if (!checker.config.has(key::bazelRemoteCache) || checker.resolved.backend == Backend::Docker)
        return;
    checker.report(
        Severity::Note, "remote-paths-differ", key::backend,
        Sentence("sharing-needs-same-paths",
                 "A native build shares work only with machines that have the same tools under %1.")
            .arg(checker.resolved.workFolder),
        Fix{.advice = Sentence(
                "share-one-image",
                "Build in one Docker image, or set TFBUILDER_WORK_DIR to the same folder on each.")});
}

} // namespace

bool checkPlatform(Checker &checker)
{
    QList<Platform> platforms =
        mapped(checker.situation.targets, [](const Machine &target) { return target.cpu.platform(); });
    platforms << checker.resolved.platform;
    const auto unsupported = firstThat(platforms, std::not_fn(&Platform::canBuild));
    if (unsupported) {
        checker.error(
            "platform-unsupported", key::targets,
            Sentence("platform-unsupported",
                     "TF Builder cannot build on or for %1. It can describe such a machine, read its "
                     "logs, and keep and install wheels that were made for it.")
                .arg(unsupported->label));
    }
    return !unsupported;
}

void checkBuilder(Checker &checker)
{
    checkHostPrograms(checker);
    checkPaths(checker);
    checkMemory(checker);
    checkCacheLogin(checker);
    checkSharedPaths(checker);
    if (checker.resolved.backend == Backend::Docker)
        checkEngine(checker);
    checkDisk(checker);
}

} // namespace tfb

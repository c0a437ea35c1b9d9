#include "support/Builds.h"

namespace tfb::test {

std::unique_ptr<FileLock> blockBuilds(const Sandbox &sandbox)
{
    return std::make_unique<FileLock>(sandbox.installation().folders.workLock());
}

QString queueDoomedBuild(const Sandbox &sandbox, const QString &mergePatch, const Variables &env)
{
    const QString file = sandbox.path(shortHash({mergePatch}) + ".json");
    writeJsonFile(file, mergePatched(objectOf("{'name': 'doomed', 'tensorflow': {'path': '/none'}}"),
                                     objectOf(mergePatch)));
    return sandbox.cli({"build", file, "--force", "--detach", "--json"}, env).json().value("id").toString();
}

BuildProcesses processesOf(const Sandbox &sandbox, const QString &id)
{
    const QString lock = BuildStore(sandbox.installation().folders).pathOf(id, "lock");
    QMap<pid_t, pid_t> parents;
    for (const QString &process : matchingPaths("/proc", "[0-9]*")) {
        if (QFile::symLinkTarget(process + "/fd/0") == lock)
            parents.insert(fileNameOf(process).toInt(),
                           readTextIfAny(process + "/stat").section(u' ', 3, 3).toInt());
    }
    for (auto process = parents.cbegin(); process != parents.cend(); ++process) {
        if (parents.contains(process.value()) && !parents.contains(parents.value(process.value())))
            return {process.value(), process.key()};
    }
    return {};
}

} // namespace tfb::test

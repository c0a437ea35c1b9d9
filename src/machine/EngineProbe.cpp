#include "machine/Probes.h"

#include "base/Files.h"
#include "knowledge/Failures.h"

#include <QJsonDocument>

using namespace std::chrono_literals;

namespace tfb {
namespace {

Finding explainEngineFailure(const Outcome &answer)
{
    if (answer.ending == Outcome::NotStarted) {
        return {.kind = "docker-not-found",
                .message = Sentence("docker-not-installed", "Docker is not installed."),
                .fix = Fix{.advice = Sentence("install-docker", "Install Docker."),
                           .command = "sudo apt-get install docker.io"}};
    }
    const bool isDenied = answer.text().contains("permission denied", Qt::CaseInsensitive);
    return findingOfKind(isDenied ? "docker-permission-denied" : "docker-daemon-not-running");
}

} // namespace

Machine probeEngine(const Docker &docker)
{
    const Outcome answer = docker.run({"info", "--format={{json .}}"}, {.timeLimit = 15s});
    const QJsonObject info = QJsonDocument::fromJson(answer.output).object();
    // Some clients exit with 0 although they reached no engine.
    Engine engine{.usable = info.value("NCPU").toInt() > 0,
                  .version = versionIn(info.value("ServerVersion").toString()),
                  .cores = info.value("NCPU").toInt(),
                  .memoryMiB = info.value("MemTotal").toInteger() / mebibyte};
    if (!engine.usable)
        engine.problem = explainEngineFailure(answer);
    return {.docker = engine};
}

} // namespace tfb

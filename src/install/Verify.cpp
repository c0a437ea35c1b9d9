#include "install/Verify.h"

#include "base/Files.h"
#include "base/Interruption.h"
#include "base/JsonFile.h"
#include "knowledge/Failures.h"
#include "logs/Diagnose.h"
#include "python/Programs.h"
#include "wheels/Binary.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <csignal>

using namespace std::chrono_literals;

namespace tfb {
namespace {

// Checks of verify.py that mean more than their failure.
constexpr auto findingTheGpu = "finding the GPU";
constexpr auto loadingTheLibraries = "loading the libraries";
constexpr auto beingFree = "being free";

struct Trial
{
    QList<DeviceCheck> checks;
    QByteArray output;
};

/// A line for each container of GPU code: where it is, and what it holds.
QByteArray containerList(const QStringList &packageFolders)
{
    QByteArray list;
    for (const QString &packages : packageFolders) {
        for (const QString &path :
             matchingPaths(packages, "tensorflow{,_core}/{,python/,core/kernels/}*.so*")) {
            QFile file(path);
            if (QFileInfo(path).isSymLink() || !file.open(QIODevice::ReadOnly))
                continue;
            forEachFatbin(file, [&](qint64 offset, const QByteArray &bytes) {
                const QStringList codes = mapped(codesIn(bytes), &DeviceCode::name);
                list += compactJson(QJsonArray{path, offset, bytes.size(), toJson(codes)}).toUtf8() + '\n';
            });
        }
    }
    return list;
}

Trial runChecks(const VerifyRequest &request, const OutputSink &onOutput)
{
    // No source tree can be imported from here by mistake, and Keras leaves nothing in the user's home.
    const QTemporaryDir folder;
    writeFile(folder.filePath("verify.py"), readBytes(":/python/verify.py"));
    writeFile(folder.filePath("containers.jsonl"),
              request.hasGpu ? containerList(request.packageFolders) : QByteArray());
    Command command = request.python;
    command.argv << "-u" << "verify.py" << (request.isRehearsal ? "rehearsal" : "tensorflow");
    if (!request.expectsGpu)
        command.argv << findingTheGpu;
    if (!request.hasCuda)
        command.argv << loadingTheLibraries;
    command.cwd = folder.path();
    command.env.insert(
        {{"HOME", folder.path()}, {"KERAS_HOME", folder.path()}, {"KERAS_BACKEND", "tensorflow"}});

    Trial trial;
    // Long enough for a driver to compile PTX.
    const Outcome outcome = run(isolated(command), {.timeLimit = 30min,
                                                    .onOutput =
                                                        [&](const QByteArray &bytes) {
                                                            trial.output += bytes;
                                                            onOutput(bytes);
                                                        },
                                                    .stopRequested = wasInterrupted});
    if (outcome.ending == Outcome::Crashed && outcome.exitCode == SIGILL)
        trial.output += "\nIllegal instruction (core dumped)\n";
    for (const QString &line :
         readTextIfAny(folder.filePath("checks.jsonl")).split(u'\n', Qt::SkipEmptyParts))
        trial.checks << fromJson<DeviceCheck>(QJsonDocument::fromJson(line.toUtf8()).object());
    if (!outcome.succeeded() || trial.checks.isEmpty())
        trial.checks << DeviceCheck{.device = "CPU",
                                    .name = trial.checks.isEmpty() ? "import" : "finishing",
                                    .detail = outcome.summary().text()};
    return trial;
}

bool computesOnGpu(const DeviceCheck &check)
{
    return check.device.startsWith("GPU") && check.name != beingFree;
}

Finding findingOf(const DeviceCheck &check)
{
    if (check.name == findingTheGpu)
        return {.kind = "gpu-not-found", .message = Tr::tr("TensorFlow found no GPU: %1").arg(check.detail)};
    if (check.name == loadingTheLibraries)
        return findingOfKind("cuda-library-not-loadable");
    return {.kind = "check-failed",
            .message = Tr::tr("The check “%1” failed on %2: %3").arg(check.name, check.device, check.detail)};
}

/// What the catalogue recognises in the output, and then the checks' own words.
Findings causesOf(const QList<DeviceCheck> &failed, const QByteArray &output, Severity severity)
{
    Findings causes = filtered(diagnose(output), [](const Finding &finding) {
        return finding.kind != "unknown" && finding.certainty == Certainty::Certain
               && finding.severity != Severity::Note;
    });
    for (Finding &cause : causes)
        cause.severity = std::max(cause.severity, severity);
    for (Finding finding : mapped(failed, findingOf)) {
        finding.severity = severity;
        if (!mapped(causes, &Finding::kind).contains(finding.kind))
            causes << finding;
    }
    std::ranges::stable_sort(causes, {}, &Finding::severity);
    return causes;
}

bool mayBeDependencies(const QList<DeviceCheck> &failed, const Findings &causes)
{
    static const QStringList ofTheMachine{"cpu-instruction-unsupported", "cuda-library-not-loadable",
                                          "glibc-too-old"};
    return mapped(failed, &DeviceCheck::device).contains("CPU")
           && !(failed.first().name == "import" && ofTheMachine.contains(causes.value(0).kind));
}

} // namespace

bool hasVisibleGpu(const Machine &host)
{
    const QString visible = qEnvironmentVariable("CUDA_VISIBLE_DEVICES", "0").trimmed();
    return !known(host.gpus).isEmpty() && !visible.isEmpty() && !visible.startsWith(u'-');
}

Verification verify(const VerifyRequest &request, const OutputSink &onOutput)
{
    const Trial trial = runChecks(request, onOutput);
    const auto with = [&](CheckResult result) {
        return filtered(trial.checks, [result](const DeviceCheck &check) { return check.result == result; });
    };
    const QString subject = request.isRehearsal ? Tr::tr("The rehearsal") : "TensorFlow";
    Verification verification{.result = Verdict::CpuOnly, .checks = trial.checks};
    if (const QList<DeviceCheck> failed = with(CheckResult::Failed); !failed.isEmpty()) {
        verification.result = Verdict::Failed;
        verification.summary = Tr::tr("%1 does not work in this environment.").arg(subject);
        verification.findings = causesOf(failed, trial.output, Severity::Error);
        verification.mayBeDependencies = mayBeDependencies(failed, verification.findings);
        return verification;
    }

    QList<DeviceCheck> busy;
    const QList<DeviceCheck> unchecked = with(CheckResult::NotChecked);
    for (const DeviceCheck &check : unchecked) {
        if (check.name == beingFree && !mapped(busy, &DeviceCheck::device).contains(check.device))
            busy << check;
    }
    verification.findings = mapped(busy, [](const DeviceCheck &check) {
        return Finding{.kind = "gpu-busy",
                       .severity = Severity::Warning,
                       .message =
                           Tr::tr("%1 is busy, so it was not checked: %2").arg(check.device, check.detail)};
    });
    QStringList gpus =
        sortedUnique(mapped(filtered(with(CheckResult::Passed), computesOnGpu), &DeviceCheck::device));
    gpus.removeIf([&](const QString &gpu) { return mapped(busy, &DeviceCheck::device).contains(gpu); });
    if (!gpus.isEmpty()) {
        verification.result = Verdict::Passed;
        verification.summary =
            Tr::tr("%1 gave the right numbers on %n GPU(s).", nullptr, static_cast<int>(gpus.size()))
                .arg(subject);
    } else if (!busy.isEmpty()) {
        verification.summary = Tr::tr("%1 works on the CPU. No GPU was free to be checked.").arg(subject);
    } else if (!mapped(trial.checks, &DeviceCheck::device).contains("CUDA")) {
        verification.summary = Tr::tr("%1 works. It was built for the CPU alone.").arg(subject);
    } else {
        verification.summary =
            Tr::tr("%1 imports, but it found no GPU, so no kernel has run on one.").arg(subject);
        if (request.hasGpu)
            verification.findings = causesOf({}, trial.output, Severity::Warning);
    }
    return verification;
}

} // namespace tfb

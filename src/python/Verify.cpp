#include "python/Verify.h"

#include "base/Files.h"
#include "base/Interruption.h"
#include "logs/Diagnose.h"
#include "python/Installer.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>

using namespace std::chrono_literals;

namespace tfb {

Verification verify(const Environment &environment, bool rehearsal, const OutputSink &onOutput)
{
    // Empty, so that no source tree can be imported by mistake.
    const QTemporaryDir folder;
    QByteArray output;
    const Command command{
        .argv = {environment.interpreter(), "-u", "-", rehearsal ? "rehearsal" : "tensorflow"},
        .cwd = folder.path(),
        .input = readText(":/python/verify.py").toUtf8()};
    // Long enough for a driver to compile PTX.
    const Outcome outcome = run(isolated(command), {.timeLimit = 30min,
                                                    .onOutput =
                                                        [&](const QByteArray &bytes) {
                                                            output += bytes;
                                                            onOutput(bytes);
                                                        },
                                                    .stopRequested = wasInterrupted});
    if (outcome.ending == Outcome::Crashed && outcome.exitCode == SIGILL)
        output += "\nIllegal instruction (core dumped)\n";

    static const QRegularExpression lastWord(R"(^Verified on (\d+) GPU)",
                                             QRegularExpression::MultilineOption);
    const auto verified = lastWord.match(QString::fromUtf8(output));
    const QString subject = rehearsal ? Tr::tr("The rehearsal") : "TensorFlow";
    Findings causes = diagnose(output);
    if (!outcome.succeeded() || !verified.hasMatch()) {
        // The catalogue's words for this are about a build.
        if (!causes.isEmpty() && causes.first().kind == "python-module-missing") {
            causes.first().message = Tr::tr("The environment lacks a module that is needed.");
            causes.first().fix = Fix{.advice = Tr::tr("Install the wheel again, with its dependencies.")};
        }
        if (causes.isEmpty())
            causes << Finding{.kind = "unknown",
                              .message = Tr::tr("Python failed: %1.").arg(outcome.summary().text())};
        return {Verdict::Failed, Tr::tr("%1 does not work in this environment.").arg(subject), causes};
    }
    if (const int gpus = verified.captured(1).toInt(); gpus > 0)
        return {Verdict::Passed,
                Tr::tr("%1 gave the right numbers on %n GPU(s).", nullptr, gpus).arg(subject),
                {}};
    if (output.contains("Built for the CPU alone"))
        return {Verdict::CpuOnly, Tr::tr("%1 works. It was built for the CPU alone.").arg(subject), {}};
    // What kept it from the GPU, if anything did.
    causes.removeIf([](const Finding &finding) { return finding.kind == "unknown"; });
    for (Finding &finding : causes)
        finding.severity = Severity::Warning;
    return {Verdict::CpuOnly,
            Tr::tr("%1 imports, but it found no GPU, so no kernel has run on one.").arg(subject), causes};
}

} // namespace tfb

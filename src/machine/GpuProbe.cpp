#include "machine/Probes.h"

#include "knowledge/Cuda.h"
#include "knowledge/Failures.h"

#include <QRegularExpression>

namespace tfb {
namespace {

constexpr int commandNotFound = 127;

// A GPU's trouble is never an error: building needs no GPU.
Finding gpuWarning(const QString &kind, const Sentence &message, const Sentence &remedy)
{
    return {.kind = kind, .severity = Severity::Warning, .message = message, .fix = Fix{.advice = remedy}};
}

Finding cataloguedWarning(const QString &kind)
{
    Finding finding = findingOfKind(kind);
    finding.severity = Severity::Warning;
    return finding;
}

Sentence windowsDriverRemedy()
{
    return Sentence{"update-wsl-and-driver",
                    "Update WSL and the NVIDIA driver in Windows. Never install a Linux driver inside WSL."};
}

Finding noGpu()
{
    return {.kind = "no-gpu",
            .severity = Severity::Note,
            .message = Sentence("no-nvidia-gpu",
                                "No NVIDIA GPU was found. You can still build for another machine’s GPU.")};
}

// The words say more than the exit status, which varies with the tool's version.
Finding explainFailure(const Outcome &answer)
{
    const QString text = answer.text();
    const auto says = [&](const char *words, int status = -1) {
        return text.contains(QLatin1String(words)) || answer.exitCode == status;
    };
    if (answer.ending == Outcome::TimedOut) {
        return gpuWarning("nvidia-smi-hung",
                          Sentence("nvidia-smi-does-not-answer",
                                   "nvidia-smi does not answer, which points to a faulty GPU or driver."),
                          Sentence("restart-and-look-for-xid",
                                   "Restart the machine, and look for “Xid” in the kernel’s log."));
    }
    if (says("Driver/library version mismatch", 18)) {
        return cataloguedWarning("nvidia-driver-library-mismatch");
    }
    if (says("GPU access blocked by the operating system")) {
        return gpuWarning("gpu-access-blocked",
                          Sentence("wsl-gpu-blocked", "Windows does not let this WSL system use the GPU."),
                          windowsDriverRemedy());
    }
    if (says("couldn't communicate with the NVIDIA driver", 9)) {
        return cataloguedWarning("nvidia-driver-not-loaded");
    }
    if (says("couldn't find libnvidia-ml.so", 12)) {
        return gpuWarning("nvidia-driver-libraries-missing",
                          Sentence("driver-libraries-missing", "The NVIDIA driver’s libraries are missing."),
                          Sentence("reinstall-driver", "Reinstall the driver."));
    }
    if (says("Insufficient Permissions", 4)) {
        return gpuWarning(
            "gpu-permission-denied",
            Sentence("gpu-permission-denied", "This account may not open the GPU’s device files."),
            Sentence("join-gpu-group", "Join the group that owns /dev/nvidia0, then log in again."));
    }
    if (says("Unable to determine the device handle", 15)) {
        return gpuWarning(
            "gpu-lost", Sentence("gpu-stopped-answering", "The GPU has stopped answering."),
            Sentence("check-power-cooling", "Check its power and cooling, then restart the machine."));
    }
    if (says("Failed to initialize NVML: Unknown Error")) {
        return gpuWarning(
            "gpu-access-lost",
            Sentence("gpu-unreachable",
                     "The GPU cannot be reached, as happens when a container loses its device."),
            Sentence("restart-container", "Restart the container."));
    }
    if (says("No devices were found", 6))
        return noGpu();
    return gpuWarning("nvidia-smi-failed",
                      Sentence("nvidia-smi-failed", "nvidia-smi failed (%1): %2")
                          .arg(answer.summary(), text.section(u'\n', 0, 0)),
                      Sentence("run-nvidia-smi", "Run nvidia-smi in a terminal to see its whole message."));
}

// "[N/A]", "[GPU is lost]" and the like can stand for any value.
QString valueOrNothing(const QString &field)
{
    const QString value = field.trimmed();
    return value.startsWith(u'[') || value == "N/A" ? QString() : value;
}

void readGpus(const QString &csv, Machine &machine)
{
    QList<Gpu> gpus;
    for (const QString &line : csv.split(u'\n')) {
        const QStringList fields = mapped(line.split(u','), valueOrNothing);
        if (fields.size() < 3)
            continue;
        Gpu gpu{.name = fields[0], .capability = versionIn(fields.value(3))};
        if (const Version memory = versionIn(fields[2]); !memory.isNull())
            gpu.memoryMiB = memory.majorVersion();
        if (gpu.capability.isNull())
            gpu.capability = capabilityOfGpuNamed(gpu.name);
        if (gpu.capability.isNull()) {
            machine.findings << gpuWarning(
                "gpu-capability-unknown",
                Sentence("capability-unknown", "The compute capability of the GPU “%1” is unknown.")
                    .arg(gpu.name),
                Sentence("look-up-capability",
                         "Look it up on NVIDIA’s site, and choose it in the configuration."));
        }
        if (!fields[1].isEmpty())
            machine.driver.label = fields[1];
        gpus << gpu;
    }
    machine.gpus = gpus;
    if (gpus.isEmpty())
        machine.findings << noGpu();
}

bool isAbsent(const Outcome &answer)
{
    return answer.ending == Outcome::NotStarted || answer.exitCode == commandNotFound;
}

} // namespace

Machine probeGpus(const System &system)
{
    QString program = "nvidia-smi";
    const auto query = [&](const QString &moreFields) {
        return system
            .run({{program, "--query-gpu=name,driver_version,memory.total" + moreFields,
                   "--format=csv,noheader,nounits"}})
            .constFirst();
    };
    Outcome answer = query(",compute_cap");
    if (isAbsent(answer)) {
        program = "/usr/lib/wsl/lib/nvidia-smi";
        answer = query(",compute_cap");
    }
    if (answer.text().contains("is not a valid field"))
        answer = query({});

    // The kernel module tells its version even when the tool fails.
    static const QRegularExpression moduleVersion(R"(Kernel Module.*?\s(\d+\.[\d.]+))");
    Machine machine;
    machine.driver.label =
        moduleVersion.match(system.read({"/proc/driver/nvidia/version"}).constFirst()).captured(1);
    if (answer.succeeded()) {
        readGpus(QString::fromUtf8(answer.output), machine);
    } else {
        machine.gpus = QList<Gpu>();
        machine.findings << (isAbsent(answer) ? noGpu() : explainFailure(answer));
    }
    return machine;
}

Findings forWindowsDriver(Findings findings)
{
    for (Finding &finding : findings) {
        if (finding.kind.startsWith("nvidia-") || finding.kind == "no-gpu")
            finding.fix = Fix{.advice = windowsDriverRemedy()};
    }
    return findings;
}

} // namespace tfb

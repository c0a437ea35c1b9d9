#include "support/Test.h"

#include "machine/LocalSystem.h"

using namespace std::chrono_literals;

class GpuTest : public QObject
{
    Q_OBJECT

    static Machine probeWith(const QString &script, const QString &program = "bin/nvidia-smi")
    {
        const Sandbox sandbox;
        sandbox.write(program, "#!/bin/sh\nPATH=/usr/bin:/bin\n" + script);
        sandbox.write("proc/driver/nvidia/version",
                      "NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  580.178.04  Release Build\n");
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", sandbox.path("bin").toUtf8());
        return probeGpus(LocalSystem(sandbox.path(), 1s));
    }

private slots:
    void readsSeveralGpusAndMissingValues()
    {
        const Machine machine = probeWith("echo 'NVIDIA H100 80GB HBM3, 550.54.04, 81559, 9.0'; echo 'NVIDIA "
                                          "GB10, 550.54.04, [N/A], [Not Supported]'");
        QCOMPARE(toJson(machine)["gpus"],
                 objectOf("{'a': [{'name': 'NVIDIA H100 80GB HBM3', 'memoryMiB': 81559, 'capability': '9.0'},"
                          "{'name': 'NVIDIA GB10', 'memoryMiB': null, 'capability': '12.1'}]}")
                     .value("a"));
        QCOMPARE(machine.driver.label, "550.54.04");
        QCOMPARE(kindsOf(machine.findings), QStringList());
    }

    void anOldToolIsAskedAgainAndTheNameDecides()
    {
        const Machine machine = probeWith(
            R"(case $1 in *compute_cap*) echo 'Field "compute_cap" is not a valid field to query.'; exit 2;; esac
            echo 'GeForce GTX 780, 470.256.02, 3015'; echo 'GeForce GT 730, 470.256.02, 2001')");
        QCOMPARE(mapped(known(machine.gpus), &Gpu::capability), (QList{Version(3, 5), Version()}));
        QCOMPARE(kindsOf(machine.findings), QStringList{"gpu-capability-unknown"});
    }

    void findsTheToolOfWsl()
    {
        QCOMPARE(
            known(probeWith("echo 'RTX 4090, 560.94, 24564, 8.9'", "usr/lib/wsl/lib/nvidia-smi").gpus).size(),
            1);
    }

    void noToolMeansNoGpu()
    {
        const Machine machine = probeWith({}, "other");
        QCOMPARE(kindsOf(machine.findings), QStringList{"no-gpu"});
        QVERIFY(machine.gpus.has_value());
    }

    void explainsEachFailure_data()
    {
        QTest::addColumn<QString>("script");
        const auto row = [](const char *kind, const QString &words, int status) {
            QTest::newRow(kind) << "echo " + shellQuoted(words) + "; exit " + QString::number(status);
        };
        row("nvidia-driver-not-loaded",
            "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.", 9);
        row("nvidia-driver-library-mismatch", "Failed to initialize NVML: Driver/library version mismatch",
            255);
        row("no-gpu", "No devices were found", 6);
        row("nvidia-driver-libraries-missing",
            "NVIDIA-SMI couldn't find libnvidia-ml.so library in your system.", 12);
        row("gpu-access-lost", "Failed to initialize NVML: Unknown Error", 255);
        row("gpu-permission-denied", "Failed to initialize NVML: Insufficient Permissions", 4);
        row("gpu-access-blocked", "Failed to initialize NVML: GPU access blocked by the operating system", 9);
        row("gpu-lost", "Unable to determine the device handle for GPU 0000:01:00.0: Unknown Error", 255);
        row("nvidia-smi-failed", "infoROM is corrupted", 14);
        QTest::newRow("nvidia-smi-hung") << "sleep 600";
    }

    void explainsEachFailure()
    {
        QFETCH(const QString, script);
        const Machine machine = probeWith(script);
        QCOMPARE(kindsOf(machine.findings), QStringList{QTest::currentDataTag()});
        QVERIFY(!hasError(machine.findings));
        QCOMPARE(machine.driver.label, "580.178.04");
    }
};

TFB_TEST(GpuTest);
#include "GpuTest.moc"

// What is made of a GPU that is missing, busy or wrong. The driver and TensorFlow are stand-ins here.

#include "support/Mocks.h"

class VerifyTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    Verification verifyWith(const Variables &state, bool expectsGpu) const
    {
        Variables variables{{"LD_LIBRARY_PATH", m_sandbox.path()}, {"PYTHONPATH", m_sandbox.path()}};
        variables.insert(state);
        return verify({.python = {.argv = {"/usr/bin/python3"}, .env = variables}, .expectsGpu = expectsGpu},
                      [](const QByteArray &) {});
    }

    static QStringList notPassed(const Verification &verification)
    {
        return mapped(filtered(verification.checks,
                               [](const DeviceCheck &check) {
                                   return check.result != CheckResult::Passed
                                          && check.device.startsWith("GPU")
                                          && check.name != "loading the machine code";
                               }),
                      [](const DeviceCheck &check) {
                          return QStringList{check.device, check.name, nameOf(check.result)}.join(u'/');
                      });
    }

private slots:
    void initTestCase() const
    {
        m_sandbox.write(
            "driver.c",
            "#include <stdlib.h>\n#include <string.h>\n"
            "static int is(const char *name) { return getenv(name) && strstr(getenv(name), "
            "getenv(\"CUDA_VISIBLE_DEVICES\")); }\n"
            "int cuInit() { return getenv(\"MISMATCH\") ? 803 : 0; }\n"
            "int cuGetErrorName(int code, char **name) { *name = code == 46 ? "
            "\"CUDA_ERROR_DEVICE_UNAVAILABLE\" : \"CUDA_ERROR_SYSTEM_DRIVER_MISMATCH\"; return 0; }\n"
            "int cuDeviceGetCount(int *count) { *count = 2; return 0; }\n"
            "int cuDeviceGetName(char *name) { strcpy(name, \"Mock\"); return 0; }\n"
            "int cuDevicePrimaryCtxRetain() { return is(\"EXCLUSIVE\") ? 46 : 0; }\n"
            "int cuMemGetInfo_v2(size_t *free) { *free = is(\"FULL\") ? 1 << 20 : 1 << 30; return 0; }\n"
            "int cuCtxPushCurrent_v2() { return 0; } int cuCtxPopCurrent_v2() { return 0; } int "
            "cuDevicePrimaryCtxRelease() { return 0; }\n");
        QVERIFY(m_sandbox.shell("gcc -shared -fPIC driver.c -o libcuda.so.1").succeeded());
        m_sandbox.write("tensorflow/__init__.py", agreeableModule("2.21.0"));
        m_sandbox.write("numpy.py", agreeableModule("2.0")
                                        + "import os\ndef allclose(*_, **__):\n"
                                          "    here = os.environ['CUDA_VISIBLE_DEVICES']\n"
                                          "    if here == os.environ.get('CRASH'): os.abort()\n"
                                          "    return here != os.environ.get('WRONG')\n");
    }

    void eachGpuHasItsOwnChecks() const
    {
        const Verification fine = verifyWith({}, true);
        QCOMPARE(fine.summary, "TensorFlow gave the right numbers on 2 GPUs.");
        QCOMPARE(notPassed(fine), QStringList());

        const Verification crashed = verifyWith({{"CRASH", "0"}}, true);
        QCOMPARE(crashed.result, Verdict::Failed);
        QCOMPARE(notPassed(crashed), QStringList{"GPU 0/finishing/failed"});
        QVERIFY(!crashed.mayBeDependencies);
        VERIFY_CONTAINS(notPassed(verifyWith({{"WRONG", "1"}}, true)), "GPU 1/Keras model/failed");
        QVERIFY(verifyWith({{"WRONG", "-1"}}, true).mayBeDependencies);
    }

    void aBusyGpuIsNotChecked() const
    {
        const Verification one = verifyWith({{"FULL", "1"}}, true);
        QCOMPARE(one.result, Verdict::Passed);
        QCOMPARE(notPassed(one), QStringList{"GPU 1/being free/notChecked"});
        const Verification both = verifyWith({{"FULL", "1"}, {"EXCLUSIVE", "0"}}, true);
        QCOMPARE(both.result, Verdict::CpuOnly);
        QCOMPARE(kindsOf(both.findings), (QStringList{"gpu-busy", "gpu-busy"}));
    }

    void findingNoGpuFailsOnlyWhereOneIsExpected() const
    {
        const Verification expected = verifyWith({{"MISMATCH", "1"}}, true);
        QCOMPARE(expected.result, Verdict::Failed);
        VERIFY_CONTAINS(textsOf(expected.findings).join(u' '),
                        "found no GPU: failed call to cuInit: CUDA_ERROR_SYSTEM_DRIVER_MISMATCH");
        QCOMPARE(verifyWith({{"MISMATCH", "1"}}, false).result, Verdict::CpuOnly);

        QVERIFY(hasVisibleGpu(desktop()));
        qputenv("CUDA_VISIBLE_DEVICES", "-1");
        QVERIFY(!hasVisibleGpu(desktop()));
        qunsetenv("CUDA_VISIBLE_DEVICES");
    }
};

TFB_TEST(VerifyTest);
#include "VerifyTest.moc"

// Official releases with NVIDIA's packages and PyTorch, from the package index.

#include "support/Parts.h"

#include "wheels/Binary.h"

class OfficialTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    QString fetch(const QString &release, const QString &python) const
    {
        const QString config =
            m_sandbox.writeConfig(objectOf("{'method': 'official', 'tensorflow': {'version': '" + release
                                           + "'}, 'python': {'version': '" + python + "'}}"));
        return m_sandbox.cli({"build", config, "--json"}).json().value("artifacts")[0]["sha256"].toString();
    }

    void makeEnvironment(const QString &python) const
    {
        removeFolders({m_sandbox.path("env")});
        VERIFY_FINE(m_sandbox.cli({"envs", "create", "env", "--conda", "--python", python},
                                  {{"MAMBA_ROOT_PREFIX", m_sandbox.path("mamba")}}));
    }

    QString machineWith(const QString &capability) const
    {
        return m_sandbox.write("machine.json", "{\"gpus\": [{\"capability\": \"" + capability
                                                   + "\"}], \"driver\": {\"version\": \"580.65.06\"}}");
    }

    static void verifyWorking(const Answer &answer)
    {
        VERIFY_FINE(answer);
        for (const DeviceCheck &check : fromJson<QList<DeviceCheck>>(answer.json().value("checks")))
            QVERIFY2(check.result == CheckResult::Passed || check.name == "finding the GPU",
                     qPrintable(check.name));
        VERIFY_CONTAINS(answer.errors, "loading the libraries: passed");
    }

    QString packageFile(const QString &pattern) const
    {
        return matchingPaths(m_sandbox.path("env"), "lib/python3.[0-9][0-9]/site-packages/" + pattern)
            .value(0);
    }

private slots:
    void initTestCase() { REQUIRE_PARTS(); }

    void theNewestWorksAndItsCudaServesEachGpu() const
    {
        makeEnvironment("3.12");
        const QString wheel = fetch("latest", "3.12");
        for (const QString &gpu : QStringList{"12.0", "8.9", "6.1"}) {
            const Answer answer =
                m_sandbox.cli(QStringList{"install", wheel, "env", "--machine", machineWith(gpu), "--json"}
                              + (gpu == "12.0" ? QStringList() : QStringList{"--no-verify"}));
            if (gpu == "12.0")
                verifyWorking(answer);
            VERIFY_FINE(answer);

            QFile cudnn(packageFile("nvidia/cudnn/lib/libcudnn_ops.so.9"));
            QVERIFY(cudnn.open(QIODevice::ReadOnly));
            BinaryFacts facts;
            inspectBinary(cudnn, facts);
            const QStringList found = codeInAny(facts.containers).filter("sm_");
            QVERIFY2(
                std::ranges::any_of(DeviceCode::parseAll(found),
                                    [&](const DeviceCode &code) { return code.servesGpu(versionIn(gpu)); }),
                qPrintable(found.join(u' ')));
            const QString code = m_sandbox.write(
                "empty.ptx", ".version 7.0\n.target sm_60\n.address_size 64\n.entry k() { ret; }\n");
            QVERIFY(run({.argv = {packageFile("tfbuilder_cuda/bin/ptxas"),
                                  "-arch=sm_" + QString(gpu).remove(u'.'), code, "-o", code + ".cubin"}})
                        .succeeded());
        }
    }

    // Its own list of folders lacks cuSOLVER's.
    void release221WorksAndLeavesNothingOfOursBehind() const
    {
        makeEnvironment("3.12");
        verifyWorking(m_sandbox.cli({"install", fetch("2.21", "3.12"), "env", "--json"}));
        VERIFY_CONTAINS(m_sandbox.shell("env/bin/python -m pip freeze").text(), "\ntensorflow==2.21.0\n");
        QVERIFY(m_sandbox.shell("env/bin/python -m pip uninstall --yes tensorflow").succeeded());
        QCOMPARE(packageFile("{*tfbuilder*,tensorflow}"), QString());
    }

    void pyTorchAndTensorFlowImportInEitherOrder() const
    {
        makeEnvironment("3.12");
        const Outcome torch =
            m_sandbox.shell("UV_SYSTEM_CERTS=1 UV_NATIVE_TLS=1 uv pip install --cache-dir "
                            "home/cache/installer/cache --python env/bin/python torch==2.8.0");
        QVERIFY2(torch.succeeded(), qPrintable(torch.text()));
        const Answer refused = m_sandbox.cli({"install", fetch("2.21", "3.12"), "env", "--json"});
        VERIFY_CONTAINS(refused.findings().value(0).message.text(),
                        "torch 2.8.0 needs nvidia-nccl-cu12==2.27.3");

        verifyWorking(m_sandbox.cli({"install", fetch("2.19", "3.12"), "env", "--json"}));
        for (const QString &order : QStringList{"tensorflow, torch", "torch, tensorflow"}) {
            const Outcome used =
                m_sandbox.shell("env/bin/python -c 'import " + order
                                + "; print(int(tensorflow.reduce_sum([1, 2])), int(torch.ones(4).sum()), "
                                  "torch.backends.cudnn.version())'");
            QVERIFY2(used.output == "3 4 91002\n", qPrintable(used.text()));
        }
    }
};

TFB_TEST(OfficialTest);
#include "OfficialTest.moc"

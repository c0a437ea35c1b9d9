// Official releases with NVIDIA's packages and PyTorch, from the package index.

#include "support/Parts.h"

#include "support/Steps.h"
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
        return m_sandbox.write(
            "machine.json", QString(R"({"gpus": [{"capability": "%1"}], "driver": {"version": "580.65.06"}})")
                                .arg(capability));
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

    // A build takes them from its own wheel in the same way.
    void programsLinkAgainstTheLibrariesOfAWheel() const
    {
        if (!qEnvironmentVariableIsSet("TFBUILDER_LONG"))
            QSKIP("It packs gigabytes, which takes minutes. Set TFBUILDER_LONG to run it.");
        const QString wheel = Library(m_sandbox.installation().folders).find(fetch("latest", "3.12")).path;
        const QString config = "{'tensorflow': {'version': 'latest'}, 'outputs': ['c', 'cpp']}";
        const Plan plan = runSteps(m_sandbox, config, {}).plan;
        const QString workspace = folderOf(stepOf(plan, "configure").cwd);
        makeFolder(workspace + "/dist");
        makeFolder(workspace + "/tmp");
        makeLink(workspace + "/bin/python", "/usr/bin/python3");
        makeLink(workspace + "/source/bazel-bin/tensorflow/tools/pip_package/wheel_house/made.whl", wheel);
        const Run packaged = runSteps(m_sandbox, config, {"unpack-libraries", "package-c", "package-cpp"});
        QVERIFY2(packaged.succeeded, qPrintable(packaged.output));

        m_sandbox.write(
            "user/main.c",
            "#include <stdio.h>\n#include <tensorflow/c/c_api.h>\n"
            "int main(void) { TF_Graph *graph = TF_NewGraph(); TF_Status *status = TF_NewStatus();"
            "TF_NewSession(graph, TF_NewSessionOptions(), status); return printf(\"%d\\n\", "
            "TF_GetCode(status)) < 0; }\n");
        m_sandbox.write("user/main.cpp",
                        "#include <tensorflow/core/public/session.h>\n#include "
                        "<tensorflow/cc/ops/math_ops.h>\n#include <tensorflow/cc/ops/const_op.h>\n"
                        "int main() { using namespace tensorflow; Scope scope = Scope::NewRootScope(); "
                        "ops::Add(scope.WithOpName(\"sum\"), 40.F, 2.F); GraphDef graph; "
                        "std::vector<Tensor> sums; Session *session = NewSession({}); "
                        "if (!scope.ToGraphDef(&graph).ok() || !session->Create(graph).ok() "
                        "|| !session->Run({}, {\"sum\"}, {}, &sums).ok()) return 1; "
                        "std::cout << sums[0].scalar<float>()(); }\n");
        m_sandbox.write(
            "user/CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.16)\nproject(user CXX)\nfind_package(tensorflow_cc REQUIRED)\n"
            "add_executable(user main.cpp)\ntarget_link_libraries(user TensorFlow::tensorflow_cc)\n");
        const Outcome used = m_sandbox.shell("set -e; cd user; for archive in " + workspace
                                             + R"(/dist/*.tar.gz; do tar -xf $archive; done
            cmake -G Ninja -B b -DCMAKE_PREFIX_PATH=$(echo $PWD/libtensorflow_cc-*) >&2; cmake --build b >&2
            c=$(echo libtensorflow-*); gcc main.c $(PKG_CONFIG_PATH=$c/lib/pkgconfig pkg-config --cflags --libs tensorflow)
            LD_LIBRARY_PATH=$c/lib ./a.out; b/user)");
        QVERIFY2(used.output == "0\n42", qPrintable(used.text().right(3000)));
        removeFolders({workspace, m_sandbox.path("user")});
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

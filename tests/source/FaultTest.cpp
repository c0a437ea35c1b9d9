// Each fault that has ended real builds, with what keeps it away and the early step that would meet it.

#include "support/Steps.h"

#include "install/InstallPins.h"
#include "run/PlanText.h"
#include "source/Check.h"

#include <QRandomGenerator>

class FaultTest : public QObject
{
    Q_OBJECT

    static QString releaseWith(const QString &version, const QString &more = {})
    {
        return "{'tensorflow': {'version': '" + version + "'}" + (more.isEmpty() ? "" : ", " + more) + u'}';
    }

private slots:
    void eachIsKeptAwayAndWouldShowEarly_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("machine");
        QTest::addColumn<QString>("remedy"); // in the plan, or in an error of the checks
        QTest::addColumn<QString>("step");   // that meets it
        QTest::addColumn<QString>("means");  // in that step's command
        const auto row = [](const char *fault, const QString &config, const QString &remedy,
                            const QString &step, const QString &means = {}, const QString &machine = "{}") {
            QTest::newRow(fault) << config << machine << remedy << step << means;
        };
        const QString nvcc = "'compiler': {'kind': 'clang', 'device': 'nvcc'}";
        const auto cuda = [](const QString &version) { return "'cuda': {'version': '" + version + "'}"; };
        const QString split = "split_lib_gpu.cu.cc";
        const QString pascal = "{'gpus': [{'capability': '6.1'}]}";

        row("LLVM's archive has changed", releaseWith("2.21"), "mirror.bazel.build/github.com/$1", "analyse",
            "mend-downloads.sh");
        row("Java ignores the system's certificates", releaseWith("2.21"), "trustStore=", "analyse");
        row("xxd is missing", releaseWith("2.21"), "Supply xxd", "try-tools", "xxd");
        row("patchelf is missing", releaseWith("2.17"), "use_default_shell_env", "try-tools", "patchelf");
        row("the crosstool calls /usr/bin/ar", releaseWith("2.19"), "/usr/bin/ar, which is not", "check", {},
            "{'compilers': []}");
        row("bdist_wheel is missing", releaseWith("2.10"), "wheel<0.40", "try-tools", "bdist_wheel");
        row("nvcc meets Clang's built-in", releaseWith("2.18", nvcc), "!__NVCC__", "fragile", split);
        row("kernels disagree on alignment", releaseWith("2.16", nvcc + ", " + cuda("12.4")), "__align__(16)",
            "fragile", split);
        row("an old nvcc beside Clang", releaseWith("2.17", nvcc + ", " + cuda("12.1")), "Clang makes of",
            "check");
        row("CUB of 12.8", releaseWith("2.19", cuda("12.8")), "cub-overloads", "fragile",
            "dynamic_partition");
        row("CUB of 12.9", releaseWith("2.20", cuda("12.9.1")), "CUB of CUDA 12.9", "check");
        row("CUB of 13", releaseWith("2.21", cuda("13.0")), "13.0", "check");
        row("2.20 has no Clang of its own for CUDA", releaseWith("2.20"), "clangxx=18", "analyse");
        row("2.20 does not know Clang 21", releaseWith("2.20", "'compiler': {'version': '21'}"),
            "up to version 20", "check");
        row("the libraries have no targets", releaseWith("2.20", "'outputs': 'c'"), "unpack-libraries.sh",
            "analyse", "pip_package:wheel");
        row("clang_local loses the crosstool", releaseWith("2.21", "'compiler': {'version': '20'}"),
            "--repo_env=CC=", "analyse", "--crosstool_top=");
        row("CUDA 13 has other companions", releaseWith("2.22", cuda("13")), "--config=cuda_nvcc", "analyse",
            "--config=cuda13_version");
        row("glibc 2.41 has cospi", releaseWith("2.14", cuda("12.2")), "sysroot_linux-64=2.17", "probe", {},
            "{'glibc': '2.41'}");
        row("and the user names its compiler",
            releaseWith("2.14", cuda("12.2") + ", 'compiler': {'path': '/usr/bin/gcc'}"), "cospi", "check",
            {}, "{'glibc': '2.41'}");
        row("conda-forge's compiler links for conda", releaseWith("2.19"), "libstdcxx-ng=9.4",
            "confine-compiler");
        row("cuDNN 8.9 has more values", releaseWith("2.12"), "libcudnn8=8.6.0.163", "fragile",
            "cuda_dnn.cc");
        row("and the user asks for it", releaseWith("2.13", "'cuda': {'cudnn': '8.9'}"), "-Wno-error=switch",
            "fragile", "cuda_dnn.cc");
        row("2.12 with CUDA 11.6", releaseWith("2.12", cuda("11.6")), "fails to compile or link", "check");
        row("2.5 with CUDA 10.2", releaseWith("2.5", cuda("10.2")), "10.2", "check", {}, pascal);
        row("zlib has moved", releaseWith("2.10.1"), "zlib.net/fossils", "analyse");
        row("the runtime ignores 3.0", releaseWith("2.3", "'cuda': {'capabilities': '3.0'}"),
            "TF_EXTRA_CUDA_CAPABILITIES=3.0", "analyse", {}, "{'gpus': []}");
        row("Bazel 0.21 fixes PATH", releaseWith("1.13", "'bazel': {'version': '0.21.0'}"),
            "--noincompatible_strict_action_env", "fragile", {}, pascal);
        row("TensorRT 5 needs a login", releaseWith("1.13", "'cuda': {'tensorrt': '5'}"),
            "libnvinfer5=5.1.5-1+cuda10.0", "image", {}, pascal);
        row("nvcc 9 cannot compile a tuple", readText(":/presets/tf-1.8-cuda-9.1-debian.json"),
            "std::array<int, 3>", "fragile", "conv_ops_gpu_2", pascal);
        row("Debian 9's key expires", readText(":/presets/tf-1.8-cuda-9.1-debian.json"),
            "faketime 2027-01-01", "image", {}, pascal);
        const QString oldest = releaseWith("0.11", "'bazel': {'allowUnchecked': true}");
        row("nvcc 8 runs cudafe", oldest, "copy\t/usr/local/cuda-8.0/bin/*\tbin", "probe", {}, pascal);
        row("links have no PATH", oldest, "crosstool-python", "fragile", {}, pascal);
        row("archives of 0.11 are gone", oldest, "sources-by-commit", "fetch-eigen", {}, pascal);
        row("a host of TensorBoard's is gone", oldest, "no-bower", "analyse", {}, pascal);
        row("Python 3.4 cannot be supplied", releaseWith("1.4", "'python': {'version': '3.4'}"), "not 3.4",
            "check", {}, pascal);
    }

    void eachIsKeptAwayAndWouldShowEarly()
    {
        QFETCH(const QString, config);
        QFETCH(const QString, machine);
        QFETCH(const QString, remedy);
        QFETCH(const QString, step);
        QFETCH(const QString, means);
        const Situation situation = situationOf(configOf(config), desktop(machine));
        const QStringList errors =
            textsOf(filtered(check(situation, resolve(situation)),
                             [](const Finding &one) { return one.severity == Severity::Error; }));
        if (step == "check") {
            VERIFY_CONTAINS(errors.join(u' '), remedy);
            return;
        }
        QCOMPARE(errors, QStringList());
        const Plan plan = planOf(situation);
        QVERIFY((planText(plan) + QStringList(plan.files.cbegin(), plan.files.cend()).join(u'\n'))
                    .contains(remedy));
        const QStringList ids = mapped(plan.steps, &Step::id);
        QVERIFY(ids.contains(step) && ids.indexOf(step) < ids.indexOf("build"));
        VERIFY_CONTAINS(stepOf(plan, step).argv.join(u' '), means);
    }

    void theDefaultsAreUpstreamsUnlessWhatIsInstalledHasEvidence()
    {
        const auto toolchain = [](const QString &config, const QString &machine = "{}") -> QString {
            const Pairing chosen = resolve(situationOf(configOf(config), desktop(machine))).pairing();
            return listed(QList{chosen.gcc, chosen.clang, majorMinor(chosen.cuda), majorMinor(chosen.cudnn)})
                   + u' ' + chosen.device;
        };
        const auto withGcc = [](const QString &version) {
            return "{'compilers': [{'path': '/gcc', 'version': '" + version
                   + "'}], 'toolkits': [{'path': '/cuda', 'version': '11.8', 'canBuild': true}]}";
        };
        QCOMPARE(toolchain(releaseWith("2.12"), withGcc("10.2")), "9, , 11.8, 8.6 nvcc");
        QCOMPARE(toolchain(releaseWith("2.12"), withGcc("11.3")), "11.3, , 11.8, 8.6 nvcc");
        QCOMPARE(toolchain(releaseWith("2.14"), withGcc("10.2")), ", 16, 11.8, 8.7 clang");
        QCOMPARE(toolchain(releaseWith("2.19")), ", 18, 12.5, 9.3 clang");
        QCOMPARE(toolchain(releaseWith("2.21"), "{'gpus': [{'capability': '12.0'}]}"),
                 ", 18, 12.8, 9.8 nvcc");
    }

    void aMendThatMatchesNothingSaysSoButNotOneThatWasApplied()
    {
        const Sandbox sandbox;
        sandbox.write("tree/file", "fault\n");
        const QString mend =
            sandbox.write("mend.sh", readText(":/scripts/mend.sh"))
            + " tree $PWD/record first file -E s/fault/fine/ second 'file other' -E s/absent//";
        const QString warning = "WARNING: The mend second matches nothing in file other";
        QCOMPARE(sandbox.shell(mend).text().trimmed(), "Mended file\n" + warning);
        QCOMPARE(sandbox.shell(mend).text().trimmed(), warning);
    }

    void ourXxdPrintsWhatTheRealOneDoes()
    {
        const Sandbox sandbox;
        const QString ours = sandbox.write("ours", readText(":/scripts/xxd.sh"));
        QRandomGenerator random(19);
        for (const int size : {0, 1, 12, 13, 5000}) {
            QByteArray bytes(size, '\0');
            std::ranges::generate(bytes, [&] { return static_cast<char>(random.bounded(256)); });
            writeFile(sandbox.path("1 a/b.txt"), bytes);
            const Outcome real = sandbox.shell("xxd -i '1 a/b.txt'");
            QVERIFY(real.succeeded());
            QCOMPARE(sandbox.shell(ours + " -i '1 a/b.txt'").output, real.output);
        }
    }

    void aForksOwnRequirementsOverruleOurLimits()
    {
        const auto pins = [](const QString &requirement) {
            return mapped(
                installPinsOf({.version = "1.15.5", .requirements = {requirement}, .holdsTensorFlow = true}),
                &Requirement::name);
        };
        QVERIFY(pins("numpy>=1.16").contains("numpy"));
        QCOMPARE(pins("numpy (>=1.20.0)"), (QStringList{"protobuf", "h5py"}));
    }
};

TFB_TEST(FaultTest);
#include "FaultTest.moc"

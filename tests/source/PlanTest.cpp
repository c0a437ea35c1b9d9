#include "support/Mocks.h"

#include "config/Keys.h"
#include "run/PlanText.h"
#include "source/Check.h"

class PlanTest : public QObject
{
    Q_OBJECT

    static Variables answersOf(const QString &json, const Machine &machine = desktop())
    {
        return stepOf(planOf(situationOf(configOf(json), machine)), "configure").env;
    }
    static QStringList flagsOf(const QString &json)
    {
        return stepOf(planOf(situationOf(configOf(json))), "build").argv;
    }

    /// All that a run would act on, without the explanations.
    static QString substanceOf(const Situation &situation)
    {
        Plan plan = planOf(situation);
        plan.choices.clear();
        return QString::fromUtf8(QJsonDocument(toJson(plan).toObject()).toJson());
    }

private slots:
    void everyReleaseCanStartOnAPlainDebian_data()
    {
        QTest::addColumn<QString>("version");
        for (const Release &release : upstream().releases)
            QTest::newRow(qPrintable(release.tag)) << release.minor.toString();
    }

    void everyReleaseCanStartOnAPlainDebian()
    {
        QFETCH(const QString, version);
        const Situation situation = situationOf(configOf("{'tensorflow': {'version': '" + version + "'}}"),
                                                desktop("{'gpus': [{'capability': '6.1'}]}"));
        // Only the user can accept a Bazel that may have no checksum.
        QCOMPARE(kindsOf(check(situation, resolve(situation))),
                 within(versionIn(version), "..1.3") ? QStringList{"download-unchecked"} : QStringList());

        const Plan plan = planOf(situation);
        QVERIFY(!substanceOf(situation).contains("--checksum-optional"));
        const QStringList ids = mapped(plan.steps, &Step::id);
        QCOMPARE(sortedUnique(ids).size(), ids.size());
        const QStringList stages{stage::source, stage::image, stage::tools, stage::fingerprint, stage::build};
        QVERIFY(std::ranges::is_sorted(plan.steps, {},
                                       [&](const Step &step) { return stages.indexOf(step.stage); }));
        const qsizetype smallCompile = std::max(ids.indexOf("probe"), ids.indexOf("fragile"));
        QVERIFY(smallCompile > 0 && smallCompile < ids.indexOf("build")
                && ids.indexOf("analyse") < ids.indexOf("build"));
        VERIFY_CONTAINS(stepOf(plan, "source").argv, QTest::currentDataTag());
        QVERIFY(!substanceOf(situation).contains("sudo") && !substanceOf(situation).contains("--privileged"));
        QVERIFY(run({.argv = {"sh", "-n"}, .input = planText(plan).toUtf8()}).succeeded());
    }

    void everyReleaseBuildsForTheCpuAlone_data() { everyReleaseCanStartOnAPlainDebian_data(); }

    void everyReleaseBuildsForTheCpuAlone()
    {
        QFETCH(const QString, version);
        static const QRegularExpression cuda("cuda|cudnn|nccl|nvcc|nvidia|tensorrt|_gpu",
                                             QRegularExpression::CaseInsensitiveOption);
        const Config config =
            configOf("{'tensorflow': {'version': '" + version
                     + "'}, 'cuda': {'enabled': false}, 'bazel': {'allowUnchecked': true}}");
        // Neither a GPU that no CUDA knows nor a driver that runs none may matter.
        const Machine machine = desktop("{'gpus': [{'capability': '1.3'}], 'driver': {'version': '304.1'}}");
        for (const QJsonValue &backend : {QJsonValue(), QJsonValue("docker")}) {
            const Situation situation = situationOf(config.with(key::backend, backend), machine);
            const Resolved resolved = resolve(situation);
            QCOMPARE(textsOf(check(situation, resolved)), QStringList());
            const Plan plan = planOf(situation);
            for (const Step &step : plan.steps) {
                QCOMPARE(step.argv.filter(cuda), QStringList());
                const QStringList variables = step.env.keys();
                QCOMPARE(variables.filter(cuda),
                         step.env.contains("PYTHON_BIN_PATH") ? QStringList{"TF_NEED_CUDA"} : QStringList());
            }
            const Variables answers = stepOf(plan, "configure").env;
            QCOMPARE(answers.value("TF_NEED_CUDA"), "0");
            QCOMPARE(answers.value("CC"), resolved.compiler.isLocal() ? resolved.compiler.path : QString());
            QCOMPARE(resolved.image.bases.filter(cuda), QStringList());
        }
    }

    void aBuildForTheCpuNamesTheSettingsThatItLeavesAside()
    {
        const Situation situation =
            situationOf(configOf("{'tensorflow': {'version': '2.16'}, 'cuda': {'enabled': false, 'path': "
                                 "'/none', 'tensorrt': true}}"));
        QCOMPARE(textsOf(check(situation, resolve(situation))),
                 QStringList{"A build for the CPU alone does not use these: CUDA folder, TensorRT."});
    }

    void everyKeyReachesThePlan_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("base");
        // These have tests of their own.
        QStringList covered{"name", "method", "targets", "tensorflow.wheel"};
        const auto row = [&](const char *key, const QString &value, const QString &expected,
                             const QString &base = "{}") {
            covered << key;
            QTest::newRow(key) << value << expected << base;
        };
        const QString docker = "{'backend': 'docker'}";
        row("tensorflow.version", "'2.15.0'", "v2.15.0");
        row("tensorflow.ref", "'my-branch'", "my-branch");
        row("tensorflow.repository", "'git@host:me/tf.git'", "git@host:me/tf.git");
        row("tensorflow.path", "'/my/tf'", "/my/tf");
        row("tensorflow.patches", "['/my/fix.patch']", "/my/fix.patch");
        row("backend", "'docker'", "nvidia/cuda:12.3.2-devel-ubuntu22.04");
        row("python.version", "'3.9'", "--repo_env=TF_PYTHON_VERSION=3.9");
        row("python.path", "'/my/python'", "/my/python");
        row("cuda.enabled", "false", R"("TF_NEED_CUDA": "0")");
        row("cuda.version", "'12.1'", "cuda-version=12.1");
        row("cuda.path", "'/my/cuda'", "/my/cuda/bin/nvcc");
        row("cuda.cudnn", "'8.8'", "nvidia-cudnn-cu12==8.8.*");
        row("cuda.cudnnPath", "'/my/cudnn'", "/my/cudnn/include/cudnn*.h");
        row("cuda.capabilities", "['7.5', 'compute_90']", "TF_CUDA_COMPUTE_CAPABILITIES=sm_75,compute_90");
        row("cuda.tensorrt", "true", "--repo_env=TF_NEED_TENSORRT=1");
        row("cuda.nccl", "false", "--config=nonccl");
        row("compiler.kind", "'gcc'", "--repo_env=CUDA_NVCC=1", "{'tensorflow': {'version': '2.19'}}");
        row("compiler.version", "'18'", "clangxx=18", "{'compiler': {'kind': 'clang'}}");
        row("compiler.path", "'/my/gcc'", R"("GCC_HOST_COMPILER_PATH": "/my/gcc")");
        row("compiler.device", "'nvcc'", "--config=nvcc_clang", "{'compiler': {'kind': 'clang'}}");
        row("compiler.cpu", "'native'", "--copt=-march=native");
        row("compiler.cxx11Abi", "false", "--cxxopt=-D_GLIBCXX_USE_CXX11_ABI=0");
        row("features", "{'xla': false}", R"("TF_ENABLE_XLA": "0")");
        row("bazel.version", "'6.6.0'", "bazel-6.6.0-linux-x86_64");
        row("bazel.path", "'/my/bazel'", "bazel=/my/bazel");
        row("bazel.allowUnchecked", "true", "--checksum-optional", "{'tensorflow': {'version': '1.2'}}");
        row("tensorflow.commit", u'\'' + QString(40, u'c') + u'\'', QString(40, u'c'));
        row("bazel.args", "['--define=a=b c']", R"("--define=a=b c")");
        row("bazel.remoteCache", "'http://cache:8080'", "--remote_cache=http://cache:8080");
        row("bazel.remoteUpload", "true", R"("--remote_upload_local_results")",
            "{'bazel': {'remoteCache': 'http://cache'}}");
        row("bazel.remoteExecutor", "'grpc://farm:8980'", "--remote_executor=grpc://farm:8980");
        row("resources.jobs", "3", "--jobs=3");
        row("resources.memoryMiB", "9000", "--local_ram_resources=9000");
        row("docker.image", "'mine:1'", R"("image": "mine:1")");
        row("docker.baseImage", "'debian:12'", "ARG BASE=debian:12");
        row("docker.host", "'ssh://me@box'", "--host=ssh://me@box");
        row("docker.network", "'host'", "--network=host", docker);
        row("docker.aptMirror", "'http://mirror/ubuntu'", "http://mirror/ubuntu", docker);
        row("docker.shmSize", "'2g'", "--shm-size=2g", docker);
        row("files", "['/my/cudnn.tar.xz']", "/my/cudnn.tar.xz");
        row("environment", "{'MINE': 'a b'}", R"("MINE": "a b")");
        row("outputs", "['cpp']", "//tensorflow:libtensorflow_cc.so");
        row("wheelName", "'tf_mine'", "tf_mine");
        QCOMPARE(sortedUnique(covered), sortedUnique(mapped(configKeys(), &Key::name)));
    }

    void everyKeyReachesThePlan()
    {
        QFETCH(const QString, value);
        QFETCH(const QString, expected);
        QFETCH(const QString, base);
        const Config before = configOf("{'tensorflow': {'version': '2.16'}}").patched(objectOf(base));
        const Config after = before.with(keyNamed(QTest::currentDataTag()).value_or(KeyInfo()),
                                         objectOf("{'a': " + value + u'}').value("a"));
        QVERIFY(!substanceOf(situationOf(before)).contains(expected));
        VERIFY_CONTAINS(substanceOf(situationOf(after)), expected);
    }

    void severalTargetsGetOneWheel()
    {
        Situation situation =
            situationOf(configOf("{'tensorflow': {'version': 'latest'}, 'backend': 'docker'}"));
        situation.targets << desktop("{'gpus': [{'capability': '3.5'}], 'driver': {'version': '470.256.02'}, "
                                     "'glibc': '2.27', 'cpu': {'flags': ['sse4_1', 'sse4_2', 'avx']}}");
        const Resolved resolved = resolve(situation);
        QCOMPARE(resolved.version, Version(2, 14, 1));
        QCOMPARE(listed(resolved.cuda.value_or(CudaStack()).capabilities), "3.5, 8.6");
        QCOMPARE(resolved.cpu, (QStringList{"sse4.1", "sse4.2", "avx"}));
        QCOMPARE(resolved.image.bases, (QStringList{"nvidia/cuda:11.8.0-devel-ubuntu18.04", "ubuntu:18.04"}));
    }

    void theTrapsOfConfigureAreAvoided()
    {
        const auto answer = [](const QString &version, const QString &name) {
            return answersOf("{'tensorflow': {'version': '" + version
                                 + "'}, 'cuda': {'capabilities': 'compute_61'}}",
                             desktop("{'compilers': []}"))
                .value(name, "unset");
        };
        QCOMPARE(answer("1.5", "TF_SET_ANDROID_WORKSPACE"), "");
        QCOMPARE(answer("1.12", "TF_NCCL_VERSION"), "1.3");
        QCOMPARE(answer("1.13", "TF_NCCL_VERSION"), "");
        QCOMPARE(answer("2.2", "TF_CUDA_COMPUTE_CAPABILITIES"), "6.1");
        QCOMPARE(answer("2.3", "TF_CUDA_COMPUTE_CAPABILITIES"), "compute_61");
        QCOMPARE(answer("2.2", "TF_ENABLE_XLA"), "unset");
        QCOMPARE(answer("2.12", "TF_CUDA_CLANG"), "0");
        QCOMPARE(answer("2.14", "TF_CUDA_CLANG"), "1");
        QCOMPARE(answer("2.14", "CUDA_TOOLKIT_PATH"), "unset");
        QCOMPARE(answer("2.18", "HERMETIC_CUDA_VERSION"), "12.5.1");
        QCOMPARE(answer("2.18", "LOCAL_CUDA_PATH"), "");
    }

    void ourValuesComeAfterEveryConfig()
    {
        const QStringList flags =
            flagsOf("{'tensorflow': {'version': '2.18'}, 'compiler': {'kind': 'clang'}}");
        QCOMPARE(flags.filter("--config="),
                 (QStringList{"--config=cuda", "--config=cuda_clang", "--config=cuda_wheel"}));
        QVERIFY(flags.indexOf("--repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES=sm_86")
                > flags.indexOf("--config=cuda_wheel"));
    }

    void eachBazelGetsFlagsThatItKnows()
    {
        const auto limits = [](const QString &version) {
            return flagsOf("{'tensorflow': {'version': '" + version
                           + "'}, 'resources': {'jobs': 2, 'memoryMiB': 8000}}")
                .filter("--local_");
        };
        QCOMPARE(limits("1.13"), QStringList{"--local_resources=8000,2,1.0"});
        QCOMPARE(limits("2.16"), (QStringList{"--local_ram_resources=8000", "--local_cpu_resources=2"}));
        QCOMPARE(limits("2.20"), (QStringList{"--local_resources=memory=8000", "--local_resources=cpu=2"}));
        QCOMPARE(flagsOf("{'tensorflow': {'version': '1.2'}}").filter(QRegularExpression("_cache|repo_env")),
                 QStringList());
    }

    void jobsFollowMemoryRatherThanCores()
    {
        QCOMPARE(resolve(situationOf(configOf("{'tensorflow': {'version': '2.16'}}"),
                                     desktop("{'memoryMiB': 16000}")))
                     .jobs,
                 5);
    }

    void anInstalledToolkitIsPreferredOnlyIfItHasEvidence()
    {
        const auto toolkit = [](const QString &version) {
            return resolve(
                       situationOf(configOf("{'tensorflow': {'version': '2.15'}}"),
                                   desktop("{'toolkits': [{'path': '/cuda', 'canBuild': true, 'version': '"
                                           + version + "'}]}")))
                .cuda.value_or(CudaStack())
                .toolkit;
        };
        QCOMPARE(toolkit("12.1").path, "/cuda");
        QCOMPARE(toolkit("12.0").origin, Origin::Conda);
        QCOMPARE(toolkit("13.0").origin, Origin::Conda);
    }

    void theNvccWrapperGetsAPythonThatItRunsOn()
    {
        const Resolved resolved =
            resolve(situationOf(configOf("{'tensorflow': {'version': '2.14'}}"),
                                desktop("{'pythons': [{'path': '/usr/bin/python3', 'version': '3.13.5'}]}")));
        VERIFY_CONTAINS(resolved.python.packages, "python=3.11");
    }

    void aGpuNewerThanTheToolkitGetsPtx()
    {
        QCOMPARE(
            answersOf("{'tensorflow': {'version': '2.16'}}", desktop("{'gpus': [{'capability': '12.0'}]}"))
                .value("TF_CUDA_COMPUTE_CAPABILITIES"),
            "compute_90");
    }

    void mendsApplyOnlyWhereNeeded()
    {
        const auto mends = [](const QString &json, const Machine &machine) {
            return mapped(resolve(situationOf(configOf(json), machine)).mends, &Mend::id);
        };
        QCOMPARE(
            mends("{'tensorflow': {'version': '1.15'}, 'backend': 'native', 'cuda': {'version': '10.2'}}",
                  desktop("{'compilers': [{'path': '/usr/bin/gcc', 'version': '8.5'}]}")),
            (QStringList{"further-mirrors", "bin2c-path", "grpc-gettid"}));
        QCOMPARE(mends("{'tensorflow': {'version': '1.15'}, 'backend': 'docker'}", desktop()),
                 QStringList{"further-mirrors"});
    }

    void aCheckoutOverrulesTheTables()
    {
        const Sandbox sandbox;
        sandbox.write("tf/configure");
        sandbox.write("tf/tensorflow/tf_version.bzl", "TF_VERSION = \"3.1.0\"\r\n");
        sandbox.write("tf/.bazelversion", "8.4.2\n# a comment\n");
        sandbox.write("tf/.bazelrc",
                      "common:v --repo_env=HERMETIC_CUDA_VERSION=\"13.1.1\"\ncommon:v "
                      "--repo_env=HERMETIC_CUDNN_VERSION=\"9.16.0\"\n"
                      "common --repo_env USE_HERMETIC_CC_TOOLCHAIN=1\ncommon:clang_local --x\n");
        sandbox.write("tf/requirements_lock_3_14.txt");
        const Situation situation =
            situationOf(configOf("{'tensorflow': {'path': '" + sandbox.path("tf") + "'}}"));
        QCOMPARE(textsOf(check(situation, resolve(situation))), QStringList());
        const QString plan = substanceOf(situation);
        for (const char *expected :
             {"bazel-8.4.2-linux", "HERMETIC_CUDA_VERSION=13.1.1", "HERMETIC_CUDNN_VERSION=9.16.0",
              "HERMETIC_PYTHON_VERSION=3.14", "pip_package:wheel"})
            VERIFY_CONTAINS(plan, expected);
    }

    void aRehearsalKeepsTheToolsAndSwapsTheSource()
    {
        Situation situation = situationOf(configOf("{'tensorflow': {'version': '2.16'}}"));
        const Plan real = planOf(situation);
        situation.rehearse = true;
        const Plan rehearsal = planOf(situation);
        QCOMPARE(stepOf(rehearsal, "probe").argv, stepOf(real, "probe").argv);
        QVERIFY(rehearsal.files.contains("rehearsal/.bazelrc") && !real.files.contains("rehearsal/.bazelrc"));

        QCOMPARE(stepOf(rehearsal, "mend").argv.filter("state=mended").size(), 1);

        // The user's patches are tried on the real source.
        QVERIFY(stepOf(rehearsal, "source").id.isEmpty());
        situation.config = situation.config.with(key::tensorflowPatches, "/my/fix.patch");
        QCOMPARE(stepOf(planOf(situation), "patch").argv.mid(2),
                 (QStringList{real.sourceFolder, "/my/fix.patch"}));

        situation.config = situation.config.with(key::tensorflowVersion, "2.21");
        QCOMPARE(planOf(situation).steps.constLast().id, "fragile");
    }

    void theRuntimeIsCompiledOnceWhereTheBuilderCanRunIt()
    {
        const auto compilesOnce = [](const QString &release, const QString &more = {}) {
            const Config config = configOf("{'tensorflow': {'version': '" + release + "'}" + more + u'}');
            return stepOf(planOf(situationOf(config)), "build")
                .argv.contains("--distinct_host_configuration=false");
        };
        QVERIFY(compilesOnce("1.8") && compilesOnce("2.3") && compilesOnce("2.5"));
        QVERIFY(!compilesOnce("1.7") && !compilesOnce("2.6") && !compilesOnce("2.16"));
        QVERIFY(!compilesOnce("2.3", ", 'compiler': {'cpu': ['avx512f']}"));
    }
};

TFB_TEST(PlanTest);
#include "PlanTest.moc"

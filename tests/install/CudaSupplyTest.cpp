#include "support/Mocks.h"

#include "install/CudaChoice.h"
#include "knowledge/Cuda.h"
#include "python/PackageVersion.h"
#include "run/Executor.h"
#include "source/Harvest.h"

class CudaSupplyTest : public QObject
{
    Q_OBJECT

    static CudaChoice choiceFor(const QString &release, const QString &cuda, const QString &cudnn,
                                const QString &machine = "{}", const QStringList &extra = {},
                                const Variables &installed = {})
    {
        const auto inExtra = [](const QString &line) -> QString { return line + "; extra == 'and-cuda'"; };
        return chooseCuda({.info = {.version = release,
                                    .requirements = mapped(extra, inExtra),
                                    .cuda = versionIn(cuda),
                                    .cudnn = versionIn(cudnn),
                                    .holdsTensorFlow = true}},
                          desktop(machine), installed);
    }

    static QString machineWith(const QString &capability, const QString &driver = "590.44.01")
    {
        return "{'gpus': [{'capability': '" + capability + "'}], 'driver': {'version': '" + driver + "'}}";
    }

    static QString asked(const CudaChoice &choice, const QString &part, const Variables &installed = {})
    {
        return choice.requirements(installed, false).filter("nvidia-" + part).value(0).section(part, 1);
    }

private slots:
    void packagesSuitTheWheelTheGpuAndTheDriver()
    {
        const QStringList pinned{"nvidia-cuda-nvcc-cu12==12.5.82", "nvidia-cudnn-cu12==9.3.0.75",
                                 "nvidia-nccl-cu12==2.23.4"};
        const CudaChoice ampere = choiceFor("2.19.1", "12.5.1", "9", machineWith("8.6"), pinned);
        QCOMPARE(asked(ampere, "cuda-nvcc"), "-cu12==12.6.*");
        QCOMPARE(
            asked(choiceFor("2.19.1", "12.5.1", "9", machineWith("8.6", "555.42.02"), pinned), "cuda-nvcc"),
            "-cu12==12.5.82");
        QCOMPARE(asked(ampere, "cudnn", {{"nvidia-cudnn-cu12", "9.10.2.21"}}), "-cu12>=9.3.0.75,<10");
        QCOMPARE(asked(ampere, "cudnn", {{"nvidia-cudnn-cu12", "9.1.0.70"}}), "-cu12==9.3.0.75");

        const CudaChoice blackwell =
            choiceFor("2.19.1", "12.5.1", "9", machineWith("12.0", "570.86"), pinned);
        QCOMPARE(asked(blackwell, "cuda-nvcc"), "-cu12>=12.8,<13,<12.9");
        QCOMPARE(asked(blackwell, "cusolver"), "-cu12>=11.7.2,<12,<11.7.4");
        QCOMPARE(asked(blackwell, "cudnn"), "-cu12>=9.7,<10");
        QCOMPARE(asked(blackwell, "nccl"), "-cu12>=2.25,<3");

        const QStringList open{"nvidia-cudnn-cu12<10.0,>=9.10.2.21", "nvidia-nvshmem-cu12>=3.2.5"};
        const CudaChoice pascal = choiceFor("2.22.1", "12.5.1", "9", machineWith("6.1", "535.54.03"), open);
        QCOMPARE(asked(pascal, "cudnn"), "-cu12>=9.10.2.21,<10,<9.11");
        QCOMPARE(asked(pascal, "cublas"), "-cu12>=12.5,<13,<12.6");
        QCOMPARE(asked(pascal, "nvshmem"), "-cu12>=3.2.5");
        QCOMPARE(asked(choiceFor("2.22.1", "13.0", "9", machineWith("8.6"), open), "cublas"),
                 ">=13.0,<14,<13.3");

        const Variables linker{{"nvidia-nvjitlink-cu12", "12.6.85"}};
        QCOMPARE(asked(choiceFor("2.21.0", "12.5", "9", machineWith("8.6"), {}, linker), "cusparse"),
                 "-cu12>=12.4.1,<13,<12.5.7");
    }

    void theRuntimeIsThatOfTheBuildWhateverTheExtraSays()
    {
        const CudaChoice choice = choiceFor("2.14.1", "12.2", "8", "{}",
                                            {"nvidia-cuda-runtime-cu11==11.8.89", "tensorrt==8.5.3.1"});
        QCOMPARE(choice.requirements({}, true).filter("-cu12").size(), choice.packages.size());
        QCOMPARE(asked(choice, "cudnn"), "-cu12>=8.8,<9");
    }

    void olderCudaIsPrivateUnlessTheGpuNeedsMore()
    {
        const auto privateParts = [](const CudaChoice &choice) {
            return (choice.condaPackages + choice.privatePackages).join(u' ');
        };
        QCOMPARE(privateParts(choiceFor("2.8.0", "11.2", "8")),
                 "cudatoolkit=11.2 cudnn=8 nvidia-cuda-nvcc-cu11==11.8.*");
        QCOMPARE(privateParts(choiceFor("2.3.1", "10.1", "7")), "cudatoolkit=10.1 cudnn=7");
        QCOMPARE(asked(choiceFor("2.8.0", "11.2", "8", machineWith("8.9")), "cuda-runtime"),
                 "-cu11>=11.8,<12");
        VERIFY_CONTAINS(privateParts(choiceFor("2.4.4", "11.0", "8", machineWith("8.9"))),
                        "cudatoolkit=11.0");
        QCOMPARE(asked(choiceFor("2.10.1", "11.2", "8", machineWith("12.0")), "cuda-nvcc"), "-cu12==12.8.*");
        QVERIFY(choiceFor("1.12.0", "9.0", "7").isEmpty() && choiceFor("2.16.2", {}, {}).isEmpty());
    }

    void aDriverThatCannotRunItIsNamed()
    {
        VERIFY_CONTAINS(
            textsOf(choiceFor("2.21.0", "12.5", "9", machineWith("7.5", "470.82")).obstacles).value(0),
            "driver 525.60.13");
        VERIFY_CONTAINS(
            textsOf(choiceFor("2.21.0", "12.5", "9", machineWith("12.0", "560.35")).obstacles).value(0),
            "driver 570.26");
    }

    void everyGpuGetsAPtxasThatKnowsItAndRangesThatHoldAVersion()
    {
        for (const Architecture &gpu : architecturesOf(Version(12, 9))) {
            for (const CudaRelease &toolkit : table<CudaRelease>()) {
                const CudaChoice choice = choiceFor(
                    "2.21.0", "12.5.1", "9", machineWith(gpu.version.toString(), toolkit.driver.toString()));
                QVERIFY(canTarget(choice.version, gpu.version));
                for (const CudaPackage &package : choice.packages)
                    QVERIFY2(versionMeets(versionIn(package.range).toString(), package.preferred),
                             qPrintable(package.name + package.preferred));
            }
        }
    }

    void aCudnnThatPyPILacksIsKeptFromTheBuild()
    {
        const Situation situation = situationOf(
            configOf("{'tensorflow': {'version': '1.11'}, 'cuda': {'path': '/cuda', 'cudnnPath': '/cudnn'}}"),
            desktop("{'toolkits': [{'path': '/cuda', 'version': '11.8', 'canBuild': true}], 'cudnn': "
                    "[{'path': '/cudnn', 'version': '7.6.5'}]}"));
        const Plan plan = planOf(situation);
        QCOMPARE(stepOf(plan, "keep-runtime").argv.filter("lib64/"), QStringList{"lib64/libcudnn*.so.*"});
        QCOMPARE(asked(choiceFor("1.11.0", "11.8", "7.6.5"), "cudnn"), QString());
    }

    void theRecordTellsWhichCuda11AnOldReleaseWasBuiltWith()
    {
        const Sandbox sandbox;
        const QString wheel = makeWheel(
            sandbox, {.version = "1.11.0",
                      .prepare = "gcc -shared -xc /dev/null -Wl,-soname,libcudart.so.11.0 -o cudart; gcc "
                                 "-shared -Wl,--no-as-needed cudart -o tensorflow/lib.so"});
        const Library library(sandbox.installation().folders);
        QCOMPARE(library.describe(wheel).info.cuda, Version(11, 0));
        QCOMPARE(library.addWheel(wheel, Provenance{.cuda = Version(11, 8)}).info.cuda, Version(11, 8));
    }

    void whatWasKeptFromTheBuildIsFoundByPlainPythonAfterACleanUp()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        MockToolkit::nvidia("cuda", Version(10, 1)).writeTo(sandbox);
        sandbox.write("cuda/bin/ptxas", "#!/bin/sh\necho kept");
        sandbox.write(
            "load.c",
            "#include <dlfcn.h>\nint load(const char *name) { return dlopen(name, RTLD_NOW) != 0; }");
        QVERIFY(
            sandbox
                .shell(
                    "cd cuda/lib64; for name in libcudart.so.10.1 libcublas.so.10; do rm $name;"
                    "gcc -shared -xc /dev/null -Wl,-soname,$name -o $name.243; ln -s $name.243 $name; done")
                .succeeded());

        Situation situation =
            examine(app.installation,
                    Config::parse(objectOf("{'backend': 'native', 'tensorflow': {'version': '1.13'}, 'cuda': "
                                           "{'path': 'cuda', 'version': '10.1'}}"),
                                  sandbox.path()),
                    desktop("{'toolkits': null}"), true);
        situation.fingerprint = "0123";
        // An earlier wheel has the same runtime when the build starts, and takes it to the trash meanwhile.
        const Artifact earlier = app.library.addWheel(makeWheel(sandbox, {}), Provenance{.runtime = "0123"});
        makeFolder(earlier.runtimeFolder);
        const Plan plan = planOf(situation);
        app.library.remove(earlier);
        writePlanFiles(plan);
        for (const char *id : {"toolkit-view", "keep-runtime"})
            QVERIFY(execute(plan, stepOf(plan, id), {}, situation.folders, {}).succeeded());

        // Like TensorFlow 1.13, it asks for libraries by name from a library that looks beside itself.
        const QString wheel = makeWheel(
            sandbox,
            {.version = "1.13.2",
             .code =
                 "import ctypes, tensorflow.build_info\nload = ctypes.CDLL(__path__[0] + '/load.so').load",
             .prepare = "gcc -shared -fPIC ../load.c -Wl,-rpath,'$ORIGIN' -o tensorflow/load.so; echo "
                        "\"cuda_version = '10.1'\" >tensorflow/build_info.py"});
        copyFile(wheel, plan.artifactFolder + u'/' + fileNameOf(wheel));
        const QString hash =
            harvest(plan, situation, resolve(situation), {.id = "1"}, {}).artifacts.value(0).sha256;
        QVERIFY(sandbox.shell("python3 -m venv --without-pip 'my env'; rm -r cuda").succeeded());
        VERIFY_FINE(sandbox.cli({"install", hash, "my env", "--no-verify"}));
        VERIFY_FINE(sandbox.cli({"clean", "--all"}));
        app.library.remove(app.library.find(hash));
        QVERIFY(!QFile::exists(app.library.runtimeFolder("0123")));

        const auto python = [&](const QString &code) {
            return run({.argv = {sandbox.path("my env/bin/python"), "-c", code},
                        .inheritsEnvironment = false})
                .text();
        };
        QCOMPARE(python("import tensorflow as t; print([t.load(n) for n in (b'libcudart.so.10.1', "
                        "b'libcublas.so.10.1', b'libnone.so')])"),
                 "[1, 1, 0]");
        QCOMPARE(python("import tensorflow, os; os.system('ptxas')"), "kept");
        QCOMPARE(
            python("import tensorflow, os; print(len(os.listdir(os.environ['XLA_FLAGS'].split(chr(34))[1] + "
                   "'/nvvm/libdevice')))"),
            "1");
        QCOMPARE(python("import importlib.util as u, os; u.find_spec('tensorflow'); print('XLA_FLAGS' in "
                        "os.environ)"),
                 "False");
    }
};

TFB_TEST(CudaSupplyTest);
#include "CudaSupplyTest.moc"

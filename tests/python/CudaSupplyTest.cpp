#include "support/Mocks.h"

#include "python/CudaRecipe.h"
#include "python/PipSettings.h"
#include "run/Executor.h"
#include "source/Harvest.h"

class CudaSupplyTest : public QObject
{
    Q_OBJECT

    static QString recipeOf(const QString &release, const QString &cuda, const QString &cudnn,
                            const QString &machine = "{}")
    {
        const RuntimeRecipe recipe = runtimeRecipeFor(
            {.info = {.version = release,
                      .requirements = {"nvidia-cuda-runtime-cu11==11.8.89; extra == 'and-cuda'"},
                      .cuda = versionIn(cuda),
                      .cudnn = versionIn(cudnn),
                      .holdsTensorFlow = true}},
            desktop(machine));
        static const QRegularExpression extras(R"(\[.*\])");
        return (recipe.condaPackages + recipe.pipPackages).join(u' ').remove(extras);
    }

private slots:
    void theRuntimeIsThatOfTheBuildWhateverTheExtraSays()
    {
        QCOMPARE(recipeOf("2.14.1", "12.2", "8"), "cuda-toolkit==12.2.* nvidia-cudnn-cu12==8.9.*");
        QCOMPARE(recipeOf("2.19.0", "12.5.1", "9.3.0"),
                 "cuda-toolkit==12.5.* nvidia-cudnn-cu12==9.3.* nvidia-nccl-cu12");
        VERIFY_CONTAINS(recipeOf("2.19.0", "12.5.1", "9", "{'gpus': [{'capability': '6.1'}]}"),
                        "==9.*,<9.11");
        QCOMPARE(recipeOf("2.8.0", "11.2", "8"), "cudatoolkit=11.2 cudnn=8 nvidia-cuda-nvcc-cu11");
        QCOMPARE(recipeOf("2.3.1", "10.1", "7"), "cudatoolkit=10.1 cudnn=7");
        QCOMPARE(recipeOf("1.12.0", "9.0", "7"), QString());
        QCOMPARE(recipeOf("2.16.2", {}, {}), QString());
    }

    void aCudnnThatPyPILacksIsKeptFromTheBuild()
    {
        const Situation situation = situationOf(
            configOf("{'tensorflow': {'version': '1.11'}, 'cuda': {'path': '/cuda', 'cudnnPath': '/cudnn'}}"),
            desktop("{'toolkits': [{'path': '/cuda', 'version': '11.8', 'canBuild': true}], 'cudnn': "
                    "[{'path': '/cudnn', 'version': '7.6.5'}]}"));
        const Plan plan = planOf(situation);
        QCOMPARE(stepOf(plan, "keep-runtime").argv.filter("lib64/"), QStringList{"lib64/libcudnn*.so.*"});
        QCOMPARE(recipeOf("1.11.0", "11.8", "7.6.5"), "cuda-toolkit==11.8.*");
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

    void uvGetsTheUsersPipSettings()
    {
        const Sandbox sandbox;
        sandbox.write("pip.conf", "# mine\r\n[global]\r\nindex_url = "
                                  "https://me:a=b@one.invalid/simple\r\nproxy: http://proxy.invalid\r\n"
                                  "extra-index-url =\r\n    https://two.invalid\r\n; no\r\n    "
                                  "https://three.invalid\r\n[install]\r\ntrusted-host = two.invalid\r\n");
        for (const char *name :
             {"PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_TRUSTED_HOST", "PIP_CONFIG_FILE", "UV_INDEX_URL"})
            qunsetenv(name);
        qputenv("PIP_PROXY", "http://variable.invalid");
        const Variables variables = pipSettingsForUv({.path = sandbox.path()});
        qunsetenv("PIP_PROXY");
        QCOMPARE(variables.value("UV_INDEX_URL"), "https://me:a=b@one.invalid/simple");
        QCOMPARE(variables.value("UV_EXTRA_INDEX_URL"), "https://two.invalid https://three.invalid");
        QCOMPARE(variables.value("UV_INSECURE_HOST"), "two.invalid");
        QCOMPARE(variables.value("HTTPS_PROXY"), "http://variable.invalid");
    }
};

TFB_TEST(CudaSupplyTest);
#include "CudaSupplyTest.moc"

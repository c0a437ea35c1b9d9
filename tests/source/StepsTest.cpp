#include "support/Steps.h"

#include "source/Toolchain.h"

class StepsTest : public QObject
{
    Q_OBJECT

private slots:
    void fetchesTagsBranchesAndCommitsShallowly()
    {
        const Sandbox sandbox;
        sandbox.shell("git init -q -b main fork; cd fork; echo 1 >f; git add f; git commit -qm 1; echo 2 >f; "
                      "git commit -qam 2; git tag -am tag v2.16.2; echo 3 >f; git commit -qam 3");
        sandbox.write("fix.patch", "--- a/f\r\n+++ b/f\r\n@@ -1 +1 @@\r\n-2\r\n+patched\r\n");
        const auto fetched = [&](const QString &source, const QStringList &ids = {"source"}) {
            const Run run = runSteps(
                sandbox,
                "{'tensorflow': {'repository': 'file://" + sandbox.path("fork") + "', " + source + "}}", ids);
            return run.succeeded ? readText(run.plan.sourceFolder + "/f").trimmed() : run.output;
        };
        QCOMPARE(fetched("'version': '2.16', 'patches': ['fix.patch']", {"source", "patch"}), "patched");
        QCOMPARE(fetched("'version': '2.16'"), "2");
        QCOMPARE(sandbox.shell("git --git-dir home/cache/sources/git rev-list --all --count").text(), "1");
        QCOMPARE(fetched("'ref': 'main'"), "3");
        sandbox.shell("cd fork; echo 4 >f; git commit -qam 4");
        QCOMPARE(fetched("'ref': 'main'"), "4");
        QCOMPARE(fetched("'ref': '" + sandbox.shell("git -C fork rev-parse main~3").text() + u'\''), "1");
        sandbox.shell("rm -rf fork");
        QCOMPARE(fetched("'version': '2.16'"), "2");
    }

    void syncsEditsAndConfiguresOnlyWhenItMust()
    {
        const Sandbox sandbox;
        writeCheckout(sandbox, "my tf", {2, 14, 1});
        sandbox.write("my tf/configure", "#!/bin/sh\necho configuring | tee .tf_configure.bazelrc\n");
        sandbox.shell(
            "cd 'my tf'; echo a >edited; echo a >deleted; git init -q; git add .; git commit -qm 1");
        const auto build = [&](const QString &capability) {
            return runSteps(
                sandbox, "{'tensorflow': {'path': 'my tf'}, 'cuda': {'capabilities': '" + capability + "'}}",
                {"source", "record-source", "workspace", "sync", "configure"});
        };
        VERIFY_CONTAINS(build("8.6").output, "configuring");

        sandbox.shell("cd 'my tf'; echo b >edited; rm deleted; echo c >new");
        const QString before = sandbox.shell("find 'my tf' -printf '%p %s %T@\\n'").text();
        const Run second = build("8.6");
        QVERIFY2(second.succeeded && !second.output.contains("configuring"), qPrintable(second.output));
        QCOMPARE(sandbox
                     .shell("cd " + second.source()
                            + "; cat edited new .tf_configure.bazelrc; ls deleted 2>/dev/null")
                     .text(),
                 "b\nc\nconfiguring");
        for (const char *change : {"+b", "+c", "deleted file"})
            VERIFY_CONTAINS(readText(second.plan.sourceFolder + ".diff"), change);
        QCOMPARE(sandbox.shell("find 'my tf' -printf '%p %s %T@\\n'").text(), before);

        VERIFY_CONTAINS(build("7.5").output, "configuring");
        sandbox.shell("echo true >>'my tf/configure'");
        VERIFY_CONTAINS(build("7.5").output, "configuring");
    }

    void anAnswerThatConfigureDroppedStopsTheBuild()
    {
        const Sandbox sandbox;
        writeCheckout(sandbox, "tf", {2, 14, 1});
        sandbox.write("tf/configure", "#!/bin/sh\necho 'build --action_env "
                                      "CUDA_TOOLKIT_PATH=\"/usr/local/cuda\"' >.tf_configure.bazelrc\n");
        const Run run = runSteps(sandbox, "{'tensorflow': {'path': 'tf'}}",
                                 {"source", "workspace", "sync", "configure", "check-answers"});
        QVERIFY(!run.succeeded);
        VERIFY_CONTAINS(run.output, "did not take the answer CUDA_TOOLKIT_PATH");
    }

    void theViewGathersDebiansToolkit()
    {
        const Sandbox sandbox;
        MockToolkit{Version(9, 1), "usr/lib/nvidia-cuda-toolkit/bin", "usr/include",
                    "usr/lib/x86_64-linux-gnu", "usr/lib/nvidia-cuda-toolkit/libdevice"}
            .writeTo(sandbox);
        sandbox.write("usr/bin/nvcc", "#!/bin/sh\necho wrapper");
        sandbox.write("usr/include/stdio.h");
        sandbox.write("usr/include/x86_64-linux-gnu/cudnn_v7.h", "seven");
        sandbox.write("usr/include/cudnn.h", "eight");
        sandbox.write("usr/lib/x86_64-linux-gnu/libcudnn.so.7");
        sandbox.write("usr/lib/x86_64-linux-gnu/libcudnn.so.8");
        const Run run =
            runSteps(sandbox, "{'tensorflow': {'version': '1.8'}}", {"toolkit-view"},
                     "{'gpus': [], 'toolkits': [{'path': 'ROOT/usr', 'version': '9.1', 'canBuild': true, "
                     "'layout': 'distribution'}], 'cudnn': [{'path': 'ROOT/usr', 'version': '7.1.3'}]}");
        QVERIFY2(run.succeeded, qPrintable(run.output));
        const Outcome look = sandbox.shell(
            "cd " + run.view()
            + "; bin/nvcc; cat include/cudnn.h; test ! -e include/stdio.h; test ! -L include/cuda.h; test ! "
              "-e lib64/libcudnn.so.8;"
              "cat lib64/libcudart.so.9.1 lib/libcudnn.so driver-stub/libcuda.so.1 nvvm/libdevice/* "
              "extras/CUPTI/include/cupti.h extras/CUPTI/lib64/libcupti.so.9.1");
        QVERIFY2(look.succeeded(), qPrintable(look.text()));
        QCOMPARE(look.text(), "Cuda compilation tools, release 9.1\nseven");
    }

    void theViewGivesCuda10Point1ItsOldNames()
    {
        const Sandbox sandbox;
        MockToolkit::nvidia("my cuda [10.1]", Version(10, 1)).writeTo(sandbox);
        const Run run = runSteps(
            sandbox,
            "{'tensorflow': {'version': '1.13'}, 'cuda': {'path': 'my cuda [10.1]', 'version': '10.1'}}",
            {"toolkit-view"}, "{'toolkits': null}");
        for (const char *name : {"cublas", "cufft", "curand", "cusolver"})
            QCOMPARE(QFileInfo(run.view() + "/lib64/lib" + name + ".so.10.1").canonicalFilePath(),
                     sandbox.path("my cuda [10.1]/lib64/lib") + name + ".so.10");
    }

    void unpacksArchivesAndNestedPackages()
    {
        const Sandbox sandbox;
        sandbox.write("a/cuda/include/cudnn.h", cudnnHeader({7, 6, 5}));
        sandbox.write("a/cuda/lib64/libcudnn.so.7.6.5");
        sandbox.link("a/cuda/lib64/libcudnn.so.7", "libcudnn.so.7.6.5");
        sandbox.write("b/usr/include/x86_64-linux-gnu/NvInfer.h", "#define NV_TENSORRT_MAJOR 5");
        sandbox.write("b/usr/lib/x86_64-linux-gnu/libnvinfer.so.5");
        QVERIFY(sandbox
                    .shell("tar -czf 'first (1).tgz' -C a cuda; echo 2.0 >debian-binary; mkdir -p "
                           "c/var/repo; tar -cJf data.tar.xz -C b usr; ar rc c/var/repo/libnvinfer-dev.deb "
                           "debian-binary data.tar.xz;"
                           "tar -cJf data.tar.xz -C c var; ar rc second.deb debian-binary data.tar.xz")
                    .succeeded());
        const QString json = "{'tensorflow': {'version': '1.13'}, 'backend': 'native', 'files': ['first "
                             "(1).tgz', 'second.deb']}";
        const Run run = runSteps(sandbox, json, {"unpack"});
        QVERIFY2(run.succeeded, qPrintable(run.output));

        const CudaStack cuda =
            resolve(examine(sandbox.installation(), Config::parse(objectOf(json), sandbox.path()), desktop()))
                .cuda.value_or(CudaStack());
        QCOMPARE(cuda.cudnn.version, Version(7, 6, 5));
        QCOMPARE(cuda.tensorrt.version, Version(5, 0, 0));
        QVERIFY(cuda.tensorrt.origin == Origin::UserFile
                && QFile::exists(cuda.cudnn.path + "/lib/libcudnn.so.7"));
    }

    void theFingerprintFollowsTheToolchain()
    {
        const Sandbox sandbox;
        MockToolkit::nvidia("cuda", Version(12, 2)).writeTo(sandbox);
        sandbox.write("libc.so.6", "as installed");
        sandbox.write("gcc", "#!/bin/sh\ncase $1 in *=libc.so.6) echo " + sandbox.path("libc.so.6")
                                 + ";; *) exec gcc \"$@\";; esac\n");
        const auto fingerprint = [&](const QString &more = {}) {
            return runSteps(sandbox,
                            "{'tensorflow': {'version': '2.15'}, 'cuda': {'path': 'cuda'}, 'compiler': "
                            "{'path': 'gcc'"
                                + more + "}}",
                            {"fingerprint"})
                .output;
        };
        BuildRecord last;
        const auto changes = [&](const QString &more = {}) {
            BuildRecord next;
            recordToolchain(fingerprint(more), next);
            const BuildRecord before = std::exchange(last, next);
            const QStringList parts = filtered(next.toolchainParts.keys(), [&](const QString &part) {
                return next.toolchainParts[part] != before.toolchainParts[part];
            });
            return parts.isEmpty() == (next.toolchain == before.toolchain) ? parts.join(u' ')
                                                                           : "not in the name";
        };
        QCOMPARE(changes(), "binutils compiler cuda headers setup");
        QCOMPARE(changes(", 'cpu': 'portable'"), "");
        sandbox.shell("find cuda -type f -exec touch -d tomorrow {} +");
        sandbox.write("libc.so.6", "a security update");
        QCOMPARE(changes(), "");
        sandbox.write("cuda/lib64/libcublas.so.12", "newer");
        QCOMPARE(changes(), "cuda");
        sandbox.shell("cp -p cuda/include/cuda.h old; sed -i s/note/NOTE/ cuda/include/cuda.h; touch -r old "
                      "cuda/include/cuda.h");
        QCOMPARE(changes(), "cuda");
        sandbox.write("gcc", "#!/bin/sh\nexec gcc \"$@\" # another\n");
        QCOMPARE(changes(), "compiler");
        QCOMPARE(changes(", 'cpu': 'native'"), "headers");
    }

    void aMendIsSafeToRepeat()
    {
        const Sandbox sandbox;
        writeCheckout(sandbox, "tf", {2, 17, 0});
        sandbox.write("tf/tensorflow/tools/pip_package/utils/tf_wheel.bzl",
                      "run(\n    executable = executable,\n)\n");
        const Run run = runSteps(sandbox, "{'tensorflow': {'path': 'tf'}}",
                                 {"source", "workspace", "sync", "mend", "mend"});
        QCOMPARE(readText(run.source() + "/tensorflow/tools/pip_package/utils/tf_wheel.bzl"),
                 "run(\n    executable = executable,\n    use_default_shell_env = True,\n)\n");
    }
};

TFB_TEST(StepsTest);
#include "StepsTest.moc"

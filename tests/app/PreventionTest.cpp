// For every kind of failure, the check or the rule that keeps a user from meeting it after hours.
// DiagnoseTest has the other half: the diagnosis of its log.

#include "support/Mocks.h"

#include "install/Fit.h"
#include "install/Runtime.h"
#include "knowledge/Failures.h"
#include "machine/LocalSystem.h"
#include "run/PlanText.h"
#include "run/Retries.h"
#include "source/Check.h"

class PreventionTest : public QObject
{
    Q_OBJECT

    using Proof = std::function<bool(const QString &kind)>;

    static Situation situation(const QString &config, const QString &machine = "{}")
    {
        return situationOf(configOf("{'tensorflow': {'version': '2.16'}}").patched(objectOf(config)),
                           desktop(machine));
    }

    static Situation release(const QString &version, const QString &more = {})
    {
        return situation("{'tensorflow': {'version': '" + version + "'}" + more + u'}',
                         "{'gpus': [{'capability': '6.1'}]}");
    }

    /// A check reports it first, and its fix, if it has one, leaves no error.
    static Proof checked(const QString &config, const QString &machine = "{}")
    {
        return [=](const QString &kind) {
            Situation tried = situation(config, machine);
            const Finding first = check(tried, resolve(tried)).value(0);
            const auto patch = first.fix.value_or(Fix()).patch;
            tried = situationOf(tried.config.patched(patch.value_or(QJsonObject())), tried.host);
            return first.kind == kind && (!patch || !hasError(check(tried, resolve(tried))));
        };
    }

    static bool matches(const QString &text, const QString &pattern)
    {
        return QRegularExpression(pattern).match(text).hasMatch();
    }

    /// The plan's commands and files match the one pattern, and not the other.
    static Proof planned(const Situation &situation, const QString &pattern, const QString &never = "(?!)")
    {
        return [=](const QString &) {
            const Plan plan = planOf(situation);
            QString text = planText(plan).replace(" \\\n   ", "");
            for (const QString &file : plan.files)
                text += u'\n' + file;
            return matches(text, pattern) && !matches(text, never);
        };
    }

    static Proof detected(const QString &program, const QString &complaint)
    {
        return [=](const QString &kind) {
            const Sandbox sandbox;
            sandbox.write("bin/" + program, "#!/bin/sh\necho " + shellQuoted(complaint) + "; exit 9\n");
            const QJsonObject machine =
                sandbox.cli({"detect", "--json"}, {{"PATH", sandbox.path("bin:/usr/bin:/bin")}}).json();
            const auto host = fromJson<Machine>(machine);
            return kindsOf(host.findings).contains(kind)
                   || host.docker.value_or(Engine()).problem.value_or(Finding()).kind == kind;
        };
    }

    /// Found before a wheel for CUDA 12.3 and cuDNN 8.9 is installed, and no longer once the file is there.
    static Proof fitted(const QString &machine, const QString &cure)
    {
        return [=](const QString &kind) {
            const Sandbox sandbox;
            const WheelInfo wheel{.cuda = Version(12, 3),
                                  .cudnn = Version(8, 9),
                                  .libstdcxx = Version(3, 4, 30),
                                  .holdsTensorFlow = true};
            const Environment environment{.path = sandbox.path()};
            sandbox.link("lib/libstdc++.so.6", sandbox.write("lib/libstdc++.so.6.0.29"));
            const auto found = [&] {
                return kindsOf(oldCxxLibrary(wheel, environment)
                               + missingCuda(wheel, environment, desktop(machine)))
                    .contains(kind);
            };
            const bool before = found();
            sandbox.shell(cure);
            return before && !found();
        };
    }

    /// What the installer is asked to do with a wheel of that release.
    static Proof installed(const QString &version, const QString &argument)
    {
        return [=](const QString &) {
            const Sandbox sandbox;
            const QString uv = sandbox.write(
                "uv", "#!/bin/sh\ncat " + sandbox.path(".tfbuilder/next/scratch/constraints.txt"));
            const Artifact wheel{.path = "/tensorflow.whl",
                                 .info = {.version = version,
                                          .tags = {"py3-none-any"},
                                          .requirements = {"numpy"},
                                          .holdsTensorFlow = true}};
            QByteArray commands;
            install({wheel, {.path = sandbox.path(), .python = Version(3, 9)}},
                    {desktop("{'programs': {'uv': '" + uv + "'}}"), sandbox.installation().folders,
                     [&](const QByteArray &bytes) { commands += bytes; }});
            return commands.contains(argument.toUtf8());
        };
    }

    static QMap<QString, Proof> proofs()
    {
        const auto compiler = [](const QString &fields) {
            return "{'compilers': [{'path': '/cc', " + fields + "}]}";
        };
        const QString named = "{'compiler': {'path': '/cc'}}";
        const QString docker = ", 'backend': 'docker'";
        const Proof fetchesFirst = planned(release("2.16"), "(?s)--nobuild.*# Compile\n");
        return {
            {"nvidia-driver-not-loaded",
             detected("nvidia-smi",
                      "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.")},
            {"nvidia-driver-library-mismatch",
             detected("nvidia-smi", "Failed to initialize NVML: Driver/library version mismatch")},
            {"docker-permission-denied",
             detected("docker", "permission denied while trying to connect to the Docker daemon socket")},
            {"docker-daemon-not-running",
             checked("{'backend': 'docker'}",
                     "{'docker': {'usable': false, 'problem': {'kind': 'docker-daemon-not-running'}}}")},
            {"docker-no-gpu-runtime",
             [=](const QString &) {
                 static const QRegularExpression device("gpus|runtime|device|privileged");
                 const QStringList options =
                     planOf(release("2.16", docker)).container.value_or(Container()).options;
                 return !options.isEmpty() && options.filter(device).isEmpty();
             }},
            {"docker-image-not-found",
             planned(release("2.3", docker), R"(build-image.sh '' \S+ ubuntu:18.04)", "nvidia/cuda:")},
            {"apt-nvidia-key-rotated",
             planned(release("2.3", docker), R"((?s)rm -f /etc/apt/sources.list.d/cuda.*3bf863cc)")},
            {"bazel-not-found", checked("{'bazel': {'path': '/no/bazel'}}")},
            {"bazel-version-mismatch", checked("{'bazel': {'version': '7.4.1'}}")},
            {"bazel-incompatible-workspace",
             checked("{'tensorflow': {'version': '1.12'}, 'bazel': {'version': '0.25.0'}}",
                     "{'gpus': [{'capability': '6.1'}]}")},
            {"cudnn-not-found", checked("{'cuda': {'cudnn': '9'}}")},
            {"cuda-toolkit-not-found",
             checked("{'cuda': {'path': '/cuda'}}", "{'toolkits': [{'path': '/cuda', 'version': '12.3'}]}")},
            {"tensorrt-not-found", checked("{'cuda': {'tensorrt': true}}")},
            {"configure-answer-rejected", checked(named)},
            {"hermetic-cuda-version-unsupported",
             checked("{'tensorflow': {'version': '2.18'}, 'cuda': {'version': '12.8'}}")},
            {"hermetic-python-version-unsupported", checked("{'python': {'version': '3.13'}}")},
            {"wheel-target-mismatch",
             planned(release("2.17"), "pip_package:wheel", "build_pip_package\\b.*\n\n")},
            {"cuda-wheel-flag-missing", planned(release("2.18"), "--config=cuda .*--config=cuda_wheel")},
            {"download-network-failure", fetchesFirst},
            {"download-checksum-mismatch", fetchesFirst},
            {"download-certificate-rejected", fetchesFirst},
            {"host-compiler-too-new", checked(named, compiler("'version': '14.2'"))},
            {"gpu-arch-unsupported", checked("{}", "{'gpus': [{'capability': '3.5'}]}")},
            {"compiler-out-of-memory", checked("{'resources': {'jobs': 16}}", "{'memoryMiB': 16000}")},
            {"compiler-crashed",
             [](const QString &kind) {
                 return planOf(situation("{}")).steps.constLast().retries.contains(kind);
             }},
            {"bazel-server-died", planned(situation("{}", "{'memoryMiB': 8000}"), "--jobs=[1-3] ")},
            {"disk-full", checked("{}", "{'freeDiskMiB': 500}")},
            {"python-module-missing", planned(release("1.15"), "keras_preprocessing==")},
            {"numpy-too-new-to-compile", planned(release("2.3"), "\nnumpy.*<1.19")},
            {"python-command-missing",
             planned(release("2.16"), R"((?s)export PATH=\S+/bin:.*>bin/python\n)")},
            {"python-headers-missing", planned(situation("{'tensorflow': {'version': '2.13'}}",
                                                         "{'pythons': [{'path': '/py', 'version': '3.11.2', "
                                                         "'hasHeaders': false}], 'toolkits': null}"),
                                               " python=3.11", " /py ")},
            {"libcuda-missing-at-build", planned(release("1.12", docker), "LD_LIBRARY_PATH=.*/driver-stub")},
            {"undeclared-inclusion", planned(release("2.16"), "--output_base=\\S+/toolchains/FINGERPRINT/")},
            {"clang-offsetof-error", planned(release("2.16", ", 'compiler': {'kind': 'clang'}"),
                                             "--host_copt=-Wno-gnu-offsetof-extensions")},
            {"glibc-gettid-clash",
             planned(situation("{'tensorflow': {'version': '1.15'}, 'backend': 'native'}",
                               "{'compilers': [{'path': '/cc', 'version': '7.5'}]}"),
                     "# Mend: .*gettid")},
            {"warning-as-error",
             [](const QString &) { return proofs().value("std-include-missing")("std-include-missing"); }},
            {"std-include-missing",
             checked("{'tensorflow': {'version': '2.9'}, 'cuda': {'version': '11.8', 'path': '/cuda'}, "
                     "'compiler': {'path': '/cc'}}",
                     "{'toolkits': null, 'compilers': [{'path': '/cc', 'version': '11.3'}]}")},
            {"cc1plus-missing", checked(named, compiler("'version': '12.2', 'compilesCxx': false"))},
            {"compiler-flag-unsupported",
             checked("{'tensorflow': {'version': '2.17'}, 'compiler': {'path': '/cc'}}",
                     compiler("'version': '9.4'"))},
            {"std-headers-not-found",
             checked(named, compiler("'version': '17.0', 'kind': 'clang', 'compilesCxx': false"))},
            {"cuda-version-misfit", checked("{'cuda': {'version': '13.0'}}")},
            {"patchelf-missing", planned(release("2.16"), "workspace.sh .*/bin/patchelf")},
            {"bdist-wheel-missing", planned(release("2.10"), "\nwheel<")},
            {"wheel-platform-mismatch",
             [](const QString &kind) {
                 return kindsOf(fitInEnvironment({.tags = {"cp310-cp310-linux_x86_64"}},
                                                 {.python = Version(3, 11)}))
                        == QStringList{kind};
             }},
            {"externally-managed-environment",
             [](const QString &) { return QFile::exists("/usr/bin/python3") && !readEnvironment("/usr"); }},
            {"venv-ensurepip-missing", planned(situation("{'tensorflow': {'version': '2.13'}}",
                                                         "{'pythons': [{'path': '/py', 'version': '3.11.2', "
                                                         "'makesVenvs': false}], 'toolkits': null}"),
                                               " python=3.11", " /py ")},
            {"libstdcxx-too-old",
             fitted("{}", "cd lib; touch libstdc++.so.6.0.30; ln -sf libstdc++.so.6.0.30 libstdc++.so.6")},
            {"glibc-too-old",
             checked(
                 "{'docker': {'baseImage': 'ubuntu:22.04'}, 'compiler': {'kind': 'gcc', 'version': '12'}}",
                 "{'glibc': '2.31'}")},
            {"cpu-instruction-unsupported", checked("{'compiler': {'cpu': ['avx512f']}}")},
            {"gpu-kernel-image-missing", checked("{'cuda': {'capabilities': '7.5'}}")},
            {"cuda-library-not-loadable",
             fitted("{'toolkits': [{'version': '11.8'}]}", "touch lib/libcudart.so.12")},
            {"cudnn-runtime-mismatch",
             fitted("{'cudnn': [{'version': '8.6.0'}]}", "touch lib/libcudnn.so.8")},
            {"libdevice-not-found", fitted("{'toolkits': [{'version': '12.1'}]}",
                                           "mkdir -p nvvm/libdevice; touch nvvm/libdevice/libdevice.10.bc")},
            {"nvidia-driver-too-old", checked("{}", "{'driver': {'version': '470.82'}}")},
            {"numpy-abi-mismatch", installed("2.16.2", "numpy<2")},
            {"protobuf-too-new", installed("2.8.0", "protobuf<3.21")},
            {"import-from-source-tree",
             [](const QString &) {
                 const Sandbox sandbox;
                 const QString python = sandbox.write("python", "#!/bin/sh\nls -A");
                 QByteArray seen;
                 verify({.python = {.argv = {python}}}, [&](const QByteArray &bytes) { seen += bytes; });
                 return seen == "containers.jsonl\nverify.py\n";
             }},
        };
    }

private slots:
    void eachKindIsPrevented_data()
    {
        QTest::addColumn<QString>("kind");
        for (const Failure &failure : table<Failure>()) {
            if (!failure.prevention.isEmpty())
                QTest::newRow(qPrintable(failure.kind)) << failure.kind;
        }
    }

    void eachKindIsPrevented()
    {
        QFETCH(const QString, kind);
        static const QMap<QString, Proof> all = proofs();
        QVERIFY(all.contains(kind));
        QVERIFY(all.value(kind)(kind));
    }
};

TFB_TEST(PreventionTest);
#include "PreventionTest.moc"

// The rehearsal through real Bazel, nvcc, conda, pip and uv.

#include "support/Builds.h"
#include "support/Parts.h"
#include "support/SmallDisk.h"

#include <csignal>
#include <unistd.h>

class RehearsalTest : public QObject
{
    Q_OBJECT

    /// Builds with a compiler that can be changed in place.
    static QString configWithCompiler(const Sandbox &sandbox, const QString &script)
    {
        const QString compiler = sandbox.write("tools/gcc", "#!/bin/sh\n" + script);
        return sandbox.writeConfig(configWithParts(
            "{'tensorflow': {'version': 'rehearsal'}, 'cuda': {'capabilities': '8.6'}, 'compiler': {'path': '"
            + compiler + "'}}"));
    }

    /// A compiler that stops at the kernel, ignoring polite signals, until the file "go" exists.
    static QString stallingConfig(const Sandbox &sandbox)
    {
        return configWithCompiler(sandbox, "case \"$*\" in *kernel.cu*) trap '' INT TERM; touch "
                                               + sandbox.path("stalled") + "; until [ -e "
                                               + sandbox.path("go")
                                               + " ]; do sleep 0.2; done;; esac\nexec gcc \"$@\"\n");
    }

    static QString wheelOf(const Answer &answer)
    {
        return answer.json().value("artifacts")[0]["path"].toString();
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PARTS();
        QVERIFY(::getuid() != 0);
        if (qEnvironmentVariableIsSet("CI"))
            QCOMPARE(QFileInfo(partPath("cuda/bin/nvcc")).ownerId(), 0U);
    }

    void thePresetGoesFromNothingToImportedWheel()
    {
        const Sandbox sandbox;
        const Answer built = sandbox.cli({"build", "preset:rehearsal", "--json"});
        VERIFY_FINE(built);
        const QString hash = built.json().value("artifacts")[0]["sha256"].toString();
        QCOMPARE(sha256OfFile(wheelOf(built)), hash);
        QTRY_COMPARE(processesMentioning(sandbox.path()), QStringList());
        QVERIFY2(!QFile::exists(QDir::homePath() + "/.conda") && !QFile::exists(QDir::homePath() + "/.cache"),
                 "The build wrote into the user's home.");

        const QJsonObject wheel = sandbox.cli({"wheel", "inspect", hash.left(8), "--json"}).json();
        QCOMPARE(wheel["name"], "tfbuilder_rehearsal");
        QCOMPARE(wheel["provenance"]["config"]["name"], "rehearsal");
        QCOMPARE(wheel["provenance"]["plan"]["provisional"], false);
        QVERIFY(wheel["provenance"]["machine"]["cpu"]["cores"].toInt() > 0);

        VERIFY_FINE(sandbox.cli({"envs", "create", "a venv"}));
        VERIFY_FINE(sandbox.cli({"envs", "create", "conda", "--conda", "--python", "3.10"},
                                {{"MAMBA_ROOT_PREFIX", sandbox.path("mamba")}}));
        QVERIFY(sandbox.shell("uv venv --python /usr/bin/python3 without-pip").succeeded());
        for (const QString &folder : QStringList{"a venv", "conda", "without-pip"}) {
            const Answer installed = sandbox.cli({"install", hash.left(8), folder, "--json"});
            VERIFY_FINE(installed);
            const Outcome imported = run({.argv = {sandbox.path(folder + "/bin/python"), "-c",
                                                   "import tfbuilder_rehearsal as r; print(r.gpu_count())"}});
            QVERIFY2(imported.succeeded(), qPrintable(imported.text()));
            QCOMPARE(installed.json().value("result"), imported.text() == "0" ? "cpuOnly" : "passed");
        }

        VERIFY_FINE(sandbox.cli({"undo", "a venv"}));
        QVERIFY(!requireEnvironment(sandbox.path("a venv")).hasRehearsal);
        VERIFY_FINE(sandbox.cli({"wheel", "rebuild", hash, "--install", "a venv"}));
        QVERIFY(requireEnvironment(sandbox.path("a venv")).hasRehearsal);
    }

    void aBuildForTheCpuAloneTouchesNoCuda()
    {
        const Sandbox sandbox;
        const QString config = sandbox.writeConfig(configWithParts(
            "{'tensorflow': {'version': 'rehearsal'}, 'cuda': {'enabled': false, 'path': null}}"));
        const Answer built = sandbox.cli({"build", config, "--json"});
        VERIFY_FINE(built);
        QCOMPARE(matchingPaths(sandbox.path(), "home/cache/work/{toolchains/*/cuda,tools/cuda*}"),
                 QStringList());
        const WheelInfo wheel = inspectWheel(wheelOf(built), sandbox.path("scratch"));
        QVERIFY(wheel.capabilities.isEmpty() && wheel.cuda.isNull());
        VERIFY_FINE(sandbox.cli({"envs", "create", "venv"}));
        VERIFY_CONTAINS(sandbox.cli({"install", wheelOf(built), "venv"}).output,
                        "works. It was built for the CPU alone.");
    }

    void aCompilerChangedInPlaceGetsNoOldObjects()
    {
        const Sandbox sandbox;
        const auto build = [&](const QString &mark) {
            const QString header = sandbox.write(
                "mark.h", "static const char mark[] __attribute__((used)) = \"" + mark + "\";\n");
            const QString config = configWithCompiler(
                sandbox, "# " + mark + "\ncase \"$*\" in *kernel*cudafe1.cpp*) set -- -include " + header
                             + " \"$@\";; esac\nexec gcc \"$@\"\n");
            const Answer answer = sandbox.cli({"build", config, "--json"});
            sandbox.shell("python3 -m zipfile -e " + wheelOf(answer) + " unpacked");
            return answer.code == 0
                       ? sandbox.shell("grep -ao 'made-by-[a-z]*' unpacked/*/libkernel.so").text()
                       : QString::fromUtf8(answer.tail());
        };
        QCOMPARE(build("made-by-old"), "made-by-old");
        QCOMPARE(build("made-by-new"), "made-by-new");
        QCOMPARE(deviceCodeIn(sandbox.path("unpacked/tfbuilder_rehearsal/libkernel.so")),
                 QStringList{"sm_86"});
    }

    void cancelLeavesNothingBehindAndTheQueueGoesOn()
    {
        const Sandbox sandbox;
        const BuildStore builds(sandbox.installation().folders);
        const QString config = stallingConfig(sandbox);
        for (int i = 0; i < 3; ++i)
            VERIFY_FINE(sandbox.cli({"build", config, "--detach"}));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(sandbox.path("stalled")), 120'000);
        QCOMPARE(mapped(builds.list().builds, &BuildRecord::state),
                 (QList{State::Queued, State::Queued, State::Running}));
        QVERIFY(!processesMentioning(sandbox.path()).filter("nvcc").isEmpty());

        for (const char *id : {"2", "3", "1"})
            QCOMPARE(sandbox.cli({"cancel", id, "--json"}).json().value("state"), "cancelled");
        QTRY_COMPARE(processesMentioning(sandbox.path()), QStringList());

        sandbox.write("go");
        VERIFY_FINE(sandbox.cli({"resume", "1", "--detach"}));
        const Answer next = sandbox.cli({"build", config, "--json"});
        VERIFY_FINE(next);
        QCOMPARE(builds.load("4").state, State::Succeeded);
        QCOMPARE(builds.load("4").resumes, "1");
        QVERIFY(builds.load("4").finished <= builds.load("5").started);
    }

    void aKilledSupervisorShowsAsInterruptedAndResumes()
    {
        const Sandbox sandbox;
        VERIFY_FINE(sandbox.cli({"build", stallingConfig(sandbox), "--detach"}));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(sandbox.path("stalled")), 120'000);
        const BuildStore builds(sandbox.installation().folders);
        const pid_t supervisor = processesOf(sandbox, "1").supervisor;
        QVERIFY(supervisor > 0);
        ::kill(supervisor, SIGKILL);
        QTRY_COMPARE_WITH_TIMEOUT(builds.load("1").state, State::Interrupted, 30'000);
        QTRY_COMPARE(processesMentioning(sandbox.path()), QStringList());

        sandbox.write("go");
        VERIFY_FINE(sandbox.cli({"resume", "1"}));
        QTRY_COMPARE(processesMentioning(sandbox.path()), QStringList());
    }

    void aDiskThatFillsUpStopsTheBuildReadyToResume()
    {
        const Sandbox sandbox;
        const SmallDisk disk(sandbox, "2500m");
        REQUIRE_DISK(disk);
        VERIFY_FINE(disk.cli({"build", stallingConfig(sandbox), "--detach"}));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(sandbox.path("stalled")), 120'000);
        const auto build = [&] { return disk.cli({"builds", "1", "--json"}); };
        QTRY_VERIFY(build().json().value("progress")["actions"]["total"].toInt() > 0);
        QVERIFY(build().json().value("progress")["memoryMiB"].toInt() > 50);

        disk.fill(0);
        disk.cli({"log", "1", "--follow"});
        QCOMPARE(build().json().value("state"), "failed");
        QCOMPARE(build().findings().value(0).kind, "disk-full");

        disk.empty();
        sandbox.write("go");
        VERIFY_FINE(disk.cli({"resume", "1"}));
    }

    void aCompilerThatCrashesOnceIsTriedAgain()
    {
        const Sandbox sandbox;
        const QString config = configWithCompiler(
            sandbox,
            "case \"$*\" in *kernel*cudafe1.cpp*) mkdir " + sandbox.path("crashed")
                + " && { gcc -wrapper sh,-c,'kill -SEGV $$' \"$@\"; exit; };; esac\nexec gcc \"$@\"\n");
        const Answer built = sandbox.cli({"build", config});
        VERIFY_FINE(built);
        VERIFY_CONTAINS(built.output, "A program crashed");
    }

    void aFailureIsExplainedByWhatTheToolPrinted()
    {
        const Sandbox sandbox;
        const QString config = sandbox.writeConfig(
            configWithParts("{'tensorflow': {'version': 'rehearsal'}, 'cuda': {'capabilities': '12.0'}}"));
        const Answer refused = sandbox.cli({"build", config, "--json"});
        QCOMPARE(refused.findings().value(0).kind, "gpu-arch-unsupported");
        QVERIFY(refused.json().value("id").isNull());

        const Finding cause = sandbox.cli({"build", config, "--force", "--json"}).findings().value(0);
        QCOMPARE(cause.kind, "gpu-arch-unsupported");
        VERIFY_CONTAINS(sandbox.cli({"log", "1"}).output.split(u'\n').value(cause.line.value_or(0) - 1),
                        "nvcc fatal");
    }

    void anOldReleasesPythonAndPackagesAreSuppliedPrivately()
    {
        const Sandbox sandbox;
        const QString config =
            sandbox.writeConfig(configWithParts("{'tensorflow': {'version': '2.3.1'}, 'python': {'version': "
                                                "'3.6'}, 'cuda': {'capabilities': '7.5'}}"));
        // Forced, because the CUDA and Bazel of that release cannot be had here.
        const Answer built = sandbox.cli({"build", config, "--rehearse", "--force", "--json"});
        QCOMPARE(built.json().value("state").toString() + built.tail(), "succeeded" + built.tail());
        const QString python =
            matchingPaths(sandbox.path(), "home/cache/work/toolchains/*/rehearsal/bin/python").value(0);
        QCOMPARE(run({.argv = {python, "-c",
                               "import sys, numpy, keras_preprocessing, wheel; print(sys.version[:3], "
                               "numpy.__version__)"}})
                     .text(),
                 "3.6 1.18.5");
    }
};

TFB_TEST(RehearsalTest);
#include "RehearsalTest.moc"

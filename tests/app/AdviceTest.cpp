#include "support/Mocks.h"

#include "app/Report.h"
#include "install/Fit.h"
#include "knowledge/Cuda.h"

#include <QRandomGenerator>

class AdviceTest : public QObject
{
    Q_OBJECT

private slots:
    void weighsTheRoutes_data()
    {
        QTest::addColumn<QString>("machine");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<bool>("fits");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("routes");
        QTest::addColumn<QString>("offer");
        QTest::addColumn<QString>("build");
        const auto gpus = [](const QString &first, const QString &more = {}) -> QString {
            return "{'gpus': [{'name': 'card', 'capability': '" + first + "'}" + more + "]}";
        };
        QTest::newRow("RTX 3090") << "{}" << "2.21" << true << "machine code for every GPU"
                                  << "official 2.21.0, source 2.21.0"
                                  << "tensorflow[and-cuda]==2.21.0" << "2.21 8.6";
        QTest::newRow("RTX 3090 and 2.15")
            << "{}" << "2.15" << true << "large kernels" << "official 2.15.1, adapt 2.15.1, source 2.15.1"
            << "tensorflow[and-cuda]==2.15.1" << "2.15 8.6";
        QTest::newRow("RTX 5090") << gpus("12.0") << "" << false << "only PTX"
                                  << "adapt 2.22.1, official 2.22.1, source 2.22.1" << "" << "2.22.1 12.0";
        QTest::newRow("RTX 5090 and 2.20") << gpus("12.0") << "2.20" << false << "no code"
                                           << "adapt 2.20.0, source 2.20.0" << "" << "2.20 12.0";
        QTest::newRow("RTX 5090 and 2.15") << gpus("12.0") << "2.15" << false << "only PTX"
                                           << "adapt 2.15.1, official 2.15.1" << "" << "2.15 compute_90";
        QTest::newRow("GTX 780") << "{'gpus': [{'capability': '3.5'}], 'driver': {'version': '470.256'}}"
                                 << "" << false << "no code for the GPU (compute"
                                 << "official 2.14.1, source 2.14.1" << "tensorflow[and-cuda]==2.14.1"
                                 << "2.14.1 3.5";
        QTest::newRow("no AVX") << "{'cpu': {'flags': ['sse4_2']}}" << "2.21" << false << "AVX"
                                << "source 2.21.0" << "" << "2.21 8.6";
        QTest::newRow("RTX 3090 and 1.15")
            << "{}" << "1.15" << false << "would not help" << "elsewhere 1.15" << "" << "1.15 compute_75";
        QTest::newRow("RTX 3090 and 2.1")
            << "{}" << "2.1" << false << "CUDA 10.1 fail" << "" << "" << "2.1 compute_75";
        QTest::newRow("GTX 1080 and 1.12") << gpus("6.1") << "1.12" << false << "no package index has"
                                           << "source 1.12.3" << "" << "1.12 6.1";
        QTest::newRow("two GPUs") << gpus("8.6", ", {'name': 'old card', 'capability': '5.2'}") << "2.20"
                                  << false << "old card"
                                  << "source 2.20.0" << "" << "2.20 5.2,8.6";
        QTest::newRow("old driver") << "{'driver': {'version': '470.82'}}" << "" << false
                                    << "driver 525.60.13 or later"
                                    << "adapt 2.14.1, official 2.14.1, source 2.14.1" << "tensorflow==2.11.1"
                                    << "2.14.1 8.6";
        QTest::newRow("no GPU") << "{'gpus': [], 'driver': null}" << "" << true << "no NVIDIA GPU"
                                << "official 2.22.1, source 2.22.1"
                                << "tensorflow==2.22.1" << "2.22.1 ";
    }

    void weighsTheRoutes()
    {
        QFETCH(const QString, machine);
        QFETCH(const QString, wanted);
        QFETCH(const QString, reason);
        const Sandbox sandbox;
        const App app(sandbox.installation());
        const Advice advice = advise(app, desktop(machine), {wanted});
        QTEST(advice.officialWheelFits, "fits");
        VERIFY_CONTAINS(advice.reasons.join(u' '), reason);
        QTEST(mapped(advice.routes,
                     [](const Route &route) -> QString {
                         return route.method + u' ' + route.version.toString();
                     })
                  .join(", "),
              "routes");
        QTEST(advice.offer.value_or(Offer()).requirement, "offer");
        QTEST(advice.config.text(key::tensorflowVersion) + u' '
                  + advice.config.texts(key::cudaCapabilities).join(u','),
              "build");
        const Findings findings = app.assess({advice.config}, desktop(machine), true).findings;
        QVERIFY2(!hasError(findings), qPrintable(findings.value(0).message.text()));
    }

    void withoutARouteItSaysWhatWouldOpenOne()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        const Advice driver =
            advise(app, desktop("{'gpus': [{'capability': '12.0'}], 'driver': {'version': '550.54'}}"), {});
        QVERIFY(driver.routes.isEmpty());
        VERIFY_CONTAINS(driver.reasons.last(), "Update the NVIDIA driver. That opens this route: Adapt");
        VERIFY_CONTAINS(advise(app, desktop(), {"2.3"}).reasons.last(), "no build here is 2.4");
    }

    void aBuildWhoseCudaFailsOnTheGpuIsRefused()
    {
        const Sandbox sandbox;
        const Findings findings =
            App(sandbox.installation())
                .assess({configOf("{'tensorflow': {'version': '1.15'}}")}, desktop(), true)
                .findings;
        QVERIFY(std::ranges::any_of(findings, [](const Finding &one) {
            return one.kind == "cuda-older-than-gpu" && one.severity == Severity::Error;
        }));
    }

    void everyQuickRouteThatIsOfferedPassesItsOwnChecks()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        QRandomGenerator random(18);
        int offered = 0;
        for (int round = 0; round < 150; ++round) {
            const auto oneOf = [&](const auto &rows) { return rows.at(random.bounded(rows.size())); };
            const Machine machine = desktop(
                "{'gpus': [{'capability': '" + oneOf(table<Architecture>()).version.toString()
                + "'}], 'driver': {'version': '" + oneOf(table<CudaRelease>()).driver.toString() + "'}}");
            const OfficialWheel release = oneOf(table<OfficialWheel>());
            for (const Route &route : ReadyRoutes(release, release.python.last(), machine).routes) {
                const Findings findings =
                    app.assess({Config::parse(route.config.value_or(QJsonObject()))}, machine, true).findings;
                QVERIFY2(!hasError(findings), qPrintable(route.text + findings.value(0).message.text()));
                QVERIFY(route.minutes.low <= route.minutes.high && route.downloadMiB > release.sizeMiB);
                ++offered;
            }
        }
        QVERIFY(offered > 20);
    }

    void aProjectChoosesTheReleaseAndPython_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("choice");
        QTest::newRow("pinned")
            << "requirements.txt"
            << "numpy\r\nTensorFlow[and-cuda]==2.15.0.post1 \\\r\n  --hash=sha256:00  # why\r\n"
            << "2.15.0 3.11";
        QTest::newRow("included")
            << "requirements.txt"
            << "-r requirements.txt\n-r base.txt\n-e .\ntensorflow-datasets==4\ntensorflow>2"
            << "2.10.1 3.10";
        QTest::newRow("markers")
            << "in.txt"
            << "tensorflow==2.21; sys_platform == 'darwin'\ntensorflow-gpu<2.2; python_version < '3.8'"
            << "2.1.4 3.7";
        QTest::newRow("standard")
            << "pyproject.toml"
            << "[project]\nrequires-python = '>=3.12,<3.13'\ndependencies = [\n 'tensorflow~=2.17.0', # x\n]"
            << "2.17.1 3.12";
        QTest::newRow("optional") << "pyproject.toml"
                                  << "[project.optional-dependencies]\ngpu = ['tensorflow<2.20']"
                                  << "2.19.1 3.11";
        QTest::newRow("Poetry") << "pyproject.toml"
                                << "[tool.poetry.dependencies]\npython = '~3.9'\ntensorflow = {version = "
                                   "'^2.13', python = '<3.12'}"
                                << "2.20.0 3.9";
        QTest::newRow("nothing fits")
            << "in.txt" << "tensorflow>=9" << "No official wheel for GPUs meets tensorflow>=9.";
    }

    void aProjectChoosesTheReleaseAndPython()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, text);
        const Sandbox sandbox;
        sandbox.write("base.txt", "tensorflow<2.11");
        const Advice advice =
            advise(App(sandbox.installation()), desktop("{'gpus': [{'capability': '7.0'}]}"),
                   {.project = ProjectNeeds::read(sandbox.write(name, text))});
        const Route best = advice.routes.value(0);
        QTEST(advice.routes.isEmpty() ? advice.reasons.join(u' ')
                                      : best.version.toString() + u' ' + best.python.toString(),
              "choice");
    }

    void aFileThatNamesNoTensorFlowIsRefused()
    {
        const Sandbox sandbox;
        VERIFY_CONTAINS(errorOf([&] { ProjectNeeds::read(sandbox.write("a.txt", "torch")); }),
                        "does not ask for TensorFlow");
        VERIFY_CONTAINS(errorOf([&] { ProjectNeeds::read(sandbox.write("a.toml", "\n[project")); }),
                        "a.toml:2: ");
    }

    void onArmItSaysWhatIsAndIsNotSupported()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        for (const char *cpu : {"{'flags': ['fp', 'asimd']}", "{'architecture': 'aarch64', 'flags': null}"}) {
            const Machine arm = desktop(QString("{'cpu': %1}").arg(cpu));
            const Advice advice = advise(app, arm);
            QCOMPARE(advice.verdict, "TF Builder knows no wheel for ARM, and cannot build one.");
            QVERIFY(!advice.offer && !advice.reasons.join(u' ').contains("AVX"));
            const Assessment assessment = app.assess({advice.config}, arm, true);
            QCOMPARE(kindsOf(assessment.findings), QStringList{"platform-unsupported"});
            QVERIFY(!compactJson(toJson(assessment.plan.steps)).contains("x86"));
            QCOMPARE(
                kindsOf(fitOnMachine({.tags = {"cp311-cp311-linux_x86_64"}, .capabilities = {"sm_86"}}, arm)),
                QStringList{"wheel-platform-mismatch"});
            QCOMPARE(kindsOf(fitOnMachine(
                         {.tags = {"cp311-cp311-manylinux2014_aarch64"}, .capabilities = {"sm_86"}}, arm)),
                     QStringList());
        }
    }

    void aMachineWithoutAvxOrAGpuGetsABuildForItsCpu()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        const Machine machine =
            desktop("{'gpus': [], 'driver': null, 'cpu': {'flags': ['sse4_1', 'sse4_2']}}");
        const Advice advice = advise(app, machine);
        QVERIFY(!advice.officialWheelFits && !advice.config.wantsCuda());
        const Assessment assessment = app.assess({advice.config}, machine, true);
        QCOMPARE(kindsOf(assessment.findings), QStringList());
        QCOMPARE(stepOf(assessment.plan, "build").argv.filter("--copt=-m"),
                 (QStringList{"--copt=-msse4.1", "--copt=-msse4.2"}));
    }

    void aReportNamesNeitherTheUserNorASecret()
    {
        const Sandbox sandbox;
        qputenv("USER", "k.someone");
        const QString log =
            sandbox.write("build.log", "Fetching https://me:hunter2@git.invalid/x\nbuild "
                                       "--remote_header=x-key=hunter2\nexport HF_TOKEN=hunter2\n"
                                       "cd /home/elsewhere/.cache/bazel/_bazel_elsewhere "
                                           + QDir::homePath()
                                           + "/tf /scratch/k.someone\n"
                                             "a.o: No space left on device\n");
        const QString report = reportOfLog(log, desktop());
        for (const char *part : {"disk-full", "## Log around line 5", "    a.o: No space left", "RTX 3090",
                                 "https://git.invalid/x", "~/tf"})
            VERIFY_CONTAINS(report, part);
        for (const QString &hidden : QStringList{"hunter2", "someone", "elsewhere", QDir::homePath()})
            QVERIFY2(!report.contains(hidden), qPrintable(report));
    }
};

TFB_TEST(AdviceTest);
#include "AdviceTest.moc"

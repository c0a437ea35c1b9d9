#include "support/Mocks.h"

#include "app/Report.h"
#include "install/Fit.h"

class AdviceTest : public QObject
{
    Q_OBJECT

private slots:
    void saysWhetherToBuild_data()
    {
        QTest::addColumn<QString>("machine");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<bool>("fits");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("offer");
        QTest::addColumn<QString>("build");
        const auto gpus = [](const QString &first, const QString &more = {}) {
            return "{'gpus': [{'name': 'card', 'capability': '" + first + "'}" + more + "]}";
        };
        QTest::newRow("RTX 3090") << "{}" << "" << true << "machine code" << "tensorflow[and-cuda]==2.21.0"
                                  << "2.21.0 8.6";
        QTest::newRow("RTX 5090") << gpus("12.0") << "2.20" << false << "only PTX" << "" << "2.20 12.0";
        QTest::newRow("GTX 780") << "{'gpus': [{'capability': '3.5'}], 'driver': {'version': '470.256'}}"
                                 << "" << false << "no code for the GPU (compute"
                                 << "tensorflow[and-cuda]==2.14.1" << "2.14.1 3.5";
        QTest::newRow("no AVX") << "{'cpu': {'flags': ['sse4_2']}}" << "" << false << "AVX" << ""
                                << "2.21.0 8.6";
        QTest::newRow("RTX 3090 and 1.15")
            << "{}" << "1.15" << false << "only PTX" << "" << "1.15 compute_75";
        QTest::newRow("two GPUs") << gpus("8.6", ", {'name': 'old card', 'capability': '5.2'}") << "2.20"
                                  << false << "old card" << "" << "2.20 5.2,8.6";
        QTest::newRow("old driver") << "{'driver': {'version': '470.82'}}" << "" << false << "driver 470.82"
                                    << "tensorflow[and-cuda]==2.14.1" << "2.14.1 8.6";
        QTest::newRow("no GPU") << "{'gpus': [], 'driver': null}" << "" << true << "no NVIDIA GPU"
                                << "tensorflow==2.21.0" << "2.21.0 ";
    }

    void saysWhetherToBuild()
    {
        QFETCH(const QString, machine);
        QFETCH(const QString, wanted);
        QFETCH(const QString, reason);
        const Sandbox sandbox;
        const App app(sandbox.installation());
        const Advice advice = app.advise(desktop(machine), wanted);
        QTEST(advice.officialWheelFits, "fits");
        VERIFY_CONTAINS(advice.reasons.join(u' '), reason);
        QTEST(advice.offer.value_or(Offer()).requirement, "offer");
        QTEST(advice.config.text(key::tensorflowVersion) + u' '
                  + advice.config.texts(key::cudaCapabilities).join(u','),
              "build");
        const Findings findings = app.assess({advice.config}, desktop(machine), true).findings;
        QVERIFY2(!hasError(findings), qPrintable(findings.value(0).message.text()));
    }

    void onArmItSaysWhatIsAndIsNotSupported()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        for (const char *cpu : {"{'flags': ['fp', 'asimd']}", "{'architecture': 'aarch64', 'flags': null}"}) {
            const Machine arm = desktop(QString("{'cpu': %1}").arg(cpu));
            const Advice advice = app.advise(arm);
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
        const Advice advice = app.advise(machine);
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

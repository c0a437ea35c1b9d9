#include "support/Test.h"

#include "app/Diagnosis.h"
#include "knowledge/Failures.h"
#include "knowledge/Profile.h"

class DiagnoseTest : public QObject
{
    Q_OBJECT

private slots:
    void aWheelThatMissesTheDriverSaysSo()
    {
        const Findings causes = diagnose(QByteArray(
            "ImportError: libcuda.so.1: cannot open shared object file: No such file or directory\n"));
        VERIFY_CONTAINS(causes.value(0).fix.value_or(Fix()).advice.text(), "install NVIDIA’s driver");
    }

    void eachSampleGetsItsKindAndLine_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<qint64>("line");
        QTest::addColumn<QString>("log");
        // These two are no errors.
        QStringList kinds{"gpu-not-visible", "harmless-messages"};
        for (const QString &row : readText(":/tests/failures/reasoned.tsv").trimmed().split(u'\n').mid(1)) {
            const QString log = row.section(u'\t', 1).replace("\\n", "\n");
            kinds << row.section(u'\t', 0, 0);
            QTest::newRow(qPrintable(kinds.last()))
                << kinds.last() << static_cast<qint64>(log.count(u'\n') + 1) << log;
        }
        for (const QString &row : readText(":/tests/failures/index.tsv").trimmed().split(u'\n').mid(1)) {
            const QStringList cells = row.split(u'\t');
            QTest::newRow(qPrintable(cells[1]))
                << cells[0] << cells[2].toLongLong() << readText(":/tests/failures/" + cells[1]);
            kinds << cells[0];
        }
        QCOMPARE(sortedUnique(kinds), sortedUnique(mapped(table<Failure>(), &Failure::kind) << "none"));
    }

    void eachSampleGetsItsKindAndLine()
    {
        QFETCH(const QString, kind);
        QFETCH(const qint64, line);
        QFETCH(const QString, log);
        const QStringList lines = log.trimmed().split(u'\n');
        const QString noise =
            readText(":/tests/failures/ok-error-in-file-names.log").section("Target ", 0, 0).repeated(20);
        // As pasted from a terminal, a CI job and `docker build`.
        for (const QString &dress : QStringList{"%1", "\x1b[31m\x1b[1m%1\x1b[0m\r",
                                                "2024-05-01T10:00:00.1234567Z %1", "#12 345.6 %1"}) {
            const QString dressed =
                noise + mapped(lines, [&](const QString &text) { return dress.arg(text); }).join(u'\n');
            const Findings findings = diagnose(dressed.toUtf8());
            if (kind == "none") {
                QCOMPARE(textsOf(filtered(findings,
                                          [](const Finding &one) { return one.severity != Severity::Note; })),
                         QStringList());
            } else {
                QCOMPARE(findings.value(0).kind, kind);
                QCOMPARE(findings.value(0).line, noise.count(u'\n') + line);
                QVERIFY(hasError(findings));
            }
        }
    }

    void anUnknownFailureShowsItsOwnErrorAndANextStep()
    {
        const Findings findings =
            diagnose("ERROR: BUILD:1:1: Executing genrule //:a failed: (Exit 1): bash failed\nreading\n"
                     "KeyError: 'a'\nKeyError: 'b'\nFAILED: Build did NOT complete successfully\n");
        QCOMPARE(kindsOf(findings), QStringList{"unknown"});
        QCOMPARE(findings.first().message.text(), "KeyError: 'a'");
        QCOMPARE(findings.first().line, 3);
        QVERIFY(findings.first().fix);
    }

    void aPairingThatTheChecksRefuseIsTheFirstSuspect()
    {
        const Sandbox sandbox;
        const auto causesIn = [&](const QString &cuda) {
            return diagnoseAnyLog(LogFile(
                sandbox.write("log", "Found CUDA " + cuda
                                         + " in:\nERROR: BUILD:1:1: Linking libtensorflow_cc.so.2.15.0 "
                                           "failed: (Exit 1)\na.o: undefined reference to `somewhere'\n")));
        };
        const Finding first = causesIn("11.4").value(0);
        QCOMPARE(first.headline(),
                 "Likely cause: TensorFlow 2.15 builds with CUDA 12.0–12.3, not with 11.4.");
        QCOMPARE(first.line, 3);
        QCOMPARE(kindsOf(causesIn("12.2")), QStringList{"symbol-undefined-at-link"});
        QCOMPARE(causesIn("12.2").constFirst().certainty, Certainty::Possible);
    }

    void aMendThatWouldHaveAppliedIsTheRemedy()
    {
        for (const Mend &mend : upstream().mends)
            VERIFY_CONTAINS(mapped(table<Failure>(), &Failure::kind), mend.kind);
        const Findings causes =
            diagnose("./tensorflow/core/kernels/gpu_prim.h(48): error: no instance of overloaded function\n");
        VERIFY_CONTAINS(causes.value(0).fix.value_or(Fix()).advice.text(),
                        "CUDA 12.8 changed the templates of CUB");
    }

    void aChangedArchiveIsNotHiddenByTheLastMirrorsAnswer()
    {
        const Findings causes = diagnose(
            "WARNING: Download from https://a.invalid/x failed: class X Checksum was 01 but wanted 02\n"
            "ERROR: Error downloading [a, b] to x: GET returned 404 Not Found\n");
        QCOMPARE(causes.value(0).kind, "download-checksum-mismatch");
        QCOMPARE(causes.value(0).line, 1);
        QVERIFY(hasError(causes));
    }

    void whatHealthyRunsPrintIsNoError()
    {
        const Findings remarks =
            diagnose("E cuda_dnn.cc:9261] Unable to register cuDNN factory\nE cuda_driver.cc:274] failed "
                     "call to cuInit: CUDA_ERROR_NO_DEVICE\n");
        QCOMPARE(kindsOf(remarks), (QStringList{"gpu-not-visible", "harmless-messages"}));
        QVERIFY(!hasError(remarks));
    }

    void compressedLogsAndThoseWithOnlyReturnsAreRead()
    {
        const Sandbox sandbox;
        sandbox.write("log", "one\ntwo\nNo space left on device\n");
        for (const char *command : {"gzip <log", "xz <log", "zip -q - log", "tar -cz log",
                                    "tr '\\n' '\\r' <log", "tr '\\n' '\\r' <log | gzip"}) {
            QVERIFY(sandbox.shell(QString(command) + " >saved").succeeded());
            const Finding cause = diagnose(LogFile(sandbox.path("saved"))).value(0);
            QVERIFY2(cause.kind == "disk-full" && cause.line == 3, command);
        }
        sandbox.shell("seq 99999 | gzip | head -c 5000 >saved");
        VERIFY_CONTAINS(errorOf([&] { LogFile(sandbox.path("saved")).size(); }), "Cannot read");
    }

    void troubleThatWasOvercomeIsNotACause()
    {
        const QString failed = readText(":/tests/failures/compiler-out-of-memory.log");
        QCOMPARE(
            kindsOf(diagnose((failed + "INFO: Build completed successfully, 7992 total actions\n").toUtf8())),
            QStringList());
    }

    void theCauseComesBeforeItsConsequence()
    {
        const Findings findings = diagnose(
            "Server terminated abruptly (error code: 14)\njava.io.IOException: No space left on device\n");
        QCOMPARE(kindsOf(findings), (QStringList{"disk-full", "bazel-server-died"}));
    }
};

TFB_TEST(DiagnoseTest);
#include "DiagnoseTest.moc"

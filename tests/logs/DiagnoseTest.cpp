#include "support/Test.h"

#include "knowledge/Failures.h"
#include "logs/Diagnose.h"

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
        QStringList kinds;
        for (const QString &row : readText(":/tests/failures/index.tsv").trimmed().split(u'\n').mid(1)) {
            const QStringList cells = row.split(u'\t');
            QTest::newRow(qPrintable(cells[1])) << cells[0] << cells[2].toLongLong();
            kinds << cells[0];
        }
        QCOMPARE(sortedUnique(kinds), sortedUnique(mapped(table<Failure>(), &Failure::kind) << "none"));
    }

    void eachSampleGetsItsKindAndLine()
    {
        QFETCH(const QString, kind);
        QFETCH(const qint64, line);
        const QStringList lines =
            readText(":/tests/failures/" + QString(QTest::currentDataTag())).trimmed().split(u'\n');
        const QString noise =
            readText(":/tests/failures/ok-error-in-file-names.log").section("Target ", 0, 0).repeated(20);
        // As pasted from a terminal, a CI job and `docker build`.
        for (const QString &dress : QStringList{"%1", "\x1b[31m\x1b[1m%1\x1b[0m\r",
                                                "2024-05-01T10:00:00.1234567Z %1", "#12 345.6 %1"}) {
            const QString log =
                noise + mapped(lines, [&](const QString &text) { return dress.arg(text); }).join(u'\n');
            const Findings findings = diagnose(log.toUtf8());
            if (kind == "none") {
                QCOMPARE(textsOf(findings), QStringList());
            } else {
                QCOMPARE(findings.value(0).kind, kind);
                QCOMPARE(findings.value(0).line, noise.count(u'\n') + line);
                QVERIFY(hasError(findings));
            }
        }
    }

    void anUnknownFailureShowsItsFirstErrorAndDoesNotGuess()
    {
        const Findings findings = diagnose(
            "ERROR: BUILD:1:1: Compiling a.cc failed: (Exit 1): gcc failed\nIn file included from a.cc:1:\n"
            "a.h:3:1: error: expected ';'\na.h:9:1: error: later\nFAILED: Build did NOT complete "
            "successfully\n");
        QCOMPARE(kindsOf(findings), QStringList{"unknown"});
        QCOMPARE(findings.first().message.text(), "a.h:3:1: error: expected ';'");
        QCOMPARE(findings.first().line, 3);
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

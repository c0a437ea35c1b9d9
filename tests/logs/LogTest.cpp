#include "support/Test.h"

#include "logs/Excerpt.h"
#include "logs/FilePlace.h"
#include "logs/Landmarks.h"
#include "logs/LogText.h"
#include "logs/Progress.h"
#include "logs/Search.h"

#include <QRandomGenerator>

class LogTest : public QObject
{
    Q_OBJECT

    static QByteArray randomLog(QRandomGenerator &random, int words)
    {
        static const QByteArrayList parts{"\n",     "\n",   "\r\n",       "error",   "Error: ",    " ", "abc",
                                          "日本語", "\xff", "\x1b[1;31m", "\x1b[0m", "[12 / 345]", "\t"};
        QByteArray text;
        for (int i = 0; i < words; ++i)
            text += random.bounded(3000) == 0 ? QByteArray(random.bounded(600'000), 'x')
                                              : parts[random.bounded(parts.size())];
        return text;
    }

    static QStringList naiveLines(const QByteArray &bytes)
    {
        static const QRegularExpression unseen("\x1b\\[[\\d;]*m|\r");
        QByteArrayList lines = bytes.split('\n');
        if (lines.last().isEmpty())
            lines.removeLast();
        return mapped(lines, [](const QByteArray &line) {
            return QString::fromUtf8(QByteArray(QString::fromLatin1(line).remove(unseen).toLatin1()));
        });
    }

private slots:
    void agreesWithANaiveReaderOnLogsWrittenInPieces()
    {
        const Sandbox sandbox;
        for (quint32 seed = 0; seed < 12; ++seed) {
            QRandomGenerator random(seed);
            const QByteArray bytes = randomLog(random, random.bounded(15'000));
            QFile file(sandbox.write(QString::number(seed)));
            QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
            LogIndex index(file.fileName());
            for (qsizetype written = 0; written < bytes.size(); index.extend())
                written +=
                    file.write(bytes.mid(written, 1 + random.bounded(random.bounded(2) == 0 ? 5 : 90'000)));

            const QStringList expected = naiveLines(bytes);
            QCOMPARE(index.lineCount(), expected.size());
            for (qsizetype line = 0; line < expected.size(); ++line) {
                QCOMPARE(index.line(line), expected[line]);
                QCOMPARE(index.lineAt(index.offsetOf(line)), line);
            }
        }
    }

    void searchAgreesWithANaiveOne()
    {
        const Sandbox sandbox;
        QRandomGenerator random(7);
        const QByteArray bytes = randomLog(random, 60'000);
        writeFile(sandbox.path("log"), bytes);
        const LogFile log(sandbox.path("log"));
        const QStringList lines = naiveLines(bytes);
        const QList<Query> queries{{"error"},
                                   {"error", false, true},
                                   {"[12 / "},
                                   {"本語"},
                                   {"^abc", true},
                                   {"abc$", true},
                                   {"^$", true},
                                   {R"(error\s+abc)", true},
                                   {R"(c[^b\x{fffd}]E)", true, true},
                                   {"c.本", true},
                                   {"q*", true},
                                   {"^", true},
                                   {"q?$", true}};
        for (const Query &query : queries) {
            const QRegularExpression naive(query.isRegex ? query.text
                                                         : QRegularExpression::escape(query.text),
                                           query.caseSensitive ? QRegularExpression::NoPatternOption
                                                               : QRegularExpression::CaseInsensitiveOption);
            QList<qint64> expected;
            for (qsizetype line = 0; line < lines.size(); ++line) {
                if (lines[line].contains(naive))
                    expected << line;
            }
            QVERIFY2(Search(query).lineNumbers(log, 0, log.size()) == expected, qPrintable(query.text));
            QCOMPARE(Search(query).count(log, 0, log.size()), expected.size());
        }
    }

    void landmarksNeverChangeWhatRandomPatternsFind()
    {
        QCOMPARE(sortedUnique(mapped(landmarksOf("(GPU|xla)[a-z/]*[.]cc:[0-9]+:7: "), sortedUnique<QString>)),
                 (QList<QStringList>{{".cc:"}, {":7: "}, {"gpu", "xla"}}));

        const Sandbox sandbox;
        QRandomGenerator random(3);
        const QStringList words{"gpu", "GPU", "xla", ".cc", "ab", "7", " ", "\t", "é"};
        const QStringList parts{"gpu",  "GPU", "(xla|ab)", "(?:gpu)?", "\\.cc",   "[.]cc", "|",  ".*",
                                "\\d+", "\\s", "\\b",      "[ax]b",    "(ab){2}", "[^g]",  "\\h"};
        QStringList lines;
        for (int line = 0; line < 12'000; ++line) {
            lines << QString(random.bounded(40), u'-');
            for (int count = line % 97 == 0 ? 14 : 0; count > 0; --count)
                lines.last() += words[random.bounded(words.size())];
        }
        const LogFile log(sandbox.write("log", lines.join(u'\n') + u'\n'));
        for (int round = 0; round < 300; ++round) {
            Query query{{}, true, round % 2 == 0};
            for (int count = 2 + random.bounded(3); count > 0; --count)
                query.text += parts[random.bounded(parts.size())];
            if (!landmarksOf(query.text).isEmpty() && errorOf([&] { Search{query}; }).isEmpty()) {
                const QRegularExpression naive((query.caseSensitive ? "" : "(?i)") + query.text);
                QVERIFY2(Search(query).count(log, 0, log.size()) == lines.filter(naive).size(),
                         qPrintable(query.text));
            }
        }
    }

    void aByteOrderMarkIsPassedOverOrNamed()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path("8"), "\xEF\xBB\xBF"
                                     "ERROR: a\r\n");
        QCOMPARE(sandbox.cli({"log", "8", "--grep", "^ERROR: a$"}).output, "ERROR: a\n");
        writeFile(sandbox.path("16"),
                  QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(u"ERROR: a"));
        VERIFY_CONTAINS(sandbox.cli({"diagnose", "16"}).errors, "Save it as UTF-8");
    }

    void noPatternCanHangTheSearch()
    {
        const Sandbox sandbox;
        const LogFile log(sandbox.write("log", QString(100'000, u'a') + "!\n"));
        QCOMPARE(Search({"^(a+)+$", true}).count(log, 0, log.size()), 0);
        VERIFY_CONTAINS(errorOf([] { Search({"(", true}); }), "cannot be used");
    }

    void aLineLooksAsATerminalWouldLeaveIt()
    {
        QCOMPARE(displayText("Receiving 10%\rReceiving 100%\r\n"), "Receiving 100%");
        QCOMPARE(
            displayText("\x1b[1A\x1b[K\x1b[32mINFO: \x1b[0m\x1b]8;;http://a\alink\x1b]8;;\x1b\\\x1b(B\x1b["),
            "INFO: link");
    }

    void aTruncatedOrReplacedFileStartsAfresh()
    {
        const Sandbox sandbox;
        LogIndex index(sandbox.write("log", QString("line\n").repeated(50'000)));
        index.extend();
        QFile::resize(sandbox.path("log"), 7);
        QCOMPARE(index.line(40'000), QString());
        index.extend();
        QCOMPARE(index.lineCount(), 2);
        sandbox.write("log", "another file altogether");
        index.extend();
        QCOMPARE(index.line(0), "another file altogether");
    }

    void aFilterShowsContextOnce()
    {
        const Sandbox sandbox;
        LogIndex index(sandbox.write("log", "l0\nl1\nl2\nl3\nl4\nl5\nl6\nl7\nl8"));
        index.extend();
        RowMap rows(1);
        rows.setLineCount(9);
        for (const int line : {0, 2, 8})
            rows.add(line);
        QCOMPARE(rows.rowCount(), 6);
        QCOMPARE(rows.lineAt(4), 7);
        QCOMPARE(rows.rowOf(5), 4);
        QCOMPARE(excerpt(index, rows, {2, 1}, {8, 1}), "2\nl3\nl7\nl");
    }

    void progressBelongsToItsStep()
    {
        const Sandbox sandbox;
        const LogFile log(
            sandbox.write("log", "[1 / 2] a\n\x1b[32m[9,871 / 17,402]\x1b[0m Compiling b\nwarning\n"));
        QCOMPARE(latestProgress(log, 0, bazelProgressPattern), (Progress{9871, 17402, "Compiling b"}));
        QCOMPARE(latestProgress(log, log.size() - 8, bazelProgressPattern), std::nullopt);
    }

    void aPlaceOpensInTheUsersCheckout()
    {
        const Sandbox sandbox;
        sandbox.write("copy/tensorflow/BUILD");
        const QString own = sandbox.write("own/tensorflow/BUILD");
        const FilePlace place =
            filePlaceIn("ERROR: /w/toolchains/ab/tensorflow-1/source/tensorflow/BUILD:5:13: no.cc:1", 0,
                        {sandbox.path("own"), sandbox.path("copy")})
                .value_or(FilePlace());
        QCOMPARE(place.path, own);
        QCOMPARE(place.line, 5);
    }
};

TFB_TEST(LogTest);
#include "LogTest.moc"

#include "support/Mocks.h"

#include "base/JsonFile.h"
#include "run/BuildLog.h"
#include "run/Sample.h"

#include <QRandomGenerator>

class ForecastTest : public QObject
{
    Q_OBJECT

    /// The second at which each action ends: a rush of links, ordinary files, then slow kernels.
    static QList<double> timetable(QRandomGenerator &random, double slowness)
    {
        QList<double> ends{0};
        for (int action = 0; action < 20'000; ++action) {
            const double compiling = action < 15'000 ? 0.5 : 1.5;
            const double usual = action < 4000 ? 0.003 : compiling;
            ends << ends.last() + usual * slowness * 2 * random.generateDouble();
        }
        return ends;
    }

    /// Returns the estimates at each tenth of the time, beside what was really left.
    static QList<std::pair<TimeLeft, qint64>> play(Forecast &forecast, const QList<double> &ends)
    {
        QList<std::pair<TimeLeft, qint64>> estimates;
        const auto whole = static_cast<qint64>(ends.last());
        for (qint64 second = 1; second <= whole + 1; ++second) {
            const auto done = static_cast<int>(std::ranges::upper_bound(ends, second) - ends.begin() - 1);
            forecast.note({second, static_cast<double>(second), done}, std::min(20'000, 9000 + done));
            if (second % (whole / 10) == 0 && estimates.size() < 9)
                estimates.append({forecast.timeLeft(), whole - second});
        }
        return estimates;
    }

private slots:
    void anEarlierBuildGivesANarrowRangeThatHoldsTheTruthAtAnySpeed()
    {
        for (quint32 seed = 0; seed < 10; ++seed) {
            QRandomGenerator random(seed);
            Forecast first({});
            play(first, timetable(random, 1));
            Forecast second({.pace = fromJson<Pace>(toJson(first.pace())), .isOfSameRelease = true});
            for (const auto &[range, truth] :
                 play(second, timetable(random, 0.3 + 3 * random.generateDouble()))) {
                QVERIFY(range.leastSeconds <= truth && truth <= range.mostSeconds);
                QVERIFY(range.mostSeconds < range.leastSeconds * 5 / 2);
            }
        }
    }

    // The shape in the tables was taken from this same build. So this shows that a real count, with its
    // stalls and leaps, is followed at any speed; it does not show how well the shape fits another build.
    void aWholeBuildsEndLiesInANarrowRange_data()
    {
        QTest::addColumn<double>("earlyCores");
        QTest::addColumn<double>("lateCores");
        QTest::newRow("two cores") << 2.0 << 2.0;
        QTest::newRow("sixteen cores") << 16.0 << 16.0;
        QTest::newRow("other work comes") << 2.0 << 1.7;
    }

    void aWholeBuildsEndLiesInANarrowRange()
    {
        QFETCH(const double, earlyCores);
        QFETCH(const double, lateCores);
        const auto isData = [](const QString &line) { return !line.isEmpty() && !line.startsWith(u'#'); };
        const QStringList rows = filtered(readText(":/tests/whole-build.tsv").split(u'\n'), isData);
        const auto cell = [](const QString &row, int column) {
            return row.section(u'\t', column, column).toInt();
        };
        const double whole = cell(rows.last(), 0);
        const auto clockAt = [&](double cpu) {
            return std::llround(std::min(cpu, whole / 2) / earlyCores
                                + std::max(0.0, cpu - whole / 2) / lateCores);
        };

        const Plan plan = planOf(situationOf(configOf("{'tensorflow': {'version': '1.11'}}")));
        Forecast forecast(
            std::ranges::find(plan.steps, "build", &Step::id)->expected.value_or(Expectation()));
        for (const QString &row : rows) {
            const double cpu = cell(row, 0);
            forecast.note({.seconds = clockAt(cpu), .cpuSeconds = cpu, .done = cell(row, 1)}, cell(row, 2));
            const TimeLeft range = forecast.timeLeft();
            const qint64 truth = clockAt(whole) - clockAt(cpu);
            if (cpu < whole / 5)
                continue;
            const QByteArray where = (row + ": " + compactJson(toJson(range))).toUtf8();
            QVERIFY2(truth <= range.mostSeconds || truth < 60, where);
            // Below two minutes the window shows no bottom.
            if (range.leastSeconds >= 120)
                QVERIFY2(range.leastSeconds <= truth && range.mostSeconds <= 2 * range.leastSeconds, where);
        }
    }

    void aFirstBuildGetsAWideRangeAndIsNotFooledByTheRush()
    {
        QRandomGenerator random(1);
        Forecast forecast({.guess = {3600, 50'400}});
        forecast.note({10, 10, 3900}, 9000);
        QCOMPARE(forecast.timeLeft().text(), "1–14 h left");
        Forecast whole({});
        for (const auto &[range, truth] : play(whole, timetable(random, 1)))
            QVERIFY(range.leastSeconds <= truth && truth <= range.mostSeconds);
    }

    void theCountIsReadHoweverBazelDrawsIt()
    {
        const Sandbox sandbox;
        BuildLog log(sandbox.path("log"), {});
        const auto after = [&](const QByteArray &bytes) {
            log.append(bytes);
            return latestProgress(LogFile(sandbox.path("log")), 0, bazelProgressPattern);
        };
        QCOMPARE(after("____[3 / 6] Compiling a.cc\n"), (Progress{3, 6, "Compiling a.cc"}));
        QCOMPARE(after("\r\r[4,611 / 6,143] 2 actions running\r\n    Compiling b.cc; 2s local ...\r\n"),
                 (Progress{4611, 6143, "Compiling b.cc; 2s local ..."}));
        QVERIFY(!readBytes(sandbox.path("log")).contains('\r'));
    }

    void theStatusSaysWhatRunsWhileTheLogIsSilent()
    {
        const BuildRecord record{
            .state = State::Running,
            .steps = {{.id = "build", .title = QString("Compile"), .state = State::Running}}};
        Sample sample{
            .actions = Progress{1, 2, "Compiling a.cc"}, .timeLeft = TimeLeft{700, 1230}, .busiest = "cicc"};
        QCOMPARE(statusText(record, sample), "Compile · 12–21 min left · Compiling a.cc");
        sample.silentSeconds = 95;
        QCOMPARE(statusText(record, sample),
                 "Compile · 12–21 min left · No output for 1:35; cicc is at work");
    }
};

TFB_TEST(ForecastTest);
#include "ForecastTest.moc"

#include "support/Test.h"

#include "knowledge/BazelVersions.h"
#include "knowledge/BuildVariables.h"
#include "knowledge/Cuda.h"
#include "knowledge/Failures.h"
#include "knowledge/OfficialWheels.h"

#include <QDirIterator>

class TablesTest : public QObject
{
    Q_OBJECT

    static QString refusalOf(const QString &text)
    {
        try {
            const QJsonArray rows = parseTable("mends", text);
            requireUnderstood("mends", rows, toJson(fromJson<QList<Mend>>(rows)));
        } catch (const std::logic_error &mistake) {
            return mistake.what();
        }
        return {};
    }

private slots:
    void everyTableIsRead()
    {
        QVERIFY(!table<Era>().isEmpty() && !table<BazelTraits>().isEmpty() && !table<CudaRelease>().isEmpty()
                && !table<Architecture>().isEmpty() && !table<Distribution>().isEmpty()
                && !table<CudaRecipe>().isEmpty() && !table<Failure>().isEmpty()
                && !table<OfficialWheel>().isEmpty() && !table<Platform>().isEmpty()
                && !table<BuildVariables>().isEmpty());
        for (const Profile &profile : profiles()) {
            for (const TraitRange &trait : profile.traits)
                VERIFY_CONTAINS(mapped(upstream().traits, &TraitRange::name), trait.name);
        }
    }

    void aMistakeInATableIsLoud()
    {
        QCOMPARE(refusalOf(R"([{"about": "a comment", "releases": "1.4..2"}])"), QString());
        VERIFY_CONTAINS(refusalOf(R"([{"id": "a"},])"), "mends.json: not a list");
        VERIFY_CONTAINS(refusalOf(R"([{"edits": [{"wholefile": true}]}])"),
                        "nothing reads the key wholefile");
        VERIFY_CONTAINS(refusalOf(R"([{"releases": "1.4-2"}])"), "1.4-2 is not a range");
    }

    void aLineOfATableIsShortOrOneText()
    {
        // moc would lose its way among so many quotes.
        static const QRegularExpression oneText(
            QString(R"re(^[ {\[]*(~\w+~: [\[{]*)*~([^~\\]|\\.)*~[,}\]]*$)re").replace(u'~', u'"'));
        for (QDirIterator files(":/data", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            for (const QString &line : readText(files.next()).split(u'\n'))
                QVERIFY2(line.size() <= 120 || line.contains(oneText), qPrintable(line));
        }
    }

    void releasesAreCompleteAndConsistent()
    {

        QVERIFY(std::ranges::is_sorted(upstream().releases, {}, &Release::minor));
        for (const Release &release : upstream().releases) {
            const QByteArray tag = release.tag.toUtf8();
            QVERIFY2(release.minor.isPrefixOf(versionIn(release.tag)) && eraOf(release).name == release.era,
                     tag);
            QVERIFY2(within(release.bazel, release.bazelRange) && within(release.cuda, release.cudaRange)
                         && within(release.cudnn, release.cudnnRange),
                     tag);
            QVERIFY2(cudaReleaseFor(release.cuda).version == release.cuda && !release.python.isEmpty(), tag);
            QVERIFY2(release.numpy.isEmpty() == eraOf(release).hermeticPython, tag);
            QVERIFY2(release.hermeticCuda.isEmpty() != (eraOf(release).cudaSearch == CudaSearch::Hermetic),
                     tag);
        }
    }

    void everyRecipeHasItsDistributions()
    {
        for (const CudaRecipe &recipe : table<CudaRecipe>()) {
            for (const QString &base : recipe.bases)
                VERIFY_CONTAINS(mapped(table<Distribution>(), &Distribution::image), base);
        }
    }

    void everyRemedyIsAValidPatch()
    {
        const Config config = configOf("{'tensorflow': {'version': '2.16'}}");
        for (const Failure &failure : table<Failure>())
            QCOMPARE(errorOf([&] { config.patched(failure.patch.value_or(QJsonObject())); }), QString());
    }

    void tagsAvoidTheTraps()
    {
        QCOMPARE(mapped(QStringList{"0.12.1", "0.12", "2.3.1", "2.10", "2.22.0", "2.22.0-rc0", "2.30"},
                        std::bind_front(&Profile::tagFor, &upstream())),
                 (QStringList{"0.12.1", "0.12.1", "v2.3.1", "v2.10.1", "v2.22.0", "v2.22.0-rc0", "v2.30.0"}));
        QCOMPARE(upstream().replacementForMissing("1.12.1"), Version(1, 12, 3));
        QCOMPARE(upstream().replacementForMissing("2.16.0"), Version(2, 16, 2));
        QCOMPARE(upstream().replacementForMissing("1.16"), Version(1, 15, 5));
        QCOMPARE(upstream().replacementForMissing("2.21.1"), std::nullopt);
    }

    void gpusAreKnownByName()
    {
        const Variables expected{{"Quadro RTX 4000", "7.5"},
                                 {"NVIDIA RTX A4000", "8.6"},
                                 {"NVIDIA RTX 4000 Ada Generation", "8.9"},
                                 {"A100-SXM4-40GB", "8.0"},
                                 {"NVIDIA A10", "8.6"},
                                 {"NVIDIA RTX A1000", "8.6"},
                                 {"Tesla V100-SXM2-16GB", "7.0"},
                                 {"Tesla K40c", "3.5"},
                                 {"GeForce GTX 780 Ti", "3.5"},
                                 {"GeForce GTX 780M", "3.0"},
                                 {"GeForce GTX 960M", "5.0"},
                                 {"GeForce GTX 960", "5.2"},
                                 {"TITAN X (Pascal)", "6.1"},
                                 {"GeForce GTX TITAN X", "5.2"},
                                 {"GeForce GTX TITAN", "3.5"},
                                 {"Quadro M2000M", "5.0"},
                                 {"Quadro M2000", "5.2"},
                                 {"Jetson Orin Nano", "8.7"},
                                 {"GeForce GT 730", ""}};
        for (auto gpu = expected.cbegin(); gpu != expected.cend(); ++gpu)
            QCOMPARE(gpu.key() + u' ' + capabilityOfGpuNamed(gpu.key()).toString(),
                     gpu.key() + u' ' + gpu.value());
    }
};

TFB_TEST(TablesTest);
#include "TablesTest.moc"

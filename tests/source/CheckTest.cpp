#include "support/Mocks.h"

#include "knowledge/Failures.h"
#include "source/Check.h"
#include "source/Remedies.h"

#include <QRandomGenerator>

class CheckTest : public QObject
{
    Q_OBJECT

    static Findings findingsOf(const Config &config, const Machine &machine)
    {
        const Situation situation = situationOf(config, machine);
        return check(situation, resolve(situation));
    }

private slots:
    // PreventionTest has the kinds that are in the catalogue of failures.
    void findsTheCauseFirst_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("machine");
        const auto row = [](const char *kind, const QString &config, const QString &machine = "{}") {
            QTest::newRow(kind) << config << machine;
        };
        row("release-not-found", "{'tensorflow': {'version': '2.16.0'}}");
        row("source-not-found", "{'tensorflow': {'path': '/no/tf'}}");
        row("file-not-found", "{'files': ['/no/cudnn.tgz']}");
        row("option-unsupported", "{'tensorflow': {'version': '2.18'}, 'cuda': {'tensorrt': true}}");
        row("program-missing", "{}", "{'programs': {'git': null}}");
        row("python-version-unsupported", "{'tensorflow': {'version': '1.15'}, 'python': {'version': '3.8'}}",
            "{'gpus': [{'capability': '6.1'}]}");
    }

    void findsTheCauseFirst()
    {
        QFETCH(const QString, config);
        QFETCH(const QString, machine);
        const Config chosen = configOf("{'tensorflow': {'version': '2.16'}}").patched(objectOf(config));
        const Finding first = findingsOf(chosen, desktop(machine)).value(0);
        QCOMPARE(first.kind, QTest::currentDataTag());
        if (const auto patch = first.fix.value_or(Fix()).patch)
            QVERIFY(!hasError(findingsOf(chosen.patched(*patch), desktop(machine))));
    }

    void aRemedyIsFittedToTheBuildThatFailed()
    {
        const Situation situation =
            situationOf(configOf("{'tensorflow': {'version': '2.16'}, 'resources': {'jobs': 7}}"));
        const Findings causes =
            tailored({findingOfKind("compiler-out-of-memory"), findingOfKind("cudnn-not-found")},
                     situation.config, resolve(situation));
        QCOMPARE(causes.first().fix.value_or(Fix()).patch, objectOf("{'resources': {'jobs': 3}}"));
        QVERIFY(!causes.last().fix.value_or(Fix()).patch);
    }

    void whatIsUnknownIsNotMissing()
    {
        const auto gpuOnly = fromJson<Machine>(objectOf("{'gpus': [{'capability': '6.1'}]}"));
        for (const Release &release : upstream().releases)
            QCOMPARE(kindsOf(findingsOf(configOf("{'tensorflow': {'version': '" + release.minor.toString()
                                                 + "'}, 'bazel': {'allowUnchecked': true}}"),
                                        gpuOnly)),
                     QStringList());
    }

    void theFixesOfAnyCombinationLeadToOneThatWorks()
    {
        QRandomGenerator random(3);
        const auto pick = [&](const QStringList &options) { return options[random.bounded(options.size())]; };
        const QStringList releases =
            mapped(upstream().releases, [](const Release &release) { return release.minor.toString(); });
        const QMap<Key, QStringList> choices{
            {key::backend, {"native", "docker"}},
            {key::bazelVersion, {"0.15.0", "3.7.2", "6.5.0"}},
            {key::compilerKind, {"gcc", "clang"}},
            {key::compilerDevice, {"nvcc", "clang"}},
            {key::cudaCapabilities, {"3.0", "6.1", "8.9", "12.0"}},
            {key::cudaCudnn, {"5", "7", "8", "9"}},
            {key::cudaVersion, {"7.5", "9.0", "10.2", "11", "11.8", "12.2", "12.7", "13.0"}},
            {key::pythonVersion, {"2.7", "3.8", "3.13"}}};
        for (int i = 0; i < 400; ++i) {
            Settings values{{key::tensorflowVersion, pick(releases)}};
            for (auto choice = choices.cbegin(); choice != choices.cend(); ++choice) {
                if (random.bounded(3) == 0)
                    values.insert(choice.key(), pick(choice.value()));
            }
            const Machine machine =
                desktop("{'gpus': [{'capability': '" + pick({"3.5", "6.1", "8.6", "12.0"}) + "'}]}");
            Config config = Config::parse(patchOf(values));
            Findings findings = findingsOf(config, machine);
            for (int fixes = 0; hasError(findings); ++fixes) {
                const QJsonObject patch = findings.first().fix.value_or(Fix()).patch.value_or(QJsonObject());
                QVERIFY2(!patch.isEmpty() && fixes < 10,
                         QJsonDocument(config.json()).toJson(QJsonDocument::Compact)
                             + findings.first().message.text().toUtf8());
                config = config.patched(patch);
                findings = findingsOf(config, machine);
            }
        }
    }
};

TFB_TEST(CheckTest);
#include "CheckTest.moc"

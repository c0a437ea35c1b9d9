#include "support/Mocks.h"

#include "plan/Check.h"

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
    void findsTheCauseFirst_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("machine");
        const auto row = [](const char *kind, const QString &config, const QString &machine = "{}") {
            QTest::newRow(kind) << config << machine;
        };
        const auto compiler = [](const QString &fields) {
            return "{'compilers': [{'path': '/cc', " + fields + "}]}";
        };
        const QString named = "{'compiler': {'path': '/cc'}}";
        row("release-not-found", "{'tensorflow': {'version': '2.16.0'}}");
        row("source-not-found", "{'tensorflow': {'path': '/no/tf'}}");
        row("file-not-found", "{'files': ['/no/cudnn.tgz']}");
        row("option-unsupported", "{'tensorflow': {'version': '2.18'}, 'cuda': {'tensorrt': true}}");
        row("program-missing", "{}", "{'programs': {'git': null}}");
        row("docker-daemon-not-running", "{'backend': 'docker'}",
            "{'docker': {'usable': false, 'problem': {'kind': 'docker-daemon-not-running'}}}");
        row("cuda-version-misfit", "{'cuda': {'version': '13.0'}}");
        row("hermetic-cuda-version-unsupported",
            "{'tensorflow': {'version': '2.18'}, 'cuda': {'version': '12.8'}}");
        row("cuda-toolkit-not-found", "{'cuda': {'path': '/cuda'}}",
            "{'toolkits': [{'path': '/cuda', 'version': '12.3'}]}");
        row("cudnn-not-found", "{'cuda': {'cudnn': '9'}}");
        row("tensorrt-not-found", "{'cuda': {'tensorrt': true}}");
        row("gpu-arch-unsupported", "{}", "{'gpus': [{'capability': '3.5'}]}");
        row("gpu-kernel-image-missing", "{'cuda': {'capabilities': '7.5'}}");
        row("nvidia-driver-too-old", "{}", "{'driver': {'version': '470.82'}}");
        row("cpu-instruction-unsupported", "{'compiler': {'cpu': ['avx512f']}}");
        row("glibc-too-old", "{'docker': {'baseImage': 'ubuntu:22.04'}}", "{'glibc': '2.31'}");
        row("host-compiler-too-new", named, compiler("'version': '14.2'"));
        row("std-include-missing",
            "{'tensorflow': {'version': '2.9'}, 'cuda': {'version': '11.8', 'path': '/cuda'}, 'compiler': "
            "{'path': '/cc'}}",
            "{'toolkits': null, 'compilers': [{'path': '/cc', 'version': '11.3'}]}");
        row("compiler-flag-unsupported", "{'tensorflow': {'version': '2.17'}, 'compiler': {'path': '/cc'}}",
            compiler("'version': '9.4'"));
        row("cc1plus-missing", named, compiler("'version': '12.2', 'compilesCxx': false"));
        row("std-headers-not-found", named,
            compiler("'version': '17.0', 'kind': 'clang', 'compilesCxx': false"));
        row("configure-answer-rejected", named);
        row("bazel-not-found", "{'bazel': {'path': '/no/bazel'}}");
        row("bazel-version-mismatch", "{'bazel': {'version': '7.4.1'}}");
        row("bazel-incompatible-workspace",
            "{'tensorflow': {'version': '1.12'}, 'bazel': {'version': '0.25.0'}}");
        row("hermetic-python-version-unsupported", "{'python': {'version': '3.13'}}");
        row("python-version-unsupported",
            "{'tensorflow': {'version': '1.15'}, 'python': {'version': '3.8'}}");
        row("compiler-out-of-memory", "{'resources': {'jobs': 16}}", "{'memoryMiB': 16000}");
        row("disk-full", "{}", "{'freeDiskMiB': 500}");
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

    void whatIsUnknownIsNotMissing()
    {
        const auto gpuOnly = fromJson<Machine>(objectOf("{'gpus': [{'capability': '6.1'}]}"));
        for (const Release &release : table<Release>())
            QCOMPARE(
                kindsOf(findingsOf(
                    configOf("{'tensorflow': {'version': '" + release.minor.toString() + "'}}"), gpuOnly)),
                QStringList());
    }

    void theFixesOfAnyCombinationLeadToOneThatWorks()
    {
        QRandomGenerator random(3);
        const auto pick = [&](const QStringList &options) { return options[random.bounded(options.size())]; };
        const QStringList releases =
            mapped(table<Release>(), [](const Release &release) { return release.minor.toString(); });
        const QMap<QString, QStringList> choices{
            {"backend", {"native", "docker"}},
            {"bazel.version", {"0.15.0", "3.7.2", "6.5.0"}},
            {"compiler.kind", {"gcc", "clang"}},
            {"compiler.device", {"nvcc", "clang"}},
            {"cuda.capabilities", {"3.0", "6.1", "8.9", "12.0"}},
            {"cuda.cudnn", {"5", "7", "8", "9"}},
            {"cuda.version", {"7.5", "9.0", "10.2", "11", "11.8", "12.2", "12.7", "13.0"}},
            {"python.version", {"2.7", "3.8", "3.13"}}};
        for (int i = 0; i < 400; ++i) {
            QMap<QString, QJsonValue> values{{"tensorflow.version", pick(releases)}};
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
                             + findings.first().message.toUtf8());
                config = config.patched(patch);
                findings = findingsOf(config, machine);
            }
        }
    }
};

TFB_TEST(CheckTest);
#include "CheckTest.moc"

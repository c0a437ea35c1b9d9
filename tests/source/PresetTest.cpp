#include "support/Mocks.h"

#include "run/PlanText.h"
#include "source/Check.h"

class PresetTest : public QObject
{
    Q_OBJECT

    /// With what only the user can give: leave to run an unchecked Bazel.
    static Situation situationFor(const QString &name, const QString &patch, const Machine &machine)
    {
        Config config = Config::read(":/presets/" + name + ".json").patched(objectOf(patch));
        if (name.startsWith("tf-0.11"))
            config = config.with(key::bazelAllowUnchecked, true);
        Situation situation = situationOf(config, machine);
        for (const QString &file : config.texts(key::files))
            situation.fileSignatures.insert(file, "1");
        return situation;
    }

    /// Without the hashes, which change whenever a script does.
    static QString wholePlan(const Plan &plan)
    {
        static const QRegularExpression hash(R"(\b[0-9a-f]{12}\b)");
        QString text = planText(plan);
        for (const QString &name :
             QStringList{"image/Dockerfile", "requirements.txt", "requirements-alone.txt"}) {
            if (plan.files.contains(name))
                text += "\n### " + name + u'\n' + plan.files.value(name);
        }
        if (plan.container)
            text += "\n### container\n" + plan.container->options.join(u' ') + u'\n';
        return text.replace(hash, "HASH");
    }

private slots:
    void eachCanStartOnTodaysDebian()
    {
        QVERIFY(!presets().isEmpty());
        for (const Config &preset :
             filtered(presets(), [](const Config &one) { return one.method() == Method::Source; })) {
            const Situation situation = situationFor(
                preset.name(), "{}",
                desktop(preset.name().startsWith("tf-") ? "{'gpus': [{'capability': '6.1'}]}" : "{}"));
            const Findings findings = check(situation, resolve(situation));
            QVERIFY2(!hasError(findings),
                     qPrintable(preset.name() + ": " + findings.value(0).message.text()));
        }
    }

    void eachReproducesItsRecipe_data()
    {
        QTest::addColumn<QString>("choices");
        QTest::addColumn<QString>("machine");
        const auto pascal = [](const QString &cuda, const QString &gcc, const QString &more) {
            return "{'gpus': [{'capability': '6.1'}], 'toolkits': [{'path': '/usr/local/cuda-" + cuda
                   + "', 'version': '" + cuda
                   + "', 'canBuild': true}],"
                     "'compilers': [{'path': '/usr/bin/gcc', 'version': '"
                   + gcc + "'}], " + more + u'}';
        };
        QTest::newRow("tf-0.11-cuda-8.0") << "{'backend': 'native', 'cuda': {'capabilities': '6.1'}, "
                                             "'files': ['/downloads/cudnn-8.0-linux-x64-v5.1.tgz']}"
                                          << pascal("8.0", "5.4.0", "'glibc': '2.23'");
        QTest::newRow("tf-1.8-cuda-9.1-debian")
            << "{'backend': 'docker', 'cuda': {'capabilities': '3.5 5.2 6.0 6.1 7.0'}}" << "{'gpus': []}";
        QTest::newRow("tf-1.13-cuda-10.0-tensorrt")
            << "{'backend': 'docker', 'cuda': {'capabilities': '7.5'}}" << "{'gpus': []}";
        QTest::newRow("tf-1.13-cuda-10.1")
            << "{'backend': 'native', 'cuda': {'capabilities': '6.1'}}"
            << pascal("10.1", "7.4.0", "'glibc': '2.27', 'cudnn': [{'path': '/usr', 'version': '7.5.0'}]");
        QTest::newRow("tf-2.3-cuda-10.2") << "{'backend': 'docker'}" << "{'gpus': [{'capability': '7.5'}]}";
        QTest::newRow("nvidia-1.15") << "{}" << "{}";
        QTest::newRow("latest") << "{}" << "{}";
        QTest::newRow("rtx-50") << "{}" << "{'gpus': [{'capability': '12.0'}]}";
        QTest::newRow("no-avx") << "{}" << "{'cpu': {'flags': ['sse4_2']}}";
    }

    // After a deliberate change: TFBUILDER_UPDATE=1 build/bin/tfbuilder-tests PresetTest, then read the
    // diff.
    void eachReproducesItsRecipe()
    {
        QFETCH(const QString, choices);
        QFETCH(const QString, machine);
        const QString name = QTest::currentDataTag();
        const Situation situation = situationFor(name, choices, desktop(machine));
        QCOMPARE(kindsOf(check(situation, resolve(situation))),
                 situation.config.has(key::wheelName) ? QStringList{"wheel-renamed"} : QStringList());

        const QString plan = wholePlan(planOf(situation));
        if (qEnvironmentVariableIsSet("TFBUILDER_UPDATE"))
            writeFile(TFBUILDER_SOURCE_DIR "/tests/data/plans/" + name + ".txt", plan.toUtf8());
        else
            QCOMPARE(plan.split(u'\n'), readText(":/tests/plans/" + name + ".txt").split(u'\n'));
    }
};

TFB_TEST(PresetTest);
#include "PresetTest.moc"

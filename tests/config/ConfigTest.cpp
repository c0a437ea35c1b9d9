#include "support/Test.h"

#include <QStringEncoder>

class ConfigTest : public QObject
{
    Q_OBJECT

private slots:
    void spellingsComeOutTheSame()
    {
        QCOMPARE(configOf("{'tensorflow': {'version': ' V2.3.1 '}, 'backend': 'Docker', 'python': "
                          "{'version': ''}, 'outputs': 'wheel, CPP',"
                          "'cuda': {'capabilities': '7.5, SM_86 9.0+PTX', 'path': null}, 'compiler': {'cpu': "
                          "['SSE4_2', 'avx']}}")
                     .json(),
                 objectOf("{'format': 1, 'tensorflow': {'version': '2.3.1'}, 'backend': 'docker', 'outputs': "
                          "['wheel', 'cpp'],"
                          "'cuda': {'capabilities': ['7.5', '8.6', 'compute_90']}, 'compiler': {'cpu': "
                          "['sse4.2', 'avx']}}"));
    }

    void mistakesAreNamed_data()
    {
        QTest::addColumn<QString>("message");
        const Variables mistakes{
            {"{'tensorflow': {'version': 2.10}}", "2.10 cannot be told from 2.1"},
            {"{'cuda': {'capabilities': [8.6]}}", "must be in quotes"},
            {"{'cuda': {'capabilites': []}}", "Did you mean “cuda.capabilities”?"},
            {"{'tensorflwo': {}}", "Did you mean “tensorflow”?"},
            {"{'jobs': 4}", "Did you mean “resources.jobs”?"},
            {"{'features': {'nccl': false}}", "Did you mean “cuda.nccl”?"},
            {"{'backend': 'podman'}", "the choices are native, docker"},
            {"{'cuda': {'capabilities': ['86']}}", "“86” is not a compute capability"},
            {"{'resources': {'jobs': 0}}", "above 0"},
            {"{'tensorflow': {'ref': '--upload-pack=x'}}", "not a possible value"},
            {"{'docker': {'baseImage': 'a\\nRUN b'}}", "one line"},
            {"{'tensorflow': {'repository': 'https://token@host/r.git'}}", "holds a login"},
            {"{'environment': {'https_proxy': 'http://me:pw@proxy'}}", "holds a login"},
            {"{'environment': {'A B': 'c'}}", "name of an environment variable"},
            {"{'tensorflow': {'version': null}}", "needs “tensorflow.version”"}};
        for (auto mistake = mistakes.cbegin(); mistake != mistakes.cend(); ++mistake)
            QTest::newRow(qPrintable(mistake.key())) << mistake.value();
    }

    void mistakesAreNamed()
    {
        QFETCH(const QString, message);
        const QJsonObject json =
            mergePatched(objectOf("{'tensorflow': {'version': '2.16'}}"), objectOf(QTest::currentDataTag()));
        VERIFY_CONTAINS(errorOf([&] { Config::parse(json); }), message);
    }

    void aFileIsReadAsEditorsSaveIt()
    {
        const Sandbox sandbox;
        const QString text = "{\r\n\"name\": \"設定\", \"tensorflow\": {\"path\": \"../tf\"}\r\n}\r\n";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            writeFile(sandbox.path("a/c.json"),
                      QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text));
            const Config config = Config::read(sandbox.path("a/c.json"));
            QCOMPARE(config.name(), "設定");
            QCOMPARE(config.text(key::tensorflowPath), sandbox.path("tf"));
        }
    }

    void theStoreLosesNothing()
    {
        const Sandbox sandbox;
        const ConfigStore store(sandbox.installation().folders);
        const Config first = configOf("{'name': '../<b>$x 日本語', 'tensorflow': {'version': '2.16'}}");
        store.add(first);
        const Config second = store.addWithFreeName(first.with(key::tensorflowVersion, "2.15"));
        QCOMPARE(second.name(), first.name() + " (2)");
        VERIFY_CONTAINS(errorOf([&] { store.add(first); }), "already exists");
        VERIFY_CONTAINS(errorOf([&] { store.rename(second.name(), first.name()); }), "already exists");
        VERIFY_CONTAINS(errorOf([&] { store.rename(second.name(), " "); }), "needs a name");

        sandbox.write("home/settings/configurations/broken.json", "{");
        QCOMPARE(store.list().configs, (QList{first, second}));
        QCOMPARE(kindsOf(store.list().problems), QStringList{"file-damaged"});

        store.rename(second.name(), "b");
        store.remove(first.name());
        QCOMPARE(store.list().configs, QList{second.with(key::name, "b")});
    }
};

TFB_TEST(ConfigTest);
#include "ConfigTest.moc"

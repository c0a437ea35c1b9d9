#include "support/Mocks.h"

class CommandLineTest : public QObject
{
    Q_OBJECT

    static QString machineFile(const Sandbox &sandbox, const QString &patch = "{}")
    {
        writeJsonFile(sandbox.path("machine.json"), toJson(desktop(patch)));
        return sandbox.path("machine.json");
    }

private slots:
    void detectPrintsAMachineThatCanBeReadBack()
    {
        const Sandbox sandbox;
        MockToolkit::nvidia("root/usr/local/cuda", Version(12, 2)).writeTo(sandbox);
        const Answer answer = sandbox.cli({"detect", "--json", "--root", "root"});
        VERIFY_FINE(answer);
        for (const char *key :
             {"gpus", "driver", "toolkits", "cudnn", "cpu", "memoryMiB", "glibc", "findings"})
            QVERIFY2(!answer.json().value(key).isNull() && answer.json().contains(key), key);
        QCOMPARE(toJson(readMachineFile(sandbox.write("m.json", answer.output))), answer.json());
        QCOMPARE(known(fromJson<Machine>(answer.json()).toolkits).value(0).version, Version(12, 2));
    }

    void configurationsGoThroughTheirWholeLife()
    {
        const Sandbox sandbox("my home 日本語");
        const Answer created = sandbox.cli({"config", "new", "--machine", machineFile(sandbox), "--json"});
        QCOMPARE(created.json().value("config"),
                 objectOf("{'format': 1, 'name': '2.22.1 for RTX 3090', 'tensorflow': {'version': '2.22.1'}, "
                          "'cuda': {'capabilities': ['8.6']}}"));
        VERIFY_FINE(sandbox.cli({"config", "rename", "2.22.1 for RTX 3090", "a"}));
        VERIFY_FINE(sandbox.cli({"config", "set", "a", "tensorflow.version", "2.10"}));
        VERIFY_FINE(sandbox.cli({"config", "copy", "a", "b"}));
        VERIFY_FINE(sandbox.cli({"config", "export", "b", "b.json"}));
        VERIFY_FINE(sandbox.cli({"config", "remove", "a"}));
        VERIFY_FINE(sandbox.cli({"config", "import", "b.json"}));
        QCOMPARE(sandbox.cli({"config", "list"}).output, "b      2.10\nb (2)  2.10\n");
    }

    void badUsageAndBadInputExitWithTwo()
    {
        const Sandbox sandbox;
        sandbox.write("broken.json", "{");
        const QList<QStringList> calls{{},
                                       {"frobnicate"},
                                       {"config"},
                                       {"check"},
                                       {"check", "broken.json"},
                                       {"check", "preset:none"},
                                       {"plan", "absent"},
                                       {"detect", "--what"},
                                       {"log", "7"},
                                       {"cancel", "../.."},
                                       {"wheel", "inspect", "broken.json"},
                                       {"log", "broken.json", "--grep", "("}};
        for (const QStringList &call : calls) {
            const Answer answer = sandbox.cli(call);
            QVERIFY2(answer.code == 2 && answer.output.isEmpty() && !answer.errors.isEmpty(),
                     qPrintable(call.join(u' ')));
        }
        QVERIFY(sandbox.cli({"check", "broken.json", "--json"}).json().contains("error"));
    }

    void planPlansWhatCheckRefuses()
    {
        const Sandbox sandbox;
        const QStringList arguments{
            sandbox.writeConfig(objectOf("{'tensorflow': {'version': '2.16'}, 'cuda': {'version': '13.0'}}")),
            "--machine", machineFile(sandbox), "--json"};
        const Answer checked = sandbox.cli(QStringList{"check"} + arguments);
        QCOMPARE(checked.code, 1);
        QCOMPARE(checked.json().value("findings")[0]["fix"]["patch"]["cuda"]["version"], "12.3");
        const Answer planned = sandbox.cli(QStringList{"plan"} + arguments);
        VERIFY_FINE(planned);
        QVERIFY(planned.json().value("provisional").toBool()
                && planned.json().value("steps")[0]["argv"].isArray());

        QCOMPARE(sandbox.cli({"build", arguments.first(), "--json"}).code, 1);
        QVERIFY(!QFile::exists(sandbox.path("home/cache")));
    }

    void aWorkFolderWithSpacesGetsOneClearSentence()
    {
        const Sandbox sandbox("my home 日本語");
        const QStringList check{"check", "preset:rehearsal", "--machine", machineFile(sandbox), "--json"};
        QCOMPARE(kindsOf(sandbox.cli(check).findings()), QStringList{"work-folder-unsafe"});
        VERIFY_FINE(sandbox.cli(check, {{"TFBUILDER_WORK_DIR", sandbox.path("plain")}}));
    }

    void savedMachinesBecomeTargets()
    {
        const Sandbox sandbox;
        VERIFY_FINE(sandbox.cli(
            {"machine", "add", "lab/1", machineFile(sandbox, "{'gpus': [{'capability': '7.0'}]}")}));
        QCOMPARE(sandbox.cli({"machine", "list"}).output, "lab/1\n");
        const QString config =
            sandbox.writeConfig(objectOf("{'tensorflow': {'version': '2.16'}, 'targets': ['lab/1']}"));
        VERIFY_CONTAINS(sandbox.cli({"plan", config, "--machine", machineFile(sandbox)}).output,
                        "TF_CUDA_COMPUTE_CAPABILITIES=sm_70\n");
    }

    void theReleaseListCanBeRefreshed()
    {
        const Sandbox sandbox;
        sandbox.shell("git init -q tf; cd tf; git commit -q --allow-empty -m 1; for tag in v2.16.1 v2.21.1 "
                      "v2.22.2 v2.23.0-rc0 v3.0.0; do git tag $tag; done");
        const Answer answer =
            sandbox.cli({"releases", "--refresh", "--repository", sandbox.path("tf"), "--json"});
        QCOMPARE(fromJson<QStringList>(answer.json().value("newer")),
                 (QStringList{"3.0.0", "2.22.2", "2.21.1"}));
    }

    void logsAreSearchedAndDiagnosed()
    {
        const Sandbox sandbox;
        sandbox.write("log", "a\nNo space left on device\nb");
        QCOMPARE(sandbox.cli({"log", "log"}).output, "a\nNo space left on device\nb");
        QCOMPARE(sandbox.cli({"log", "log", "--count"}).output, "3\n");
        QCOMPARE(sandbox.cli({"log", "log", "--grep", "^[ab]$"}).output, "a\nb\n");
        const Answer answer = sandbox.cli({"diagnose", "log", "--json"});
        QCOMPARE(answer.code, 1);
        QCOMPARE(answer.findings().value(0).line, 2);
    }
};

TFB_TEST(CommandLineTest);
#include "CommandLineTest.moc"

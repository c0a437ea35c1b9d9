// What leaves the machine.

#include "support/Builds.h"
#include "support/Mocks.h"

#include "app/Rebuild.h"
#include "secrets/Privacy.h"

#include <QRandomGenerator>

class PrivacyTest : public QObject
{
    Q_OBJECT

    static constexpr auto environment = "'environment': {'GITHUB_PAT': 'hunter2a', 'NGC_KEY': 'hunter2b', "
                                        "'db_pass': 'hunter2 c', 'PIN': '987', 'TF_SYSTEM_LIBS': 'zlib'}";

private slots:
    void noFormOfALoginIsKept()
    {
        const QStringList forms{"AWS_SECRET_ACCESS_KEY=$",
                                "export NGC_KEY=\"a $ b\"",
                                "export my_thing=$",
                                "ANYTHING='$' make",
                                R"(  "GITHUB_PAT": "$",)",
                                "build --action_env=deploy=$",
                                "build --repo_env X=$",
                                "CFLAGS=\"-O2 TOKEN=$\"",
                                "twine upload --password $ a.whl",
                                "tool --api-key '$'",
                                "docker login -p $ nvcr.io",
                                "curl -u me:$ host",
                                "curl --user 'me:$' host",
                                "curl -ume:$ host",
                                "https://conda.invalid/t/$/channel",
                                "https://bucket.invalid/a?X-Amz-Signature=$&b=1",
                                "https://blob.invalid/a?sv=1&sig=$",
                                "https://me:a/$/b@git.invalid/x",
                                "https://me:a@$@git.invalid/x",
                                "https_proxy=me:$@proxy.invalid:3128",
                                "-H 'Authorization: Bearer $'",
                                "curl -H 'X-Art-Api: $' host",
                                "mypass=$",
                                "machine host login me password $",
                                "/mnt/c/Users/$/tf",
                                "/mnt/d/Users/Ann $/tf",
                                R"(C:\Users\$\tf)",
                                "/home/$/tf"};
        QRandomGenerator random(1);
        for (const QString &form : forms) {
            const QString secret = QString::number(random.generate64(), 36);
            const QString shown = anonymous("before\n" + QString(form).replace(u'$', secret) + "\nafter");
            QVERIFY2(!shown.contains(secret) && shown.startsWith("before\n") && shown.endsWith("\nafter"),
                     qPrintable(shown));
        }
    }

    void whatADiagnosisNeedsIsKept()
    {
        for (const QString &line : QStringList{
                 "TF_CUDA_VERSION=12.2 CC=/usr/bin/gcc gcc -DNDEBUG=1 -U_FORTIFY_SOURCE -std=c++17 -c a.cc",
                 "--repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES=sm_86 --define=no_gcp_support=true",
                 "https://github.com/a/b/archive/1.tar.gz", "a.cc:12:3: error: 'x' is not a member of 'std'"})
            QCOMPARE(anonymous(line), line);
    }

    void aReportHoldsOnlyKnownVariables()
    {
        const Sandbox sandbox;
        const QString id = queueDoomedBuild(sandbox, u'{' + QString(environment) + u'}');
        sandbox.cli({"log", id, "--follow"});
        const QString report = sandbox.cli({"diagnose", id, "--report"}).output;
        for (const char *kept : {"export TF_SYSTEM_LIBS=zlib", "GITHUB_PAT", "db_pass"})
            VERIFY_CONTAINS(report, kept);
        for (const char *secret : {"hunter2", "\"987", "=987"})
            QVERIFY2(!report.contains(secret), secret);
    }

    void anExportedScriptTakesOtherVariablesFromWhoeverRunsIt()
    {
        const Sandbox sandbox;
        const Config config = configOf("{'tensorflow': {'version': '2.16'}, 'bazel': {'args': "
                                       "['--action_env=MINE=hunter2', '--repo_env', 'OURS=hunter2']}, "
                                       + QString(environment) + u'}');
        for (const ExportForm form : {ExportForm::Script, ExportForm::Dockerfile, ExportForm::Compose}) {
            const QString text = exportText(situationOf(configForExport(config, form)), form);
            QVERIFY(text.contains("NGC_KEY") && !text.contains("hunter2"));
        }
        const QString script = sandbox.write("build.sh", exportText(situationOf(config), ExportForm::Script));
        VERIFY_CONTAINS(sandbox.shell(script).text(), "GITHUB_PAT: must be set");
    }

    void anExportedRecordHoldsWhatARebuildNeedsAndNoMore()
    {
        const Config config = configOf("{'name': 'a', 'tensorflow': {'path': '/work/ann/tf', 'patches': "
                                       "'/work/ann/a.patch'}, 'targets': 'ann-laptop',"
                                       "'cuda': {'path': '/work/ann/cuda'}, 'docker': {'host': "
                                       "'ssh://ann@box'}, 'compiler': {'cpu': 'native'},"
                                       "'bazel': {'args': ['--action_env', 'DEPLOY=hunter2']}, "
                                       + QString(environment) + u'}');
        const QString commit(40, u'c');
        const Provenance record = portable({.config = config.json(),
                                            .settled = objectOf("{'cuda': {'version': '12.2'}}"),
                                            .sourceCommit = commit,
                                            .changes = SourceChanges{.origin = "https://git.invalid/tf",
                                                                     .patches = {{"source.diff", "edits"}}},
                                            .cpu = QStringList{"avx"},
                                            .plan = objectOf("{'sourceFolder': '/work/ann'}"),
                                            .machine = objectOf("{'gpus': [{'name': 'ann card'}]}")});
        const QString text = compactJson(toJson(record));
        QVERIFY2(!text.contains("ann") && !text.contains("hunter2"), qPrintable(text));
        QCOMPARE(record.withheld, (QStringList{"environment.GITHUB_PAT", "environment.NGC_KEY",
                                               "environment.PIN", "environment.db_pass", "bazel.args"}));

        const Sandbox sandbox;
        const Config rebuilt = configToRebuild(record, sandbox.installation().folders);
        QCOMPARE(readText(rebuilt.texts(key::tensorflowPatches).value(0)), "edits");
        QCOMPARE(rebuilt.with(key::tensorflowPatches, {}),
                 configOf("{'name': 'a', 'tensorflow': {'repository': 'https://git.invalid/tf', 'ref': '"
                          + commit + "', 'commit': '" + commit
                          + "'}, 'cuda': {'version': '12.2'}, 'compiler': {'cpu': 'avx'}, 'environment': "
                            "{'TF_SYSTEM_LIBS': 'zlib'}}"));
    }

    void aConfigurationIsNotExportedOverAFile()
    {
        const Sandbox sandbox;
        const QString file = sandbox.write("notes", "mine");
        QCOMPARE(sandbox.cli({"config", "export", "preset:latest", file}).code, 1);
        QCOMPARE(readText(file), "mine");
        VERIFY_FINE(sandbox.cli({"config", "export", "preset:latest", file, "--force"}));
        QCOMPARE(Config::read(file).name(), "latest");
    }
};

TFB_TEST(PrivacyTest);
#include "PrivacyTest.moc"

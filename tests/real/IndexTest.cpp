// Real pip and uv follow the user's settings, and releases come from the user's index.

#include "support/MockIndex.h"
#include "support/Parts.h"

class IndexTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    MockIndex m_public{m_sandbox, "public"};
    MockIndex m_private{m_sandbox, "private"};

    Answer cli(const QStringList &arguments, const Variables &more = {}) const
    {
        Variables settings = m_public.settings();
        settings.insert({{"HOME", m_sandbox.path()}, {"XDG_CONFIG_HOME", m_sandbox.path("settings")}});
        settings.insert(more);
        return m_sandbox.cli(arguments + QStringList{"--json"}, settings);
    }

    Answer foresee(const QString &dependency, const Variables &more) const
    {
        return cli({"install", makeWheel(m_sandbox, {.version = "2.30.0", .requirements = {dependency}}),
                    "env", "--dry-run"},
                   more);
    }

    /// The version of it that would be installed, and by which installer.
    QString choiceOf(const QString &dependency, const Variables &more = {}) const
    {
        const Answer answer = foresee(dependency, more);
        if (answer.code != 0)
            return answer.errors.right(200);
        return answer.json().value("changes")[0]["after"].toString()
               + (answer.errors.contains("/uv pip install") ? " by uv" : " by pip");
    }

    QString official(const QString &version) const
    {
        return m_sandbox.writeConfig(
            objectOf("{'method': 'official', 'tensorflow': {'version': '" + version + "'}}"));
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PARTS();
        QVERIFY(m_sandbox.shell("python3 -m venv env").succeeded());
        m_public.add({.name = "inhouse", .package = "inhouse", .version = "99"});
        m_public.add({.name = "common", .package = "common", .version = "3"});
        m_private.add({.name = "inhouse", .package = "inhouse", .version = "1"});
        m_public.add({.name = "numpy", .package = "numpy", .version = "2.4", .code = agreeableModule("2.4")},
                     "2026-01-01");
        m_public.add(
            {.name = "numpy", .package = "numpy", .version = "2.90", .code = agreeableModule("2.90")},
            "2030-01-01");
        m_public.add(
            {.name = "numpy", .package = "numpy", .version = "3.0", .code = "raise AttributeError('gone')"},
            "2031-01-01");
        m_public.add({.version = "2.98.0", .code = agreeableModule("2.98.0"), .requirements = {"numpy"}},
                     "2030-06-01");
        m_public.addFile("tensorflow", makeWheel(m_sandbox, {.version = "2.99.0"}), "data-yanked=\"broken\"");
        m_public.add({.version = "2.99.1rc0"});
    }

    void cleanup() { removeFolders({m_sandbox.path("settings"), m_sandbox.path("env/pip.conf")}); }

    void eachToolsIndexesKeepTheirMeaning()
    {
        const Variables extra{{"PIP_EXTRA_INDEX_URL", m_private.address()}};
        QCOMPARE(choiceOf("inhouse", extra), "99 by uv");
        m_sandbox.write("settings/uv/uv.toml", "index-strategy = 'first-index'");
        QCOMPARE(choiceOf("inhouse", extra), "1 by uv");
        m_sandbox.write("settings/uv/uv.toml", "[[index]]\nurl = '" + m_private.address() + u'\'');
        QCOMPARE(choiceOf("inhouse"), "1 by uv");
        QCOMPARE(choiceOf("common"), "3 by uv");
        QCOMPARE(choiceOf("inhouse", {{"PIP_EXTRA_INDEX_URL", m_public.address()}}), "1 by uv");
        m_sandbox.write("settings/uv/uv.toml", "index-url = '" + m_private.address() + u'\'');
        QCOMPARE(choiceOf("inhouse"), "1 by uv");
    }

    void uvsIndexesAreNeverPassedOver()
    {
        m_sandbox.write("settings/uv/uv.toml", "[[index]]\ndefault = true\nurl = '" + m_private.address()
                                                   + "'\n[pip]\noutput-file = '"
                                                   + m_sandbox.write("mine.txt", "mine") + u'\'');
        QCOMPARE(choiceOf("inhouse", {{"PIP_EXTRA_INDEX_URL", m_public.address()}}), "1 by uv");
        QCOMPARE(readText(m_sandbox.path("mine.txt")), "mine");
        VERIFY_CONTAINS(choiceOf("inhouse", {{"PIP_PREFER_BINARY", "1"}}), "pip cannot follow uv’s settings");

        m_sandbox.write("settings/uv/uv.toml", "[[index]]\nurl = https://me:hunter2@index.invalid");
        const Answer unreadable = foresee("inhouse", {});
        QVERIFY(unreadable.code == 1 && !(unreadable.output + unreadable.errors).contains("hunter2"));
    }

    void pipsFilesHoldForBothInstallers()
    {
        m_sandbox.write("limits.txt", "numpy<2.5");
        m_sandbox.write("env/pip.conf", "# mine\r\n[global]\r\nno_index = true\r\nfind-links =\r\n    "
                                        "~/gone\r\n; no\r\n    ~/private/inhouse\r\n"
                                        "    ~/public/numpy\r\n[install]\r\nconstraint: ~/limits.txt\r\n");
        QCOMPARE(choiceOf("inhouse"), "1 by uv");
        QCOMPARE(choiceOf("numpy"), "2.4 by uv");
        for (const Variables &beyondUv :
             {Variables{{"PIP_PREFER_BINARY", "1"}}, Variables{{"PIP_KEYRING_PROVIDER", "import"}},
              Variables{{"PIP_CONSTRAINT", m_sandbox.write("options.txt", "--pre\nnumpy<2.5")}}}) {
            QCOMPARE(choiceOf("inhouse", beyondUv), "1 by pip");
            QCOMPARE(choiceOf("numpy", beyondUv), "2.4 by pip");
        }
    }

    void onlyBinaryRunsNoPackagesCode() const
    {
        m_sandbox.write("sly-1/PKG-INFO", "Metadata-Version: 1.0\nName: sly\nVersion: 1\n");
        m_sandbox.write("sly-1/pyproject.toml",
                        "[build-system]\nrequires = []\nbuild-backend = 'sly'\nbackend-path = ['.']");
        m_sandbox.write("sly-1/sly.py", "open('" + m_sandbox.path("ran") + "', 'w')");
        QVERIFY(m_sandbox.shell("tar -czf sly-1.tar.gz sly-1").succeeded());
        m_public.addFile("sly", m_sandbox.path("sly-1.tar.gz"), {});
        QCOMPARE(foresee("sly", {{"PIP_ONLY_BINARY", ":all:"}}).code, 1);
        QVERIFY(!QFile::exists(m_sandbox.path("ran")));
        foresee("sly", {});
        QVERIFY(QFile::exists(m_sandbox.path("ran")));
    }

    void theRestReachesUvInItsOwnWords() const
    {
        m_sandbox.write(
            "env/pip.conf",
            "[global]\n  cert = ~/ca.pem\n  default-timeout: 7\nproxy = http://me:a=b@proxy.invalid\n"
            "no-index = yes\nfind-links = https://links.invalid/");
        m_sandbox.write("spy/uv", "#!/bin/sh\necho \"seen $SSL_CERT_FILE $UV_HTTP_TIMEOUT $HTTPS_PROXY "
                                  "$UV_FIND_LINKS $UV_OFFLINE.\"; echo $HTTPS_PROXY >$0.proxy; exit 1");
        const Variables spied{{"PATH", m_sandbox.path("spy") + ":/usr/bin:/bin"},
                              {"PIP_CERT", ""},
                              {"PIP_DEFAULT_TIMEOUT", ""},
                              {"REQUESTS_CA_BUNDLE", m_sandbox.path("ca.pem")}};
        const Answer answer = foresee("inhouse", spied);
        VERIFY_CONTAINS(answer.errors, "seen " + m_sandbox.path("ca.pem")
                                           + " 7 http://me:****@proxy.invalid https://links.invalid/ .");
        QCOMPARE(readBytes(m_sandbox.path("spy/uv.proxy")), "http://me:a=b@proxy.invalid\n");
        VERIFY_CONTAINS(answer.errors, " --no-index");
    }

    void anUnknownReleaseIsFetchedAndGetsTheDependenciesOfItsDay() const
    {
        QVERIFY(m_sandbox.shell("python3 -m venv fresh").succeeded());
        const Answer installed = cli(
            {"advise", "--machine", m_sandbox.write("none.json", "{\"gpus\": []}"), "--install", "fresh"});
        VERIFY_FINE(installed);
        QCOMPARE(m_sandbox.shell("fresh/bin/pip freeze").text(), "numpy==2.90\ntensorflow==2.98.0");
        QCOMPARE(cli({"wheel", "list"}).json().value("wheels")[0]["method"], "official");

        const Answer again = cli({"build", official("2.98.0")}, {{"PIP_DEFAULT_TIMEOUT", "9"}});
        VERIFY_FINE(again);
        QCOMPARE(again.json().value("artifacts").toArray().size(), 1);
        QVERIFY(!again.errors.contains("fetch-wheel"));
        QCOMPARE(cli({"build", official("2.99.0")}).findings().value(0).kind, "no-official-wheel");
    }

    void aKnownReleaseGoesBackToWhatIsKnownToWork() const
    {
        QVERIFY(m_sandbox.shell("python3 -m venv known").succeeded());
        m_public.add({.name = "wrapt", .package = "wrapt", .version = "1.16"});
        m_public.add(
            {.name = "wrapt", .package = "wrapt", .version = "99", .code = "raise AttributeError('gone')"});
        const QString wheel = makeWheel(m_sandbox, {.version = "2.21.0",
                                                    .code = "import wrapt\n" + agreeableModule("2.21.0"),
                                                    .requirements = {"numpy", "wrapt"}});
        VERIFY_FINE(cli({"install", wheel, "known"}));
        VERIFY_CONTAINS(m_sandbox.shell("known/bin/pip freeze").text(), "wrapt==1.16");
    }

    void aWheelThatIsNotWhatTheIndexSaysIsRefused() const
    {
        copyFile(makeWheel(m_sandbox, {.version = "2.97.0", .code = "other"}),
                 m_public.add({.version = "2.97.0"}));
        const Answer refused = cli({"build", official("2.97.0")});
        QCOMPARE(refused.code, 1);
        VERIFY_CONTAINS(refused.errors, "DO NOT MATCH THE HASHES");
    }

    void uvsOwnIndexSuppliesTheOfficialWheelToo() const
    {
        m_private.add({.version = "2.50.0"});
        m_sandbox.write("settings/uv/uv.toml", "[[index]]\nurl = '" + m_private.address() + u'\'');
        VERIFY_CONTAINS(cli({"build", official("latest")}).json().value("artifacts")[0]["path"].toString(),
                        "tensorflow-2.50.0");
    }
};

TFB_TEST(IndexTest);
#include "IndexTest.moc"

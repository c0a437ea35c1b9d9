// Native builds with a real keyring, git server and Bazel cache; and exported, and opened in a shell.

#include "support/Parts.h"
#include "support/Servers.h"

class SharingTest : public QObject
{
    Q_OBJECT

    Sandbox m_servers;
    std::unique_ptr<Server> m_web;
    std::unique_ptr<TestKeyring> m_keyring;

    static QString rehearsal(const Sandbox &sandbox, const QString &patch = "{}")
    {
        return sandbox.writeConfig(mergePatched(
            configWithParts("{'tensorflow': {'version': 'rehearsal'}, 'cuda': {'capabilities': '8.6'}}"),
            objectOf(patch)));
    }

    QString cached(const Sandbox &sandbox, const QString &more = {}) const
    {
        return rehearsal(sandbox,
                         "{'bazel': {'remoteCache': 'http://" + m_web->host() + "/cache'" + more + "}}");
    }

    Answer logIn(const Sandbox &sandbox, const QString &service, const QString &host) const
    {
        return sandbox.cli({"login", "add", service, host, "me", "--json"}, m_keyring->environment(),
                           plantedSecret());
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PARTS();
        m_web = startWebServer(m_servers);
        m_keyring = std::make_unique<TestKeyring>(m_servers);
    }

    void aSecondStateFolderTakesItsActionsFromTheCache()
    {
        const Sandbox first;
        const Sandbox work;
        Variables env = m_keyring->environment();
        // Nothing is downloaded, so the proxy is only named.
        env.insert({{"TFBUILDER_WORK_DIR", work.path()}, {"https_proxy", "http://" + m_web->host()}});
        VERIFY_CONTAINS(first.cli({"test-connection", cached(first)}).output, "it wants a login");
        QCOMPARE(logIn(first, "cache", m_web->host()).json().value("inKeychain"), true);
        VERIFY_FINE(logIn(first, "proxy", m_web->host()));
        VERIFY_FINE(first.cli({"test-connection", cached(first)}, env));

        VERIFY_FINE(first.cli({"build", cached(first)}, env));
        QVERIFY2(!readText(m_servers.path("nginx/requests")).contains("PUT"),
                 "It uploaded without being asked.");
        QVERIFY(work.shell("chmod -R u+w .; rm -rf ./*").succeeded());

        const QString uploading = cached(first, ", 'remoteUpload': true");
        const QString id =
            first.cli({"build", uploading, "--detach", "--json"}, env).json().value("id").toString();
        const BuildStore builds(first.installation().folders);
        for (; !isFinished(builds.load(id).state); QTest::qWait(10))
            QCOMPARE(processesWithTheSecret(), QString());
        VERIFY_CONTAINS(readText(builds.logPath(id)).right(3000), "==> Succeeded");
        QCOMPARE(filesWithTheSecret({first.path(), work.path(), m_servers.path(), QDir::homePath()}),
                 QString());

        const QString careless = first.write("careless", "#!/bin/sh\necho via $https_proxy >&2\n");
        VERIFY_CONTAINS(
            first
                .cli({"build", cached(first, ", 'args': ['--workspace_status_command=" + careless + "']")},
                     env)
                .output,
            "via http://me:[hidden]@");
        QCOMPARE(filesWithTheSecret({first.path()}), QString());
        QVERIFY(work.shell("chmod -R u+w .; rm -rf ./*").succeeded());

        // As on a server: no keychain, and the secret in the environment.
        const Sandbox second;
        const QString variable = second.cli({"login", "add", "cache", m_web->host(), "me", "--json"})
                                     .json()
                                     .value("variable")
                                     .toString();
        env = {{"TFBUILDER_WORK_DIR", work.path()}};
        VERIFY_CONTAINS(second.cli({"build", cached(second)}, env).output, variable);
        env.insert(variable, plantedSecret());
        const Answer built = second.cli({"build", cached(second), "--json"}, env);
        VERIFY_FINE(built);
        const auto hits = fromJson<CacheHits>(built.json().value("cacheHits"));
        QVERIFY2(hits.remoteCache >= 2 && hits.ranHere == 0, qPrintable(hits.summary()));
    }

    void aPrivateForkIsFetchedWithTheToken()
    {
        const Sandbox sandbox;
        // git's plain HTTP has no shallow fetch, so this one asks only for the list of references.
        QVERIFY(m_servers.shell("git init -q --bare served/fork; git -C served/fork update-server-info")
                    .succeeded());
        const QString config = rehearsal(sandbox, "{'tensorflow': {'version': '2.16', 'repository': 'http://"
                                                      + m_web->host() + "/fork'}}");
        sandbox.write("gitconfig", "[credential]\nhelper = store --file=" + sandbox.path("stored") + u'\n');
        Variables env = m_keyring->environment();
        env.insert("GIT_CONFIG_GLOBAL", sandbox.path("gitconfig"));
        VERIFY_CONTAINS(sandbox.cli({"build", config, "--force"}, env).output, "could not read Username");
        VERIFY_FINE(logIn(sandbox, "git", m_web->host()));
        VERIFY_CONTAINS(sandbox.cli({"build", config, "--force"}, env).output, "couldn't find remote ref");
        QCOMPARE(filesWithTheSecret({sandbox.path()}), QString());
    }

    void anExportedScriptBuildsAWheelThatImports()
    {
        const Sandbox sandbox;
        const Answer exported = sandbox.cli(
            {"plan", rehearsal(sandbox, "{'name': '$(touch owned) `touch owned`'}"), "--export", "sh"});
        VERIFY_FINE(exported);
        QVERIFY(!exported.output.contains(sandbox.path()) && !exported.output.contains("tfbuilder-cli"));
        sandbox.write("build.sh", exported.output);
        const Outcome built = sandbox.shell(
            "./build.sh; test ! -e owned; python3 -m venv v; v/bin/pip install --no-index dist/*.whl; "
            "v/bin/python -c 'import tfbuilder_rehearsal'");
        QVERIFY2(built.succeeded(), qPrintable(built.text().right(3000)));
        QCOMPARE(inspectWheel(matchingPaths(sandbox.path(), "dist/*").value(0), sandbox.path("scratch"))
                     .capabilities,
                 QStringList{"sm_86"});
        QTRY_COMPARE(processesMentioning(sandbox.path("tensorflow-work")), QStringList());
    }

    void severalPythonsShareTheKernelAndAShellOpensInTheWorkspace()
    {
        const Sandbox sandbox;
        const Answer built = sandbox.cli({"build", rehearsal(sandbox), "--python", "3.10,3.12", "--json"});
        VERIFY_FINE(built);
        const auto builds = fromJson<QList<BuildRecord>>(built.json().value("builds"));
        QCOMPARE(builds.size(), 2);
        QCOMPARE(Config::parse(builds.last().config).text(key::pythonVersion), "3.12");
        const CacheHits hits = builds.last().cacheHits.value_or(CacheHits());
        QVERIFY2(hits.diskCache > 0 && hits.ranHere == 0, qPrintable(hits.summary()));

        const Answer shell = sandbox.cli({"shell", builds.last().id}, {},
                                         "echo $TF_PYTHON_VERSION; ls .tf_configure.bazelrc; exit 7");
        QCOMPARE(shell.code, 7);
        QVERIFY2(shell.output == "3.12\n.tf_configure.bazelrc\n", shell.tail().constData());
    }
};

TFB_TEST(SharingTest);
#include "SharingTest.moc"

// An engine that is reached only over TCP, with a registry, a cache, and an image of the user's own.

#include "support/Engine.h"
#include "support/Parts.h"
#include "support/Servers.h"

class DockerRemoteTest : public QObject
{
    Q_OBJECT

    Sandbox m_servers;
    Sandbox m_sandbox;
    std::unique_ptr<TestEngine> m_engine;
    std::unique_ptr<TestKeyring> m_keyring;
    std::unique_ptr<Server> m_relay;
    quint16 m_port = freePort();

    void connectEngine()
    {
        m_relay = std::make_unique<Server>(
            QStringList{"socat", "-t600", QString("TCP-LISTEN:%1,bind=127.0.0.1,reuseaddr,fork").arg(m_port),
                        "UNIX-CONNECT:" + m_engine->socket()},
            m_port);
    }

    QString config(const Sandbox &sandbox, const QString &patch) const
    {
        const QJsonObject base = objectOf(
            "{'tensorflow': {'version': 'rehearsal'}, 'cuda': {'capabilities': '8.6'}, 'docker': {'image': "
            "'debians-cuda', 'network': 'host', 'host': 'tcp://"
            + m_relay->host() + "'}}");
        return sandbox.writeConfig(mergePatched(base, objectOf(patch)));
    }

    Outcome withEngine(const QString &command) const
    {
        return m_sandbox.shell("export DOCKER_HOST=" + m_engine->host()
                               + " PARTS=" + shellQuoted(partPath({})) + "; " + command);
    }

    QStringList capabilitiesOf(const QString &wheel) const
    {
        return inspectWheel(wheel, m_sandbox.path("scratch")).capabilities;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PARTS();
        m_engine = std::make_unique<TestEngine>();
        REQUIRE_ENGINE(m_engine);
        connectEngine();
        m_keyring = std::make_unique<TestKeyring>(m_servers);
        const Outcome made =
            withEngine("sh " + shellQuoted(TFBUILDER_SOURCE_DIR "/tests/real/make-debians-cuda.sh"));
        QVERIFY2(made.succeeded(), qPrintable(made.text().right(3000)));
    }

    void cleanupTestCase() { m_engine.reset(); }

    void theSliceCompilesWithDebiansLayoutThroughADroppedConnection()
    {
        const QString slice =
            config(m_sandbox, "{'tensorflow': {'version': null, 'path': '" + partPath("slice") + "'}}");
        VERIFY_CONTAINS(m_sandbox.cli({"test-connection", slice}).output, " cores, ");
        QCOMPARE(m_sandbox.cli({"plan", slice, "--json"}).json().value("choices")["cuda.path"]["value"],
                 "/usr");

        const Situation examined = examine(m_sandbox.installation(), Config::read(slice), {});
        const qint64 free = QStorageInfo(m_engine->socket()).bytesAvailable() / mebibyte;
        QVERIFY(std::abs(resolve(examined).builder.freeDiskMiB.value_or(0) - free) < free / 4);

        const QString id =
            m_sandbox.cli({"build", slice, "--detach", "--json"}).json().value("id").toString();
        const BuildStore builds(m_sandbox.installation().folders);
        const auto log = [&] { return readText(builds.logPath(id)); };
        QVERIFY2(waitForLog(m_sandbox, id, "] "), qPrintable(log().right(3000)));
        QVERIFY2(waitForLog(m_sandbox, id, "Compiling tensorflow/core/kernels"),
                 qPrintable(log().right(3000)));
        QCOMPARE(withEngine("docker inspect --format '{{range .Mounts}}{{.Type}} "
                            "{{end}}{{.HostConfig.Privileged}}' $(docker ps -q)")
                     .text(),
                 "volume false");
        m_relay.reset();
        QVERIFY(waitForLog(m_sandbox, id, "out of reach"));
        connectEngine();
        m_sandbox.cli({"log", id, "--follow"});
        VERIFY_CONTAINS(log().right(3000), "==> Succeeded");
        const QString fragile = log().section("==> Compile", 1, 1);
        QVERIFY(fragile.count("Invocation ID") <= 1);
        const QString compiling = log().section("==> Compile", -1);
        QCOMPARE(compiling.count("Invocation ID"), 1);
        QCOMPARE(compiling.count("Build completed successfully"), 1);
        QCOMPARE(capabilitiesOf(builds.load(id).artifacts.value(0).path), QStringList{"sm_86"});

        const Answer shell =
            m_sandbox.cli({"shell", id}, {}, "ls /usr/lib/nvidia-cuda-toolkit/bin/nvcc configure.py");
        VERIFY_FINE(shell);
    }

    void aSecondStateFolderTakesItsActionsFromTheCache()
    {
        const auto web = startWebServer(m_servers);
        QList<CacheHits> hits;
        const Sandbox second;
        for (const Sandbox *sandbox : {&std::as_const(m_sandbox), &second}) {
            VERIFY_FINE(sandbox->cli({"login", "add", "cache", web->host(), "me"}, m_keyring->environment(),
                                     plantedSecret()));
            const QString cached = config(*sandbox, "{'bazel': {'remoteUpload': true, 'remoteCache': 'http://"
                                                        + web->host() + "'}}");
            const Answer built = sandbox->cli({"build", cached, "--json"}, m_keyring->environment());
            VERIFY_FINE(built);
            hits << fromJson<CacheHits>(built.json().value("cacheHits"));
        }
        QVERIFY(hits.first().ranHere > 0);
        QCOMPARE(hits.last().remoteCache, hits.first().ranHere);
        const QString engine = folderOf(m_engine->socket());
        const QString volume = engine + "/data/volumes/tfbuilder-" + second.installation().folders.id();
        QCOMPARE(filesWithTheSecret({second.path(), volume + "/_data/toolchains", engine + "/data/containers",
                                     engine + "/log"}),
                 QString());
    }

    void aPrivateImageIsPulledWithThePasswordInTheKeyring()
    {
        const auto registry = startRegistry(m_servers);
        const QString image = registry->host() + "/plain";
        writeFile(m_servers.path("pusher/config.json"),
                  QJsonDocument(objectOf("{'auths': {'" + registry->host() + "': {'auth': '"
                                         + ("me:" + plantedSecret()).toUtf8().toBase64() + "'}}}"))
                      .toJson());
        QVERIFY(withEngine(
                    QString("docker tag plain-debian %1; docker --config %2 push %1; docker rmi %1; rm -r %2")
                        .arg(image, m_servers.path("pusher")))
                    .succeeded());

        // The image has no compiler, so the build ends once it has been pulled and examined.
        const Sandbox sandbox;
        const QStringList build{
            "build", config(sandbox, "{'python': {'path': '/none'}, 'docker': {'image': '" + image + "'}}")};
        VERIFY_CONTAINS(sandbox.cli(build).output, "no basic auth credentials");
        VERIFY_FINE(sandbox.cli({"login", "add", "registry", registry->host(), "me"},
                                m_keyring->environment(), plantedSecret()));
        VERIFY_CONTAINS(sandbox.cli(build, m_keyring->environment()).output, "Downloaded newer image");
        QCOMPARE(filesWithTheSecret({sandbox.path(), m_servers.path(), QDir::homePath()}), QString());
    }

    void theExportedFilesBuildTheWheel()
    {
        const QString own =
            config(m_sandbox,
                   "{'name': '$(false) # \\u0027', 'docker': {'image': null, 'baseImage': 'debians-cuda'}}");
        // Our image must have been made, for the plan to know what the base holds.
        VERIFY_FINE(m_sandbox.cli({"build", own}));
        for (const ExportForm form : {ExportForm::Script, ExportForm::Dockerfile, ExportForm::Compose})
            m_sandbox.write("exported/" + usualFileName(form),
                            m_sandbox.cli({"plan", own, "--export", nameOf(form)}).output);
        for (const char *command : {"./build.sh", "docker-compose run --rm -T build"}) {
            const Outcome built = withEngine(
                "cd exported; rm -rf dist v; mkdir dist; chown nobody dist; " + QString(command)
                + "; test -z \"$(find dist ! -user nobody)\"; python3 -m venv v; v/bin/pip install "
                  "--no-index dist/*.whl; v/bin/python -c 'import tfbuilder_rehearsal'");
            QVERIFY2(built.succeeded(), qPrintable(built.text().right(3000)));
            QCOMPARE(capabilitiesOf(matchingPaths(m_sandbox.path(), "exported/dist/*").value(0)),
                     QStringList{"sm_86"});
        }
    }
};

TFB_TEST(DockerRemoteTest);
#include "DockerRemoteTest.moc"

#include "support/Mocks.h"
#include "support/Servers.h"

#include "secrets/Credentials.h"
#include "secrets/Redactor.h"
#include "source/Check.h"
#include "source/NeededLogins.h"

class SecretsTest : public QObject
{
    Q_OBJECT

private slots:
    void aSecretIsHiddenWhereverTheStreamIsCut()
    {
        QRandomGenerator random(4);
        const QByteArrayList pieces{"abcd", "abcdef", "ab", "abc", "x", "\n", "cdab"};
        for (int round = 0; round < 2000; ++round) {
            QByteArray text;
            for (int count = random.bounded(12); count > 0; --count)
                text += pieces.at(random.bounded(pieces.size()));
            Redactor redactor({"abcd", "abcdef", "x"});
            QByteArray shown;
            for (qsizetype done = 0, size = 0; done < text.size(); done += size) {
                size = random.bounded(1, 8);
                shown += redactor.pass(text.mid(done, size));
            }
            QCOMPARE(shown + redactor.flush(),
                     text.replace("abcdef", "[]").replace("abcd", "[]").replace("[]", "[hidden]"));
        }
        QCOMPARE(Redactor({"abcd"}).pass("a whole line\n"), "a whole line\n");
    }

    void aProxysPasswordGoesToThatProxyAlone()
    {
        qputenv("https_proxy", "proxy.invalid:3128");
        qputenv("http_proxy", "http://you:typed%20in@other.invalid:3128");
        const auto restore = qScopeGuard([] { qunsetenv("https_proxy"), qunsetenv("http_proxy"); });
        const Login login = Login::parse("proxy", "http://Proxy.invalid:3128/", "me");
        const Credentials credentials({login}, {{login.secretVariable(), "a@b c"}});
        QCOMPARE(credentials.variablesFor({}).value("https_proxy"), "http://me:a%40b%20c@proxy.invalid:3128");
        QCOMPARE(credentials.variablesFor({}).value("http_proxy"), qEnvironmentVariable("http_proxy"));
        QCOMPARE(Redactor(credentials.spellings()).pass("a@b c, a%40b%20c, typed%20in, bWU6YUBiIGM=\n"),
                 "[hidden], [hidden], [hidden], [hidden]\n");
        VERIFY_CONTAINS(errorOf([&] { Credentials({login}, {}).variablesFor({}); }),
                        "TFBUILDER_PASSWORD_PROXY_PROXY_INVALID_3128");
    }

    void eachStepGetsOnlyTheLoginsOfItsHosts()
    {
        Situation situation = situationOf(configOf(
            "{'tensorflow': {'version': '2.16', 'repository': 'https://git.invalid/tf'}, 'docker': {'image': "
            "'images.invalid:5000/tf'}, 'bazel': {'remoteCache': 'grpcs://cache.invalid'}}"));
        for (const QString &service : namesOf(Service())) {
            for (const char *host :
                 {"git.invalid", "images.invalid:5000", "images.invalid", "cache.invalid", "docker.io"})
                situation.logins << Login::parse(service, host, "me");
        }
        QStringList uses;
        const Plan plan = planOf(situation);
        for (const Step &step : plan.steps)
            uses += mapped(step.logins, [&](const Login &login) {
                return step.id + u' ' + nameOf(login.service) + u' ' + login.host;
            });
        QCOMPARE(uses, (QStringList{"source git git.invalid", "image registry images.invalid:5000",
                                    "analyse cache cache.invalid", "fragile cache cache.invalid",
                                    "build cache cache.invalid"}));
        QCOMPARE(neededLogins(situation.config, situation.logins).size(), 3);
        VERIFY_CONTAINS(stepOf(plan, "build").argv,
                        "--credential_helper=cache.invalid=/tfbuilder-files/cache-login-0");

        situation.config = situation.config.with(key::tensorflowVersion, "2.3");
        VERIFY_CONTAINS(kindsOf(check(situation, resolve(situation))), "cache-login-unsupported");
    }

    void withoutAKeychainTheSecretStaysInMemory()
    {
        const Sandbox sandbox;
        const LoginStore store(sandbox.installation().folders);
        const Login login = Login::parse("cache", "cache.invalid");
        VERIFY_CONTAINS(errorOf([&] { store.save(login, "no header"); }), "whole header");
        QVERIFY(!store.save(login, "X-Key: " + plantedSecret()));
        QCOMPARE(Credentials({login}, {{login.secretVariable(), store.secretOf(login)}}).headerFor(login),
                 std::pair(QString("X-Key"), plantedSecret()));
        QCOMPARE(filesWithTheSecret({sandbox.path(), QDir::homePath()}), QString());
        VERIFY_CONTAINS(errorOf([&] { store.save(Login::parse("cache", "cache-invalid", "me"), "other"); }),
                        "punctuation");
        store.remove(login);
        QVERIFY(store.list().isEmpty() && store.secretOf(login).isEmpty());
    }

    void aSecretTypedIntoAConfigurationIsRefusedUnseen()
    {
        for (const char *part : {"'environment': {'GITHUB_TOKEN': 'hunter2'}",
                                 "'environment': {'https_proxy': 'me:hunter2@proxy.invalid:3128'}",
                                 "'bazel': {'args': ['--repo_env=MY_PASSWORD=hunter2']}",
                                 "'bazel': {'args': ['--remote_header=key=hunter2']}",
                                 "'bazel': {'remoteCache': 'https://me:hunter2!@cache.invalid'}",
                                 "'docker': {'host': 'ssh://me:hunter2@box'}"}) {
            const QString message =
                errorOf([&] { configOf("{'tensorflow': {'version': '2.16'}, " + QString(part) + u'}'); });
            QVERIFY2(message.contains("holds a login") && !message.contains("hunter2"),
                     qPrintable(part + message));
        }
        QCOMPARE(
            errorOf([] {
                configOf(
                    "{'tensorflow': {'version': '2.16', 'repository': 'git@host:me/tf'}, 'docker': {'host': "
                    "'ssh://me@box:22', 'image': 'tf:1@sha256:00'}, 'environment': "
                    "{'TOKENIZERS_PARALLELISM': '1'}}");
            }),
            QString());
    }
};

TFB_TEST(SecretsTest);
#include "SecretsTest.moc"

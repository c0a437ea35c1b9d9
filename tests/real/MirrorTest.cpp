// Real Bazel and git, behind a proxy on loopback that stands in for GitHub and the mirrors.

#include "support/Mocks.h"
#include "support/Parts.h"
#include "support/Servers.h"

#include "source/Dockerfile.h"

class MirrorTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    std::unique_ptr<Server> m_proxy;

    struct Archive
    {
        QString path; ///< at GitHub
        QString prefix;
        QString sha256;
    };

    /// A repository, and in "made/NAME" the archive that was pinned. With `level` it is packed unlike git's.
    Archive publish(const QString &name, const QString &level = {}) const
    {
        const QString commit =
            m_sandbox
                .shell(
                    QString(
                        "mkdir -p made; git init -q web/repositories/me/%1; cd web/repositories/me/%1; "
                        "echo %1 >WORKSPACE.txt; git add .; git commit -qm 1; commit=$(git rev-parse HEAD); "
                        "git archive --prefix=%1-$commit/ HEAD | gzip -n %2 >../../../../made/%1; echo "
                        "$commit")
                        .arg(name, level))
                .text()
                .trimmed();
        return {"github.com/me/" + name + "/archive/" + commit + ".tar.gz", name + u'-' + commit,
                sha256OfFile(m_sandbox.path("made/" + name))};
    }

    void serve(const QString &path, const QByteArray &bytes) const
    {
        writeFile(m_sandbox.path("web/" + path), bytes);
    }

    Answer build(const QString &name, const Archive &archive, const Variables &more = {}) const
    {
        const QString address = archive.path.contains("://") ? archive.path : "http://" + archive.path;
        m_sandbox.write(
            "tf/WORKSPACE",
            QString("load('@bazel_tools//tools/build_defs/repo:http.bzl', 'http_archive')\n"
                    "http_archive(name = '%1', urls = ['%2'], sha256 = '%3', strip_prefix = '%4', "
                    "build_file_content = 'filegroup(name = \"files\", srcs = [\"WORKSPACE.txt\"])')\n")
                .arg(name, address, archive.sha256, archive.prefix));
        const QString config =
            m_sandbox.writeConfig(configWithParts("{'tensorflow': {'path': 'tf'}, 'cuda': {'enabled': "
                                                  "false}, 'compiler': {'path': '/usr/bin/gcc'}, "
                                                  "'bazel': {'args': ['--http_timeout_scaling=0.05', '@"
                                                  + name + "//:files']}}"));
        Variables network{{"http_proxy", "http://" + m_proxy->host()},
                          {"HTTP_PROXY", "http://" + m_proxy->host()},
                          {"no_proxy", "127.0.0.1"},
                          {"NO_PROXY", "127.0.0.1"}};
        network.insert(more);
        return m_sandbox.cli({"build", config, "--json"}, network);
    }

    QString fetched(const QString &name) const
    {
        return readTextIfAny(
            matchingPaths(m_sandbox.path(),
                          "home/cache/work/toolchains/*/*/output-*/external/" + name + "/WORKSPACE.txt")
                .value(0));
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PARTS();
        writeStandInCheckout(m_sandbox, "tf");
        makeFolder(m_sandbox.path("web"));
        const quint16 port = freePort();
        m_proxy = std::make_unique<Server>(QStringList{"/usr/bin/python3",
                                                       TFBUILDER_SOURCE_DIR "/tests/real/archive_proxy.py",
                                                       QString::number(port), m_sandbox.path("web")},
                                           port);
    }

    void theLastMirrorStepsInWhenOneHostStallsAndAnotherLacksIt()
    {
        const Archive archive = publish("stalled");
        serve(archive.path + ".stall", {});
        serve("storage.googleapis.com/mirror.tensorflow.org/" + archive.path,
              readBytes(m_sandbox.path("made/stalled")));
        VERIFY_FINE(build("stalled", archive));
        QCOMPARE(fetched("stalled"), "stalled\n");
        VERIFY_CONTAINS(readText(m_sandbox.path("web/requests")), "mirror.bazel.build/" + archive.path);
    }

    void aMirrorStepsInForOtherBytes()
    {
        const Archive archive = publish("mirrored");
        serve(archive.path, "other bytes");
        serve("mirror.bazel.build/" + archive.path, readBytes(m_sandbox.path("made/mirrored")));
        const Answer built = build("mirrored", archive);
        VERIFY_FINE(built);
        QVERIFY(!built.errors.contains("from git"));
    }

    void whereNoneHasThePinnedBytesGitGivesTheCommitAndTheOthersAreNeverUsed()
    {
        for (const QString &level : QStringList{"-6", "-1"}) {
            const QString name = "changed" + level.mid(1);
            const Archive archive = publish(name, level);
            serve(archive.path, m_sandbox
                                    .shell("mkdir " + archive.prefix + "; echo planted >" + archive.prefix
                                           + "/WORKSPACE.txt; tar -cz " + archive.prefix)
                                    .output);
            const Answer built = build(name, archive);
            VERIFY_FINE(built);
            VERIFY_CONTAINS(built.errors, "from git");
            QCOMPARE(fetched(name), name + u'\n');

            // Nothing is asked again, and our change of the checksum is not taken for the user's edit.
            const Answer again = build(name, archive);
            VERIFY_FINE(again);
            QVERIFY(!again.errors.contains("from git") && !again.errors.contains("Your edits"));
        }
    }

    void aTagProvesNothing()
    {
        Archive archive = publish("tagged");
        archive.path = "github.com/me/tagged/archive/v1.tar.gz";
        serve(archive.path, "other bytes");
        const Answer built = build("tagged", archive);
        QCOMPARE(built.code, 1);
        QCOMPARE(built.findings().value(0).kind, "download-checksum-mismatch");
    }

    void bazelTrustsWhatTheSystemIsToldToTrust()
    {
        Archive archive = publish("secured");
        QVERIFY(m_sandbox
                    .shell("cd made; cp secured secured.tar.gz; openssl req -x509 -newkey rsa:2048 -nodes "
                           "-keyout key -out ../authority.pem "
                           "-subj /CN=test -addext subjectAltName=IP:127.0.0.1")
                    .succeeded());
        const quint16 port = freePort();
        const Server server({"env", "-C", m_sandbox.path("made"), "openssl", "s_server", "-quiet", "-WWW",
                             "-key", "key", "-cert", "../authority.pem", "-accept",
                             "127.0.0.1:" + QString::number(port)},
                            port);
        archive.path = "https://" + server.host() + "/secured.tar.gz";
        QCOMPARE(build("secured", archive).findings().value(0).kind, "download-certificate-rejected");
        VERIFY_FINE(build("secured", archive, {{"SSL_CERT_FILE", m_sandbox.path("authority.pem")}}));
    }

    void aptStillVerifiesASourceWhoseKeyHasExpired()
    {
        const Distribution system{.sourceWithExpiredKey = "deb file:/none ./", .keyValidOn = "2020-06-01"};
        static const QRegularExpression verifier("printf .* > /usr/local/bin/gpgv-then");
        const QString written =
            verifier.match(dockerfileFor({.bases = {"debian:9"}, .distribution = system}, {})).captured();
        QVERIFY(m_sandbox
                    .shell("set -e; " + QString(written).remove("/usr/local/bin/") + R"(; chmod +x gpgv-then
            mkdir -p -m 700 keys archive lists/partial; export GNUPGHOME=$PWD/keys; touch archive/Packages
            printf 'Date: Sat, 01 Feb 2020 00:00:00 UTC\nSHA256:\n %s 0 Packages\n' $(sha256sum <archive/Packages | cut -c-64) >release
            gpg --batch --faked-system-time 20200101T000000 --passphrase '' --quick-generate-key test ed25519 sign 1y
            gpg --batch --faked-system-time 20200201T000000 --clearsign <release >archive/InRelease
            gpg --export >key.gpg; gpgconf --kill all
            echo "deb [signed-by=$PWD/key.gpg] file:$PWD/archive ./" >sources.list)")
                    .succeeded());
        const QString update = "rm -f lists/*Release; apt-get update -o "
                               "Dir::Etc::SourceList=$PWD/sources.list -o Dir::Etc::SourceParts=/dev/null "
                               "-o Dir::State::Lists=$PWD/lists -o Dir::Cache=$PWD";
        VERIFY_CONTAINS(m_sandbox.shell(update).text(), "EXPKEYSIG");
        const QString mended = "echo \"Apt::Key::gpgvcommand \\\"$PWD/gpgv-then\\\";\" >apt.conf; export "
                               "APT_CONFIG=$PWD/apt.conf; "
                               + update;
        QVERIFY2(m_sandbox.shell(mended).succeeded(), qPrintable(m_sandbox.shell(mended).text()));
        VERIFY_CONTAINS(m_sandbox.shell("sed -i s/Sat/Sun/ archive/InRelease; " + mended).text(), "BADSIG");
    }

    void cleanupTestCase() { m_proxy.reset(); }
};

TFB_TEST(MirrorTest);
#include "MirrorTest.moc"

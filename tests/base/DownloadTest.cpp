#include "support/Test.h"

#include "base/Download.h"
#include "support/FileServer.h"
#include "support/Servers.h"

#include <QProcess>
#include <future>

class DownloadTest : public QObject
{
    Q_OBJECT

    static QByteArray content() { return QByteArray("0123456789").repeated(30'000); }

    static void publish(FileServer &server, const QByteArray &target)
    {
        server.files.insert(target, content());
        server.files.insert(target + ".sha256",
                            QCryptographicHash::hash(content(), QCryptographicHash::Sha256).toHex()
                                + "  bazel\n");
    }

    /// Why it failed. On another thread, since the server answers on this one.
    static QString failureOf(const Download &request)
    {
        std::future<QString> failure =
            std::async(std::launch::async, [&] { return errorOf([&] { download(request); }); });
        std::ignore = QTest::qWaitFor(
            [&] { return failure.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }, 60'000);
        return failure.get();
    }

    static QByteArray downloadedWith(const QStringList &variables, const QString &url)
    {
        const Sandbox sandbox;
        QProcess client;
        client.start(
            "env", QStringList{"-i"} + variables
                       + QStringList{sandbox.installation().program, "download", url, sandbox.path("bazel")});
        std::ignore = QTest::qWaitFor([&] { return client.state() == QProcess::NotRunning; }, 60'000);
        return client.exitCode() == 0 ? readBytes(sandbox.path("bazel")) : client.readAllStandardError();
    }

private slots:
    void goesOnWhereItWasCutOff_data()
    {
        QTest::addColumn<bool>("honoursRanges");
        QTest::newRow("with ranges") << true;
        QTest::newRow("without") << false;
    }

    void goesOnWhereItWasCutOff()
    {
        QFETCH(const bool, honoursRanges);
        const Sandbox sandbox;
        FileServer server;
        publish(server, "/bazel");
        qint64 reported = 0;
        const Download request{QUrl(server.address() + "/bazel"), sandbox.path("bazel"), false,
                               [&](qint64 received, qint64) { reported = received; }};

        server.cutAfter = 100'000;
        VERIFY_CONTAINS(failureOf(request), "Cannot download");
        QVERIFY(!QFile::exists(request.file));

        const qint64 kept = QFileInfo(request.file + ".part").size();
        QVERIFY(kept > 0);
        server.cutAfter = -1;
        server.honoursRanges = honoursRanges;
        QCOMPARE(failureOf(request), QString());
        VERIFY_CONTAINS(server.requests.join(), "bytes=" + QByteArray::number(kept) + '-');
        QCOMPARE(readText(request.file).toUtf8(), content());
        QCOMPARE(reported, content().size());
    }

    void aWrongFileIsNotKept()
    {
        const Sandbox sandbox;
        FileServer server;
        publish(server, "/bazel");
        server.files["/bazel"][5] = 'x';
        VERIFY_CONTAINS(failureOf({QUrl(server.address() + "/bazel"), sandbox.path("bazel")}), "checksum");
        QCOMPARE(matchingPaths(sandbox.path(), "*"), QStringList());
    }

    void theChecksumIsRequiredUnlessWaived()
    {
        const Sandbox sandbox;
        FileServer server;
        server.files.insert("/old", content());
        VERIFY_CONTAINS(failureOf({QUrl(server.address() + "/old"), sandbox.path("old")}), "old.sha256");
        QCOMPARE(failureOf({QUrl(server.address() + "/old"), sandbox.path("old"), true}), QString());
        QCOMPARE(QFileInfo(sandbox.path("old")).size(), content().size());
    }

    void goesThroughTheProxyHoweverItIsNamed()
    {
        FileServer origin; // NOLINT(misc-const-correctness): it records requests
        FileServer proxy;
        const QString url = origin.address() + "/bazel";
        publish(proxy, url.toUtf8());
        for (const QString &variable :
             QStringList{"http_proxy=" + proxy.address(), "all_proxy=" + proxy.address(),
                         "http_proxy=" + proxy.address().remove("http://")})
            QCOMPARE(downloadedWith({variable}, url), content());
        QCOMPARE(origin.requests, QByteArrayList());
    }

    void aSocksProxyIsGivenTheHostsName()
    {
        FileServer origin;
        publish(origin, "/bazel");
        const quint16 port = freePort();
        const Server proxy({"microsocks", "-i", "127.0.0.1", "-p", QString::number(port)}, port);
        const QString url = origin.address().replace("127.0.0.1", "localhost") + "/bazel";
        VERIFY_CONTAINS(downloadedWith({"all_proxy=socks5h://127.0.0.1:" + QString::number(freePort())}, url),
                        "Cannot download");
        QCOMPARE(downloadedWith({"all_proxy=socks5h://" + proxy.host()}, url), content());
    }

    void trustsTheCertificatesThatTheEnvironmentNames()
    {
        const Sandbox sandbox;
        sandbox.write("bazel", "program");
        QVERIFY(sandbox
                    .shell("sha256sum bazel >bazel.sha256; openssl req -x509 -newkey rsa:2048 -nodes -keyout "
                           "key -out certificate -subj /CN=test -addext subjectAltName=IP:127.0.0.1")
                    .succeeded());
        const quint16 port = freePort();
        const Server server({"env", "-C", sandbox.path(), "openssl", "s_server", "-quiet", "-WWW", "-key",
                             "key", "-cert", "certificate", "-accept", "127.0.0.1:" + QString::number(port)},
                            port);
        const QString url = "https://" + server.host() + "/bazel";
        VERIFY_CONTAINS(downloadedWith({}, url), "certificate");
        QCOMPARE(downloadedWith({"SSL_CERT_FILE=" + sandbox.path("certificate")}, url), "program");
    }
};

TFB_TEST(DownloadTest);
#include "DownloadTest.moc"

#include "support/Test.h"

#include "base/Download.h"
#include "support/FileServer.h"

#include <QProcess>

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
        VERIFY_CONTAINS(errorOf([&] { download(request); }), "Cannot download");
        QVERIFY(!QFile::exists(request.file));

        const qint64 kept = QFileInfo(request.file + ".part").size();
        QVERIFY(kept > 0);
        server.cutAfter = -1;
        server.honoursRanges = honoursRanges;
        download(request);
        VERIFY_CONTAINS(server.requests.constLast(), "bytes=" + QByteArray::number(kept) + '-');
        QCOMPARE(readText(request.file).toUtf8(), content());
        QCOMPARE(reported, content().size());
    }

    void aWrongFileIsNotKept()
    {
        const Sandbox sandbox;
        FileServer server;
        publish(server, "/bazel");
        server.files["/bazel"][5] = 'x';
        VERIFY_CONTAINS(
            errorOf([&] { download({QUrl(server.address() + "/bazel"), sandbox.path("bazel")}); }),
            "checksum");
        QCOMPARE(matchingPaths(sandbox.path(), "*"), QStringList());
    }

    void theChecksumIsRequiredUnlessWaived()
    {
        const Sandbox sandbox;
        FileServer server;
        server.files.insert("/old", content());
        VERIFY_CONTAINS(errorOf([&] { download({QUrl(server.address() + "/old"), sandbox.path("old")}); }),
                        "old.sha256");
        download({QUrl(server.address() + "/old"), sandbox.path("old"), true});
        QCOMPARE(QFileInfo(sandbox.path("old")).size(), content().size());
    }

    void goesThroughTheProxy()
    {
        const Sandbox sandbox;
        FileServer origin; // NOLINT(misc-const-correctness): it records requests
        FileServer proxy;
        // Another name for loopback, since Qt never sends 127.0.0.1 or localhost through a proxy.
        const QString url = origin.address().replace("127.0.0.1", "origin.localhost") + "/bazel";
        publish(proxy, QUrl(url).toEncoded());
        QProcess client;
        client.start("env", {"http_proxy=" + proxy.address(), "no_proxy=", sandbox.installation().program,
                             "download", url, sandbox.path("bazel")});
        QTRY_COMPARE(client.state(), QProcess::NotRunning);
        QCOMPARE(readTextIfAny(sandbox.path("bazel")).toUtf8(), content());
        QCOMPARE(origin.requests, QByteArrayList());
    }
};

TFB_TEST(DownloadTest);
#include "DownloadTest.moc"

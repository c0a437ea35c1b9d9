// A real D-Bus of the test's own, on which it plays logind and the notification service.

#include "support/Builds.h"
#include "support/Mocks.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusUnixFileDescriptor>
#include <QDBusVirtualObject>

#include <fcntl.h>
#include <unistd.h>

class DesktopTest : public QObject
{
    Q_OBJECT

    struct Services : QDBusVirtualObject
    {
        QString introspect(const QString &) const override { return {}; }

        bool handleMessage(const QDBusMessage &message, const QDBusConnection &bus) override
        {
            calls.insert(message.member(), message.arguments());
            if (message.member() != "Inhibit")
                return bus.send(message.createReply(1U));
            std::array<int, 2> ends{};
            if (::pipe2(ends.data(), O_NONBLOCK | O_CLOEXEC) != 0)
                return false;
            inhibitor = ends[0];
            QDBusUnixFileDescriptor given;
            given.giveFileDescriptor(ends[1]);
            return bus.send(message.createReply(QVariant::fromValue(given)));
        }

        bool isInhibited() const
        {
            char nothing = 0;
            return inhibitor >= 0 && ::read(inhibitor, &nothing, 1) < 0;
        }

        QMap<QString, QVariantList> calls;
        int inhibitor = -1;
    };

private slots:
    void aRunningBuildKeepsTheMachineAwakeAndItsEndIsAnnounced()
    {
        const Sandbox sandbox;
        const QString address = "unix:path=" + sandbox.path("bus");
        sandbox.write("bus.conf",
                      "<busconfig><listen>" + address
                          + "</listen><policy context='default'><allow own='*'/>"
                            "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
        QProcess daemon;
        daemon.start("dbus-daemon", {"--config-file=" + sandbox.path("bus.conf"), "--print-address"});
        QVERIFY(daemon.waitForReadyRead());
        const auto stop = qScopeGuard([&] {
            QDBusConnection::disconnectFromBus("desktop");
            daemon.terminate();
            daemon.waitForFinished();
        });
        Services services;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(bus.registerVirtualObject("/org/freedesktop", &services, QDBusConnection::SubPath));
        QVERIFY(bus.registerService("org.freedesktop.login1")
                && bus.registerService("org.freedesktop.Notifications"));

        // The first step fetches the source, and this git lets it fail when the test says so.
        sandbox.write("bin/git",
                      "#!/bin/sh\nuntil [ -e " + sandbox.path("go") + " ]; do sleep 0.05; done\nexit 1\n");
        const QString id =
            queueDoomedBuild(sandbox, "{'name': '<b>', 'tensorflow': {'path': null, 'version': '2.16'}}",
                             {{"DBUS_SESSION_BUS_ADDRESS", address},
                              {"DBUS_SYSTEM_BUS_ADDRESS", address},
                              {"PATH", sandbox.path("bin:/usr/bin:/bin")}});
        QTRY_VERIFY_WITH_TIMEOUT(services.isInhibited(), 30'000);
        QCOMPARE(services.calls.value("Inhibit").value(0), "sleep");

        const BuildStore builds(sandbox.installation().folders);
        builds.requestPause(id, true);
        QTRY_VERIFY(!services.isInhibited());
        builds.requestPause(id, false);
        QTRY_VERIFY(services.isInhibited());

        sandbox.write("go");
        QTRY_VERIFY(services.calls.contains("Notify"));
        QCOMPARE(services.calls.value("Notify").value(3), "Build 1: Failed");
        QVERIFY(services.calls.value("Notify").value(4).toString().startsWith("&lt;b&gt;\n"));
        QVERIFY(!services.isInhibited());
    }
};

TFB_TEST(DesktopTest);
#include "DesktopTest.moc"

#include "support/Mocks.h"

#include "machine/LocalSystem.h"
#include "source/Check.h"

class SessionTest : public QObject
{
    Q_OBJECT

    static Findings findingsOn(const QString &machine, const QString &home = "/home/me")
    {
        Situation situation = situationOf(configOf("{'tensorflow': {'version': '2.16'}}"), desktop(machine));
        situation.folders = Folders::under(home);
        return check(situation, resolve(situation));
    }

private slots:
    void aDesktopEndsBuildsAtLogoutUnlessTheUserLingers()
    {
        const Sandbox sandbox;
        const auto warns = [&](const QString &unit, const QString &linger, const QString &kills) {
            sandbox.write("proc/self/cgroup", "0::/user.slice/user-1000.slice/" + unit + u'\n');
            sandbox.write("bin/loginctl", "#!/bin/sh\necho Linger=" + linger);
            sandbox.write("bin/busctl", "#!/bin/sh\necho b " + kills);
            const QByteArray path = qgetenv("PATH");
            qputenv("PATH", sandbox.path("bin").toUtf8());
            const Machine probed = probeSession(LocalSystem(sandbox.path()));
            qputenv("PATH", path);
            return kindsOf(findingsOn("{'session': " + compactJson(toJson(probed.session)) + u'}'))
                .contains("ends-at-logout");
        };
        QVERIFY(warns("user@1000.service/app.slice/app-konsole.scope", "no", "false"));
        QVERIFY(!warns("user@1000.service/app.slice/app-konsole.scope", "yes", "false"));
        QVERIFY(!warns("session-3.scope", "no", "false"));
        QVERIFY(warns("session-3.scope", "no", "true"));
    }

    void wslGetsItsOwnWarnings()
    {
        QCOMPARE(
            kindsOf(findingsOn("{'session': {'isWsl': true, 'windowsFreeMiB': 90000}, 'cpu': {'cores': 2}}")),
            QStringList{"wsl-closes"});
        QCOMPARE(kindsOf(findingsOn("{'session': {'isWsl': true, 'windowsFreeMiB': 9000}, 'memoryMiB': 8000}",
                                    "/mnt/c/Users/me")),
                 (QStringList{"wsl-windows-folder", "wsl-closes", "disk-full", "wsl-memory-limit"}));
        QCOMPARE(kindsOf(findingsOn("{}", "/mnt/c/disk")), QStringList());
    }

    void wslIsNeverToldToInstallALinuxDriver()
    {
        const Sandbox sandbox;
        sandbox.write("root/proc/sys/kernel/osrelease", "5.15.167.4-microsoft-standard-WSL2\n");
        for (const char *status : {"9", "12", "18", "127"}) {
            sandbox.write("bin/nvidia-smi", QString("#!/bin/sh\nexit ") + status);
            const Answer answer =
                sandbox.cli({"detect", "--root", "root", "--json"}, {{"PATH", sandbox.path("bin:/usr/bin")}});
            const Fix fix = answer.findings().value(0).fix.value_or(Fix());
            VERIFY_CONTAINS(fix.advice.text(), "driver in Windows");
            QVERIFY(!fix.command);
        }
    }
};

TFB_TEST(SessionTest);
#include "SessionTest.moc"

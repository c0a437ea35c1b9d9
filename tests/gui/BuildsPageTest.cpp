#include "support/Window.h"

#include "support/Builds.h"

#include "base/CachePart.h"
#include "base/Preferences.h"
#include "gui/SingleWindow.h"

#include <QSignalSpy>

class BuildsPageTest : public QObject
{
    Q_OBJECT

private slots:
    void theQueueIsReorderedAndBuildsAreCompared()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        const auto block = blockBuilds(sandbox);
        gui::MainWindow window(app.installation);
        window.show();
        openPage(window, "Builds");
        QTest::qWait(200);
        queueDoomedBuild(sandbox, "{'python': {'version': '3.10'}}");
        queueDoomedBuild(sandbox, "{'python': {'version': '3.11'}}");

        click(window, "later");
        QTRY_COMPARE(app.queue.waiting(), (QStringList{"2", "1"}));
        QTRY_COMPARE(cellsOf(shown<QTreeView>(window, "builds")).value(0), "2|doomed|Queued");
        photograph(window, "builds-queue");

        choose(window, "Settings and Commands…");
        shown<QComboBox>(window, "other")->setCurrentIndex(1);
        QTRY_COMPARE(cellsOf(shown<QTreeView>(window, "settings")), QStringList{"python.version|3.10|3.11"});
        photograph(*shown<QTreeView>(window, "settings")->window(), "builds-compared");
    }

    void diskSpaceIsShownLimitedAndFreed()
    {
        const Sandbox sandbox;
        claim(CacheParts(sandbox.installation().folders).toolchains);
        const QString file =
            sandbox.write("home/cache/work/toolchains/a/rehearsal/file", QString(3'000'000, u'x'));
        gui::MainWindow window(sandbox.installation());
        window.show();
        choose(window, "Disk Space…");
        auto *limit = shown<QSpinBox>(window, "limit");
        QCOMPARE(cellsOf(limit->window()->findChild<QTreeView *>()).value(0), "Workspaces|2.9 MiB|");
        photograph(*limit->window(), "disk-space");

        typeInto(limit, "30");
        QTRY_COMPARE(Preferences::read(sandbox.installation().folders).cacheLimitGiB, 30);
        choose(window, "Disk Space…");
        click(window, "removeWorkspaces");
        QTRY_VERIFY(!QFile::exists(file));
    }

    void aSecondLaunchHandsItsFilesToTheFirst()
    {
        const Sandbox sandbox;
        const gui::SingleWindow first(Folders::standard());
        QVERIFY(!first.handOver({}));
        const QSignalSpy launches(&first, &gui::SingleWindow::launchedAgain);

        QProcess second;
        second.setWorkingDirectory(sandbox.path());
        second.start(QCoreApplication::applicationDirPath() + "/tfbuilder", {"my log"});
        QTRY_COMPARE_WITH_TIMEOUT(second.state(), QProcess::NotRunning, 30'000);
        QCOMPARE(second.exitCode(), 0);
        QCOMPARE(launches.value(0).value(0).toStringList(), QStringList{sandbox.path("my log")});
    }
};

TFB_TEST(BuildsPageTest);
#include "BuildsPageTest.moc"

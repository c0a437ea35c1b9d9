// Clicks through the window, from nothing to an installed wheel, with real tools behind it.

#include "support/Window.h"
#include "support/Parts.h"

#include "gui/log/LogView.h"

#include <QtWidgets>

class WindowTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_PARTS(); }

    void fromANewConfigurationToAnInstalledWheel()
    {
        const Sandbox sandbox;
        sandbox.write("bin/nvidia-smi", "#!/bin/sh\necho 'NVIDIA GeForce RTX 3090, 580.65.06, 24576, 8.6'\n");
        qputenv("PATH", (sandbox.path("bin:") + partPath("cuda/bin:") + partPath("bazel/bin:")).toUtf8()
                            + qgetenv("PATH"));
        gui::MainWindow window(Installation::standard());
        window.show();
        for (const QString &page :
             QStringList{"Configurations", "Builds", "Wheels", "Environments", "Machine"}) {
            openPage(window, page);
            photograph(window, page == "Machine" ? "machine" : page.toLower() + "-empty");
        }

        click(window, "newConfig");
        shown<QPushButton>(window, "build");
        QCOMPARE(shown<QPushButton>(window, "cuda.capabilities")->text(), "8.6");
        typeInto(shown<QComboBox>(window, "tensorflow.version"), "2.16.2");
        shown<QPushButton>(window, "build");
        QCOMPARE(shown<QComboBox>(window, "cuda.version")->lineEdit()->placeholderText(), "Automatic: 12.2");
        click(window, "rename");
        typeInto(window.findChild<QInputDialog *>()->findChild<QLineEdit *>(), "2.16 for RTX 3090");
        QTRY_COMPARE(shown<QListWidget>(window, "list")->currentItem()->text(), "2.16 for RTX 3090");
        shown<QPushButton>(window, "build");
        photograph(window, "configurations");
        shown<QTabWidget>(window, "tabs")->setCurrentIndex(1);
        photograph(window, "commands");

        click(window, "rehearse");
        auto *log = shown<gui::LogView>(window, "view");
        const auto *status = shown<QLabel>(window, "status");
        static const QRegularExpression downloadingOrOver("^(Download|Failed|Interrupted)");
        QTRY_VERIFY_WITH_TIMEOUT(status->text().contains(downloadingOrOver), 120'000);
        VERIFY_CONTAINS(status->text(), "Download dependencies");
        photograph(window, "builds-running");
        shown<QPushButton>(window, "showWheel", 300'000);
        QTRY_COMPARE(log->shown().pieces().constLast().text, "==> Succeeded");
        photograph(window, "builds");

        QVERIFY(sandbox.shell("python3 -m venv ~/venvs/research").succeeded());
        click(window, "showWheel");
        window.findChild<gui::Session *>()->reloadEnvironments();
        auto *environments = shown<QComboBox>(window, "environment");
        QTRY_VERIFY(environments->findText("~/venvs/research", Qt::MatchStartsWith) >= 0);
        environments->setCurrentIndex(environments->findText("~/venvs/research", Qt::MatchStartsWith));
        photograph(window, "wheels");
        click(window, "install");
        QTRY_VERIFY_WITH_TIMEOUT(shown<QLabel>(window, "outcome")->text().startsWith("Installed."), 120'000);
        photograph(window, "environments");
        QVERIFY(sandbox.shell("~/venvs/research/bin/python -c 'import tfbuilder_rehearsal'").succeeded());
    }
};

TFB_TEST(WindowTest);
#include "WindowTest.moc"

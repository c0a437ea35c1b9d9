#include "support/Window.h"

#include "support/Mocks.h"

class WheelsPageTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedWheelIsJudgedAnnotatedInstalledAndUndone()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        QVERIFY(sandbox.shell("python3 -m venv --without-pip env").succeeded());
        app.environments.add(sandbox.path("env"));
        app.machines.save("old laptop", desktop("{'cpu': {'flags': ['sse4_2']}}"));
        app.library.addWheel(makeWheel(sandbox, {.name = "old", .tag = "cp27-cp27mu-linux_x86_64"}),
                             fromJson<Provenance>(objectOf("{'cpu': ['avx2']}")));
        gui::MainWindow window(app.installation);
        window.show();

        openPage(window, "Wheels");
        shown<QTabWidget>(window, "tabs")->setCurrentIndex(1);
        const auto verdicts = [&] { return cellsOf(shown<QTreeView>(window, "destinations")).join(u'\n'); };
        QTRY_VERIFY(verdicts().contains("env|The wheel is for Python 2.7"));
        VERIFY_CONTAINS(verdicts(), "old laptop|The wheel would crash on a CPU that lacks AVX2.");
        photograph(window, "wheels-fit");

        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(makeWheel(sandbox, {}))});
        QDragEnterEvent enter({}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &drop);
        QTRY_VERIFY(verdicts().contains("env|Fits"));

        choose(window, "Note…");
        typeInto(shown<QInputDialog>(window, {})->findChild<QLineEdit *>(), "for the lab");
        QTest::keyClicks(shown<QLineEdit>(window, "filter"), "LAB");
        QTRY_COMPARE(cellsOf(shown<QTreeView>(window, "wheels")).size(), 1);

        auto *into = shown<QComboBox>(window, "environment");
        QTRY_VERIFY(into->findData(sandbox.path("env")) >= 0);
        into->setCurrentIndex(into->findData(sandbox.path("env")));
        click(window, "install");
        // The wheel is empty, so it fails its checks.
        QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QWidget *>("installAnyway")->isVisible(), 60'000);
        QVERIFY(!requireEnvironment(sandbox.path("env")).tensorflow);
        photograph(window, "environments-stopped");
        click(window, "installAnyway");
        click(window, "undo", 60'000);
        QCOMPARE(requireEnvironment(sandbox.path("env")).tensorflow, "2.14.1");
        photograph(window, "environments-undo");
        agree(window, "Undo");
        QTRY_COMPARE(shown<QLabel>(window, "outcome")->text(),
                     "The environment is as it was before the install.");
        QVERIFY(!requireEnvironment(sandbox.path("env")).tensorflow);
    }

    void anImportShowsWhatWouldRunBeforeAnyOfItDoes()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        const QString compiler = sandbox.write("gcc", "#!/bin/sh\ntouch " + sandbox.path("ran"));
        gui::MainWindow window(app.installation);
        window.show();
        window.open(sandbox.writeConfig(
            objectOf("{'tensorflow': {'version': '2.16'}, 'backend': 'native', 'compiler': {'path': '"
                     + compiler + "'}, 'bazel': {'args': ['--x']}}")));
        QCOMPARE(shown<QMessageBox>(window, {})->text().section("\n\n", 1),
                 "compiler.path: \"" + compiler + "\"\nbazel.args: [\"--x\"]");
        QVERIFY(app.configs.list().configs.isEmpty() && !QFile::exists(sandbox.path("ran")));
        agree(window, "Trust");
        QTRY_VERIFY(QFile::exists(sandbox.path("ran")));
    }
};

TFB_TEST(WheelsPageTest);
#include "WheelsPageTest.moc"

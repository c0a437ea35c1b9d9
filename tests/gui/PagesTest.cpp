#include "support/Window.h"

#include "gui/common/FindingsView.h"
#include "gui/logins/LoginsDialog.h"
#include "support/Mocks.h"

#include <QtWidgets>

class PagesTest : public QObject
{
    Q_OBJECT

    static QString textOf(const QTreeWidget *tree)
    {
        QString text;
        for (int row = 0; row < tree->topLevelItemCount(); ++row)
            text += tree->topLevelItem(row)->text(0) + u'=' + tree->topLevelItem(row)->text(1) + u'\n';
        return text;
    }

    static QStringList shownKinds(const QWidget &window)
    {
        QStringList kinds;
        for (const auto *view : window.findChildren<gui::FindingsView *>())
            kinds += view->isVisible() ? kindsOf(view->findings()) : QStringList();
        return kinds;
    }

private slots:
    void theWindowFillsInWhileAProbeStillHangs()
    {
        const Sandbox sandbox;
        sandbox.write("bin/nvidia-smi",
                      "#!/bin/sh\nuntil [ -e " + sandbox.path("go")
                          + " ]; do sleep 0.05; done\necho 'Tesla T4, 580.1, 15360, 7.5'\n");
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", sandbox.path("bin:").toUtf8() + path);
        gui::MainWindow window(sandbox.installation());
        window.show();

        const auto *parts = shown<QTreeWidget>(window, "parts");
        QTRY_VERIFY(textOf(parts).contains("Compilers=GCC"));
        VERIFY_CONTAINS(textOf(parts), "GPUs=Looking…");
        sandbox.write("go");
        QTRY_VERIFY(textOf(parts).contains("GPUs=Tesla T4"));
    }

    void theMachinePageSaysWhetherToBuild()
    {
        const Sandbox sandbox;
        sandbox.write("bin/nvidia-smi", "#!/bin/sh\necho 'NVIDIA GeForce RTX 5090, 580.1, 32607, 12.0'\n");
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", sandbox.path("bin:").toUtf8() + path);
        gui::MainWindow window(sandbox.installation());
        window.show();
        shown<QComboBox>(window, "wanted")->setCurrentText("2.20.0");
        QTRY_COMPARE(
            shown<QLabel>(window, "verdict")->text(),
            "The official TensorFlow 2.20.0 can be adapted for this machine, so there is no need to build.");
        QVERIFY(shown<QPushButton>(window, "follow")->isVisible());
        photograph(window, "advice");
        click(window, "newConfig");
        QTRY_VERIFY(ConfigStore(sandbox.installation().folders).contains("2.20.0 for RTX 5090"));
    }

    void anEditThatCouldNotBeSavedOverwritesNoChangeFromOutside()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        app.configs.add(configOf("{'name': 'mine', 'tensorflow': {'version': '2.16'}}"));
        gui::MainWindow window(sandbox.installation());
        window.show();
        openPage(window, "Configurations");
        sandbox.shell("chmod a-w home/settings/configurations");
        typeInto(shown<QComboBox>(window, "python.version"), "3.10");
        QTRY_VERIFY(shownKinds(window).contains("failed"));
        sandbox.shell("chmod u+w home/settings/configurations");

        VERIFY_FINE(sandbox.cli({"config", "set", "mine", "wheelName", "theirs"}));
        typeInto(shown<QComboBox>(window, "cuda.version"), "12.2");
        QTRY_COMPARE(app.configs.load("mine"),
                     configOf("{'name': 'mine', 'tensorflow': {'version': '2.16'}, 'wheelName': 'theirs', "
                              "'python': {'version': '3.10'}, 'cuda': {'version': '12.2'}}"));
    }

    void aLoginWithoutASecretIsAskedForBeforeTheBuild()
    {
        const App app(Installation::standard());
        gui::MainWindow window(app.installation);
        window.show();
        auto *dialog = new gui::LoginsDialog(app, &window);
        dialog->open();
        shown<QComboBox>(*dialog, "service")->setCurrentText("Bazel cache or executor");
        QTest::keyClicks(shown<QLineEdit>(*dialog, "host"), "http://cache.invalid/");
        QTest::keyClicks(shown<QLineEdit>(*dialog, "user"), "me");
        click(*dialog, "save");
        QTRY_COMPARE(shownKinds(*dialog), QStringList{"no-keychain"});
        photograph(*dialog, "logins");
        click(*dialog, "done");

        // The checkout is absent, so the window asks first, and the build then ends at its first step.
        const Config config =
            configOf("{'tensorflow': {'path': '/none'}, 'bazel': {'remoteCache': 'http://cache.invalid'}}");
        window.findChild<gui::Session *>()->startBuilds({{config}});
        auto *question = shown<QInputDialog>(window, {});
        QVERIFY(app.builds.ids().isEmpty());
        question->setTextValue("a password");
        question->accept();
        agree(window, "Build Anyway");
        QTRY_COMPARE(app.builds.ids().size(), 1);
        QCOMPARE(app.logins.secretOf(app.logins.list().value(0)), "a password");
        QTRY_COMPARE_WITH_TIMEOUT(app.builds.load("1").state, State::Failed, 30'000);
    }

    void theEditorSavesExplainsAndMends()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        app.configs.add(
            configOf("{'name': 'mine', 'tensorflow': {'version': '2.16'}, 'cuda': {'capabilities': '8.6'}}"));
        gui::MainWindow window(sandbox.installation());
        window.show();
        openPage(window, "Configurations");
        shown<QPushButton>(window, "build");

        auto *python = shown<QComboBox>(window, "python.version");
        VERIFY_CONTAINS(python->lineEdit()->placeholderText(), "Automatic: 3.");
        typeInto(python, "three");
        QTRY_VERIFY(shownKinds(window).contains("bad-input"));
        typeInto(python, "3.13");
        QTRY_VERIFY(shownKinds(window).contains("hermetic-python-version-unsupported"));
        QTRY_COMPARE(app.configs.load("mine").text(key::pythonVersion), "3.13");
        QVERIFY(!window.findChild<QPushButton *>("build")->isEnabled());
        photograph(window, "configurations-finding");

        click(*python->parentWidget()->parentWidget(), "applyFix");
        QTRY_COMPARE(app.configs.load("mine").text(key::pythonVersion), "3.12");
        shown<QPushButton>(window, "build");

        QMenu *capabilities = shown<QPushButton>(window, "cuda.capabilities")->menu();
        QMetaObject::invokeMethod(capabilities, "aboutToShow");
        firstThat(capabilities->actions(), [](const QAction *action) { return action->text() == "7.5"; })
            .value_or(nullptr)
            ->trigger();
        shown<QTabWidget>(window, "tabs")->setCurrentIndex(1);
        QTRY_VERIFY(shown<QPlainTextEdit>(window, "commands")
                        ->toPlainText()
                        .contains("TF_CUDA_COMPUTE_CAPABILITIES=sm_86,sm_75"));
    }

    void configurationsAreCopiedRenamedAndDeleted()
    {
        const Sandbox sandbox;
        const App app(sandbox.installation());
        const auto names = [&] { return mapped(app.configs.list().configs, &Config::name); };
        gui::MainWindow window(sandbox.installation());
        window.show();
        window.open(sandbox.writeConfig(objectOf("{'name': 'a', 'tensorflow': {'version': '2.16'}}")));
        click(window, "duplicate");
        QTRY_COMPARE(shown<QListWidget>(window, "list")->currentRow(), 1);

        click(window, "rename");
        typeInto(window.findChild<QInputDialog *>()->findChild<QLineEdit *>(), "<b>b");
        QTRY_COMPARE(shown<QListWidget>(window, "list")->currentItem()->text(), "<b>b");
        QCOMPARE(names(), (QStringList{"<b>b", "a"}));

        click(window, "remove");
        agree(window, "Delete");
        QTRY_COMPARE(names(), QStringList{"a"});
    }

    void aBrokenFileIsReportedInTheWindow()
    {
        const Sandbox sandbox;
        gui::MainWindow window(sandbox.installation());
        window.show();
        window.open(sandbox.write("bad.whl", "text"));
        VERIFY_CONTAINS(shown<gui::FindingsView>(window, "messages")->findings().value(0).message.text(),
                        "not a complete zip archive");
    }
};

TFB_TEST(PagesTest);
#include "PagesTest.moc"

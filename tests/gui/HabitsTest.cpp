// What holds on every page and in every language.

#include "support/Window.h"

#include "support/Builds.h"
#include "support/Mocks.h"

#include "base/Language.h"
#include "gui/common/FindingsView.h"
#include "gui/common/Theme.h"

#include <QAccessible>

class HabitsTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    App m_app{m_sandbox.installation()};

    static void forEachPage(gui::MainWindow &window, const std::function<void(int)> &visit)
    {
        window.show();
        QTRY_VERIFY(!window.findChild<gui::Session *>()->isDetecting() && window.isActiveWindow());
        for (int page = 0; page < 5; ++page) {
            QTest::keyClick(&window, static_cast<Qt::Key>(Qt::Key_1 + page), Qt::ControlModifier);
            QCOMPARE(shown<QListWidget>(window, "sidebar")->currentRow(), page);
            QTest::qWait(150);
            visit(page);
        }
    }

private slots:
    void initTestCase()
    {
        m_app.configs.add(
            configOf("{'name': 'mine', 'tensorflow': {'version': '2.16'}, 'python': {'version': '3.13'}}"));
        m_app.library.addWheel(makeWheel(m_sandbox, {}));
        QVERIFY(m_sandbox.shell("python3 -m venv --without-pip env").succeeded());
        m_app.environments.add(m_sandbox.path("env"));
        m_sandbox.cli({"log", queueDoomedBuild(m_sandbox), "--follow"});
    }

    void cleanup() { useLanguage("en"); }

    void everyPageHasAnIconThatCanBeDrawn()
    {
        const QList<QIcon> icons = gui::pageIcons(QApplication::palette());
        QCOMPARE(icons.size(), 5);
        for (const QIcon &icon : icons)
            QVERIFY(!icon.pixmap(32).isNull());
    }

    void everyControlHasANameAndEveryDisabledButtonAReason()
    {
        const Sandbox empty;
        for (const Installation &installation : {m_app.installation, empty.installation()}) {
            gui::MainWindow window(installation);
            forEachPage(window, [&](int) {
                for (QWidget *widget : window.findChildren<QWidget *>()) {
                    const bool isPartOfAnother = qobject_cast<QComboBox *>(widget->parent()) != nullptr;
                    if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0
                        || widget->focusProxy() != nullptr || isPartOfAnother || widget->inherits("QTabBar"))
                        continue;
                    const QString name =
                        widget->accessibleName()
                        + QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                    QVERIFY2(!name.isEmpty(), qPrintable(widget->objectName()));
                    QVERIFY2(widget->isEnabled() || !widget->toolTip().isEmpty(), qPrintable(name));
                }
            });
        }
    }

    void eachLanguageFitsASmallScreenWithOneButtonForEachAltKey_data()
    {
        QTest::addColumn<QString>("code");
        for (const char *code : {"en", "ja", "ru"})
            QTest::newRow(code) << code;
    }

    void eachLanguageFitsASmallScreenWithOneButtonForEachAltKey() const
    {
        QFETCH(const QString, code);
        useLanguage(code);
        const QPalette usual = QApplication::palette();
        const auto restore = qScopeGuard([&] { QApplication::setPalette(usual); });
        gui::useColours(code == "ru" ? Colours::Dark : Colours::Desktop);
        gui::MainWindow window(m_app.installation);
        forEachPage(window, [&](int page) {
            photograph(window, code + QString::number(page));
            QVERIFY2(QRect(0, 0, 1280, 660).contains(QRect({}, window.minimumSizeHint())),
                     qPrintable(QDebug::toString(window.minimumSizeHint())));
            QStringList texts = mapped(window.menuBar()->actions(), &QAction::text);
            for (const QAbstractButton *button : window.findChildren<QAbstractButton *>())
                texts << (button->isVisible() ? button->text() : QString());
            for (const QLabel *label : window.findChildren<QLabel *>())
                texts << (label->isVisible() && label->buddy() != nullptr ? label->text() : QString());
            QStringList keys =
                mapped(texts, [](const QString &text) { return QKeySequence::mnemonic(text).toString(); });
            keys.removeAll(QString());
            QVERIFY2(keys.removeDuplicates() == 0, qPrintable(texts.filter("&").join(u' ')));
        });
    }

    void aRecordIsShownInTheUsersLanguageAndJsonInEnglish()
    {
        static const QRegularExpression russian("[а-я]{4}");
        const Variables settings{{"LANGUAGE", "ru"}, {"LC_ALL", "ru_RU.UTF-8"}};
        for (const QStringList &command :
             QList<QStringList>{{"builds", "1"}, {"diagnose", "1"}, {"check", "mine"}, {"plan", "mine"}}) {
            VERIFY_CONTAINS(m_sandbox.cli(command, settings).output, russian);
            QVERIFY(!m_sandbox.cli(command + QStringList{"--json"}, settings).output.contains(russian));
        }

        useLanguage("ru");
        gui::MainWindow window(m_app.installation);
        forEachPage(window, [&](int page) {
            if (page == 2)
                VERIFY_CONTAINS(textsOf(shown<gui::FindingsView>(window, "findings")->findings()).join(u' '),
                                russian);
        });
    }

    void whatWasTypedSurvivesLeavingThePageAndTheLayoutSurvivesClosing() const
    {
        {
            gui::MainWindow window(m_app.installation);
            window.show();
            QTRY_VERIFY(window.isActiveWindow());
            openPage(window, "Configurations");
            shown<QComboBox>(window, "cuda.version")->setFocus();
            QTest::keyClicks(QApplication::focusWidget(), "12.3");
            QTest::keyClick(&window, Qt::Key_4, Qt::ControlModifier);
            QTRY_COMPARE(m_app.configs.load("mine").text(key::cudaVersion), "12.3");

            shown<QTreeView>(window, "wheels")->setColumnHidden(3, true);
            window.resize(window.width(), 555);
            window.close();
            gui::waitingPool()->waitForDone();
        }
        const gui::MainWindow window(m_app.installation);
        QCOMPARE(window.height(), 555);
        QVERIFY(window.findChild<QTreeView *>("wheels")->isColumnHidden(3));
    }

    void preferencesAreSavedAndTheManualOpens() const
    {
        gui::MainWindow window(m_app.installation);
        window.show();
        choose(window, "Preferences…");
        shown<QCheckBox>(window, "notifies")->click();
        QTRY_VERIFY(!Preferences::read(m_app.installation.folders).notifies);
        photograph(*shown<QCheckBox>(window, "notifies")->window(), "preferences");
        choose(window, "Manual");
        VERIFY_CONTAINS(shown<QTextBrowser>(window, {})->toPlainText(), "Build from source");
        photograph(*shown<QTextBrowser>(window, {}), "manual");
    }
};

TFB_TEST(HabitsTest);
#include "HabitsTest.moc"

#include "support/Window.h"

#include "gui/log/LogView.h"
#include "gui/log/LogWindow.h"

#include <QtWidgets>

class LogPaneTest : public QObject
{
    Q_OBJECT

    struct Viewer
    {
        explicit Viewer(const QString &text)
            : window(sandbox.write("log", text))
        {
            window.setAttribute(Qt::WA_DeleteOnClose, false);
            window.show();
            view = shown<gui::LogView>(window, "view");
            if (!QTest::qWaitFor([this] { return window.isActiveWindow() && view->document().isCaughtUp(); }))
                throw std::runtime_error("The log did not open");
        }

        void append(const QByteArray &bytes) const
        {
            QFile file(sandbox.path("log"));
            QVERIFY(file.open(QIODevice::Append));
            file.write(bytes);
        }

        QStringList rows() const { return mapped(view->shown().pieces(), &gui::LogViewport::Piece::text); }

        Sandbox sandbox;
        gui::LogWindow window;
        gui::LogView *view = nullptr;
    };

    static QString numbered(int count)
    {
        QString text;
        for (int line = 1; line <= count; ++line)
            text += (line % 400 == 0 ? "a.cc:1:2: error: in " : "line ") + QString::number(line) + u'\n';
        return text;
    }

private slots:
    void followsUntilTheUserScrollsUp()
    {
        const Viewer viewer(numbered(1000));
        viewer.append(QByteArray("日本語\n").left(4));
        QTRY_COMPARE(viewer.view->document().index().lineCount(), 1001);
        viewer.append(QByteArray("日本語\n").mid(4));
        QTRY_COMPARE(viewer.rows().constLast(), "日本語");

        QTest::keyClick(viewer.view, Qt::Key_PageUp);
        const QStringList reading = viewer.rows();
        viewer.append("more\n");
        QTRY_COMPARE(viewer.view->document().index().lineCount(), 1002);
        QCOMPARE(viewer.rows(), reading);

        QTest::keyClick(viewer.view, Qt::Key_End);
        viewer.append("last\n");
        QTRY_COMPARE(viewer.rows().constLast(), "last");
    }

    void walksThroughErrorsByKeyboard()
    {
        const Viewer viewer(numbered(1000));
        QTest::keyClick(viewer.view, Qt::Key_Home);
        QTest::keyClick(viewer.view, Qt::Key_F8);
        QTest::keyClick(viewer.view, Qt::Key_F8);
        QCOMPARE(viewer.view->currentLine(), 799);
        QTest::keyClick(viewer.view, Qt::Key_F8, Qt::ShiftModifier);
        VERIFY_CONTAINS(viewer.rows(), "a.cc:1:2: error: in 400");

        QTest::keyClick(viewer.view, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(viewer.view, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(viewer.view, Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), "a.cc:1:2: error: in 400\nline 401\n");
    }

    void searchesAndFiltersAsTheFileGrows()
    {
        const Viewer viewer(numbered(1000));
        auto *query = shown<QLineEdit>(viewer.window, "query");
        shown<QCheckBox>(viewer.window, "regex")->setChecked(true);
        QTest::keyClicks(query, "(LINE 77)7$");
        shown<QComboBox>(viewer.window, "filter")->setCurrentIndex(1);
        shown<QSpinBox>(viewer.window, "context")->setValue(1);
        QTRY_COMPARE(viewer.rows(), (QStringList{"line 776", "line 777", "line 778"}));

        // An unfinished line matches, and then no longer does.
        viewer.append("line 777");
        QTRY_COMPARE(viewer.view->document().matches(), (QList{776, 1000}));
        viewer.append("0\n");
        QTRY_COMPARE(viewer.view->document().matches(), QList{776});
        QCOMPARE(viewer.rows().size(), 3);
    }

    void aLineLongerThanTheScreenCanBeReadWhenWrapped()
    {
        const Viewer viewer("first\n" + QString(100'000, u'x') + "end\n");
        QTest::keyClick(viewer.view, Qt::Key_Z, Qt::AltModifier);
        QVERIFY(viewer.rows().join(QString()).endsWith("xend"));
        QTest::keyClick(viewer.view, Qt::Key_PageUp);
        QVERIFY(viewer.rows().join(QString()).endsWith("xxx") && viewer.rows().constFirst() != "first");
    }

    void survivesTruncation()
    {
        const Viewer viewer(numbered(100'000));
        QFile::resize(viewer.sandbox.path("log"), 7);
        viewer.view->viewport()->repaint();
        QTRY_COMPARE(viewer.rows(), QStringList{"line 1"});
        QCOMPARE(viewer.view->document().errors(), QList<int>());
    }

    void ourSyntaxMarksEachToolsOutput()
    {
        gui::RowPainter painter;
        painter.setPalette(QPalette(Qt::white));
        const auto marked = [&](const QString &line) {
            return mapped(painter.syntaxOf(line), [&](const QTextLayout::FormatRange &range) {
                return line.mid(range.start, range.length);
            });
        };
        QCOMPARE(marked("ERROR: /a/BUILD:5:13: in @b//c:d"),
                 (QStringList{"ERROR:", "/a/BUILD:5:13", "@b//c:d"}));
        QCOMPARE(marked("[1,234 / 9,876] Compiling error_codes.cc -Werror=x"),
                 QStringList{"[1,234 / 9,876]"});
        QCOMPARE(marked("k.h(57): warning #611-D: see https://a.b/c"),
                 (QStringList{"k.h(57)", "warning #611-D:"}));
        QCOMPARE(marked("Step 2/14 : FROM x"), QStringList{"Step 2/14 :"});
        QCOMPARE(marked("Successfully installed a-1"), QStringList{"Successfully installed a-1"});
    }
};

TFB_TEST(LogPaneTest);
#include "LogPaneTest.moc"

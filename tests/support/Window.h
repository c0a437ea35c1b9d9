#pragma once

#include "gui/MainWindow.h"
#include "support/Test.h"

#include <QtWidgets>

namespace tfb::test {

/// The visible widget of that name, once there is one. Ends the test if none appears.
template <class Widget>
Widget *shown(const QWidget &window, const QString &name, int timeoutMs = 10'000)
{
    Widget *found = nullptr;
    const auto look = [&] {
        for (Widget *widget : window.findChildren<Widget *>(name))
            found = widget->isVisible() && widget->isEnabled() ? widget : found;
        return found != nullptr;
    };
    if (!QTest::qWaitFor(look, timeoutMs))
        throw std::runtime_error("No usable widget is named " + name.toStdString());
    return found;
}

inline void click(const QWidget &window, const QString &name, int timeoutMs = 10'000)
{
    QTest::mouseClick(shown<QAbstractButton>(window, name, timeoutMs), Qt::LeftButton);
}

inline void openPage(const QWidget &window, const QString &title)
{
    const auto *sidebar = shown<QListWidget>(window, "sidebar");
    const QRect item = sidebar->visualItemRect(sidebar->findItems(title, Qt::MatchExactly).constFirst());
    QTest::mouseClick(sidebar->viewport(), Qt::LeftButton, {}, item.center());
}

/// Triggers the menu entry with that text.
inline void choose(const QWidget &window, const QString &text)
{
    for (QAction *action : window.findChildren<QAction *>()) {
        if (action->text().remove(u'&') == text && action->isEnabled()) {
            action->trigger();
            return;
        }
    }
    throw std::runtime_error("No usable menu entry reads " + text.toStdString());
}

/// Answers the question that is open with the button of that text.
inline void agree(const QWidget &window, const QString &text)
{
    for (QAbstractButton *button : shown<QMessageBox>(window, {})->buttons()) {
        if (button->text() == text)
            QTest::mouseClick(button, Qt::LeftButton);
    }
}

/// Each row, with "|" between its cells.
inline QStringList cellsOf(const QTreeView *view)
{
    QStringList rows;
    for (int row = 0; row < view->model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < view->model()->columnCount(); ++column)
            cells << view->model()->index(row, column).data().toString();
        rows << cells.join(u'|');
    }
    return rows;
}

/// Replaces a field's text as a user would, and presses Enter.
inline void typeInto(QWidget *field, const QString &text)
{
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

/// Saves a picture of the window if scripts/screenshots asks for them.
inline void photograph(QWidget &window, const QString &name)
{
    if (const QString folder = qEnvironmentVariable("TFBUILDER_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(400);
        window.grab().save(folder + u'/' + name + ".png");
    }
}

} // namespace tfb::test

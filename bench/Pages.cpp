#include "Measure.h"

#include "base/Files.h"
#include "gui/MainWindow.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QListWidget>
#include <QTabWidget>
#include <QTextStream>

namespace tfb::bench {

QJsonObject clickThrough(const QStringList &)
{
    gui::MainWindow window(Installation::standard());
    window.show();
    window.repaint();
    // The caller has the time at which this process started.
    QTextStream(stdout) << "shown" << Qt::endl;

    PauseMeter pauses;
    const auto *session = window.findChild<gui::Session *>();
    runUntil([&] {
        return !session->configs().isEmpty() && !session->builds().isEmpty()
               && !session->environments().isEmpty();
    });
    QTextStream(stdout) << "filled" << Qt::endl;

    QJsonObject longest;
    const auto settle = [&](const QString &name) {
        const QDeadlineTimer rest(150);
        runUntil([&] { return rest.hasExpired() && !session->isDetecting(); });
        longest.insert(name, std::max(longest.value(name).toDouble(), pauses.takeLongest()));
    };
    settle("filling in");
    auto *sidebar = window.findChild<QListWidget *>("sidebar");
    for (int page = 0; page < sidebar->count(); ++page) {
        const QString name = sidebar->item(page)->text();
        sidebar->setCurrentRow(page);
        settle(name);
        for (QAbstractItemView *view : window.findChildren<QAbstractItemView *>()) {
            for (int row = 1; row < 4 && view != sidebar && view->isVisible(); ++row) {
                view->setCurrentIndex(view->model()->index(view->model()->rowCount() * row / 4, 0));
                settle(name);
            }
        }
        for (QTabWidget *tabs : window.findChildren<QTabWidget *>()) {
            for (int tab = 1; tab < tabs->count() && tabs->isVisible(); ++tab) {
                tabs->setCurrentIndex(tab);
                settle(name);
            }
        }
    }
    return {{"pauses", longest},
            {"memory",
             readText("/proc/self/status").section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6}};
}

} // namespace tfb::bench

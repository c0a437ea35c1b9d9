#include "gui/Layout.h"

#include "base/JsonFile.h"
#include "gui/common/Background.h"

#include <QHeaderView>
#include <QSplitter>
#include <QTreeView>

namespace tfb::gui {
namespace {

QString pathIn(const Folders &folders)
{
    return folders.settings + "/window.json";
}

/// Calls `visit` with a lasting name for each splitter and header.
void forEachPart(QWidget *window, const auto &visit)
{
    const auto nameOf = [window](const QWidget *widget) {
        QString name;
        for (; widget != window; widget = widget->parentWidget())
            name.prepend(u'/' + widget->objectName());
        return name;
    };
    for (QSplitter *splitter : window->findChildren<QSplitter *>()) {
        if (splitter->window() == window)
            visit(nameOf(splitter), splitter);
    }
    // With the number of columns, since a state fits only the same ones.
    for (const QTreeView *view : window->findChildren<QTreeView *>()) {
        if (view->window() == window && !view->isHeaderHidden())
            visit(nameOf(view) + QString::number(view->header()->count()), view->header());
    }
}

} // namespace

void restoreLayout(QWidget *window, const Folders &folders)
{
    QJsonObject stored;
    try {
        stored = readJsonFile(pathIn(folders));
    } catch (const InputError &) {
        return;
    }
    const auto state = [&](const QString &name) {
        return QByteArray::fromBase64(stored.value(name).toString().toLatin1());
    };
    window->restoreGeometry(state("geometry"));
    forEachPart(window, [&](const QString &name, auto *part) { part->restoreState(state(name)); });
}

void saveLayout(QWidget *window, const Folders &folders)
{
    QJsonObject states{{"geometry", QString::fromLatin1(window->saveGeometry().toBase64())}};
    forEachPart(window, [&](const QString &name, auto *part) {
        states.insert(name, QString::fromLatin1(part->saveState().toBase64()));
    });
    inBackground(
        window, [states, path = pathIn(folders)] { return writeJsonFile(path, states), true; }, [](bool) {},
        [](const QString &) {});
}

} // namespace tfb::gui

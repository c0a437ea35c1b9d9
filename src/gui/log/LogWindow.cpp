#include "gui/log/LogWindow.h"

#include "app/Diagnosis.h"
#include "base/Files.h"
#include "gui/common/Background.h"
#include "ui_LogWindow.h"

#include <QShortcut>

namespace tfb::gui {

LogWindow::LogWindow(const QString &path, QWidget *parent)
    : QWidget(parent, Qt::Window)
{
    Ui::LogWindow ui;
    ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(fileNameOf(path));
    new QShortcut(QKeySequence::Close, this, [this] { close(); });
    ui.log->open(path);
    ui.log->setSourceFolders({folderOf(absolutePath(path))});
    ui.log->setFocus();
    ui.findings->offerLines();
    connect(ui.findings, &FindingsView::lineChosen, ui.log, &LogPane::showLine);
    // If the file cannot be read, the pane says so.
    inBackground(
        this, [path] { return diagnoseAnyLog(LogFile(path)).mid(0, 3); },
        [view = ui.findings](const Findings &findings) { view->setFindings(findings); },
        [](const QString &) {});
}

} // namespace tfb::gui

#pragma once

#include "gui/Session.h"

#include <QMainWindow>

#include <memory>

namespace tfb::gui {

namespace Ui {
class MainWindow;
}
class BuildsPage;
class ConfigsPage;
class EnvironmentsPage;
class MachinePage;
class WheelsPage;

/// The sidebar, the five pages in the order of the work, and the ways from one to the next.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Installation &installation);
    ~MainWindow() override;

    /// A wheel joins the library, a configuration is imported, and anything else is shown as a log.
    void open(const QString &path);
    /// Comes to the front, and opens the files.
    void present(const QStringList &files);

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addPages();
    void showPage(QWidget *page);
    void connectPages();
    void addMenus();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Session m_session;
    MachinePage *m_machine;
    ConfigsPage *m_configs;
    BuildsPage *m_builds;
    WheelsPage *m_wheels;
    EnvironmentsPage *m_environments;
};

} // namespace tfb::gui

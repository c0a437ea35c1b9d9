#pragma once

#include "gui/Session.h"

#include <QWidget>

#include <memory>

namespace tfb::gui {

namespace Ui {
class ConfigsPage;
}

/// The saved configurations beside their editor. Every edit is saved at once.
class ConfigsPage : public QWidget
{
    Q_OBJECT

public:
    explicit ConfigsPage(Session &session);
    ~ConfigsPage() override;

    /// Adds one for this machine.
    void create(const QString &release = {});
    void importFrom(const QString &path);

private:
    void showList();
    void showCurrent();
    void select(const Config &config);
    void save(const Config &before, const Config &after);
    void add(const std::function<Config(const App &)> &make);
    void rename();
    void remove();
    void exportCurrent();
    void exportAs(ExportForm form);

    std::unique_ptr<Ui::ConfigsPage> m_ui;
    Session &m_session;
    /// By configuration: the values that are on their way to the disk, or could not be saved.
    QMap<QString, Settings> m_unsaved;
};

} // namespace tfb::gui

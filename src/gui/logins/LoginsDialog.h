#pragma once

#include "gui/Session.h"
#include "gui/common/TableModel.h"

#include <QDialog>

#include <memory>

namespace tfb::gui {

namespace Ui {
class LoginsDialog;
}

/// Lists, adds and forgets logins. A secret is never shown again.
class LoginsDialog : public QDialog
{
    Q_OBJECT

public:
    LoginsDialog(App app, QWidget *parent);
    ~LoginsDialog() override;

private:
    /// Does the work in the background, then shows the list and the work's findings.
    void change(const std::function<Findings(const LoginStore &)> &work);
    void save();
    void remove();

    std::unique_ptr<Ui::LoginsDialog> m_ui;
    App m_app;
    TableModel<Login> *m_logins = nullptr;
};

} // namespace tfb::gui

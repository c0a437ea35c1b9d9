#pragma once

#include "app/CleanUp.h"
#include "gui/Session.h"
#include "gui/common/TableModel.h"

#include <QDialog>

namespace tfb::gui {

namespace Ui {
class CleanUpDialog;
}

/// What builds have left on the disk, with the ways to remove, limit and move it. Deletes itself when closed.
class CleanUpDialog : public QDialog
{
    Q_OBJECT

public:
    CleanUpDialog(Session &session, QWidget *parent);
    ~CleanUpDialog() override;

private:
    /// Does the work in the background, then measures again.
    void perform(const std::function<void(const Folders &)> &work);
    void offerMove(const QString &parent);
    void setBusy(bool busy);

    std::unique_ptr<Ui::CleanUpDialog> m_ui;
    Session &m_session;
    TableModel<DiskUse> *m_parts = nullptr;
};

} // namespace tfb::gui

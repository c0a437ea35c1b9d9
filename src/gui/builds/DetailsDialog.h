#pragma once

#include "app/Comparison.h"
#include "gui/Session.h"
#include "gui/common/TableModel.h"

#include <QDialog>

namespace tfb::gui {

namespace Ui {
class DetailsDialog;
}

/// A build's settings, alone or beside another's, and its commands. Deletes itself when closed.
class DetailsDialog : public QDialog
{
    Q_OBJECT

public:
    DetailsDialog(Session &session, const BuildRecord &build, QWidget *parent);
    ~DetailsDialog() override;

private:
    void showSettings();

    std::unique_ptr<Ui::DetailsDialog> m_ui;
    Session &m_session;
    QString m_id;
    TableModel<Difference> *m_settings = nullptr;
    NewestOnly m_reader;
};

} // namespace tfb::gui

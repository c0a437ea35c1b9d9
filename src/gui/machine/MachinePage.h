#pragma once

#include "gui/Session.h"

#include <QWidget>

#include <memory>

namespace tfb::gui {

namespace Ui {
class MachinePage;
}

/// What was detected, filled in as the probes answer.
class MachinePage : public QWidget
{
    Q_OBJECT

public:
    explicit MachinePage(Session &session);
    ~MachinePage() override;

signals:
    void configWanted();

private:
    void showHost();
    void showTargets();
    void exportHost();
    void importTarget();

    std::unique_ptr<Ui::MachinePage> m_ui;
    Session &m_session;
};

} // namespace tfb::gui

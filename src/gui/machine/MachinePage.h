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
    /// For that release, or else the newest that suits.
    void configWanted(const QString &release);
    void routeWanted(const tfb::Route &route);

private:
    void showHost();
    void advise();
    void showTargets();
    void exportHost();
    void importTarget();

    std::unique_ptr<Ui::MachinePage> m_ui;
    Session &m_session;
    Route m_route;
    NewestOnly m_adviser;
};

} // namespace tfb::gui

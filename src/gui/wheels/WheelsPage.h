#pragma once

#include "app/Destinations.h"
#include "gui/Session.h"
#include "gui/common/TableModel.h"
#include "gui/wheels/WheelActions.h"

#include <QWidget>

#include <memory>

namespace tfb::gui {

namespace Ui {
class WheelsPage;
}

/// The library: what each wheel holds, how it was made, and where it can be installed.
class WheelsPage : public QWidget
{
    Q_OBJECT

public:
    explicit WheelsPage(Session &session);
    ~WheelsPage() override;

    /// Now, or as soon as the list has it.
    void select(const QString &sha256);
    void add(const QString &path);

signals:
    void configsWanted();
    void installWanted(const tfb::InstallRequest &request);
    /// The request lacks its environment, which is yet to be made.
    void environmentWanted(const tfb::InstallRequest &request);

private:
    void makeTable();
    Artifact current() const;
    void showList();
    void showCurrent();
    void showProvenance();
    void showFit();
    void showDestinations();
    void showActions();
    void install();

    std::unique_ptr<Ui::WheelsPage> m_ui;
    Session &m_session;
    TableModel<Artifact> *m_wheels = nullptr;
    TableModel<Destination> *m_destinations = nullptr;
    WheelActions *m_actions;
    QString m_wanted;
    NewestOnly m_destinationReader;
    NewestOnly m_provenanceReader;
};

} // namespace tfb::gui

#pragma once

#include "gui/Session.h"
#include "gui/common/TableModel.h"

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
    void environmentWanted(const tfb::Artifact &wheel);

private:
    void makeTable();
    Artifact current() const;
    void showList();
    void showCurrent();
    void showProvenance();
    void showFit();
    void install();

    std::unique_ptr<Ui::WheelsPage> m_ui;
    Session &m_session;
    TableModel<Artifact> *m_wheels = nullptr;
    QString m_wanted;
    NewestOnly m_provenanceReader;
};

} // namespace tfb::gui

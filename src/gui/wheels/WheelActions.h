#pragma once

#include "gui/Session.h"

#include <QMenu>

namespace tfb::gui {

/// What can be done with the wheels that are selected.
class WheelActions : public QMenu
{
    Q_OBJECT

public:
    WheelActions(Session &session, QWidget *page);

    /// `environment` is where "Rebuild and Install" installs; empty if none fits.
    void setSelection(const QList<Artifact> &wheels, const QString &environment);

    void exportFiles();
    void remove();

private:
    void exportAsIndex();
    void annotate();
    void verify();
    void rebuild(const QString &installInto);
    /// Shows the title while the work runs in the background, and then what it found.
    void perform(const QString &title, const std::function<Findings(const App &)> &work);

    Session &m_session;
    QList<Artifact> m_wheels;
    QString m_environment;
    QList<QAction *> m_forSelection;
    QAction *m_adapt = nullptr;
    QAction *m_rebuild = nullptr;
    QAction *m_rebuildAndInstall = nullptr;
};

} // namespace tfb::gui

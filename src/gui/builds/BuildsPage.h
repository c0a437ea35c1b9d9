#pragma once

#include "gui/Session.h"
#include "gui/common/TableModel.h"
#include "run/Sample.h"

#include <QWidget>

#include <memory>

namespace tfb::gui {

namespace Ui {
class BuildsPage;
}

/// The queue and the history, with the steps, progress and log of one build.
class BuildsPage : public QWidget
{
    Q_OBJECT

public:
    explicit BuildsPage(Session &session);
    ~BuildsPage() override;

    void select(const QString &id);

signals:
    void configsWanted();
    void artifactWanted(const QString &sha256);

private:
    void makeTables();
    void makeMenu();
    BuildRecord current() const;
    void showList();
    void showCurrent();
    void showProgress(const QList<Sample> &samples);
    void showStepInLog();
    void copyReport();
    void moveInQueue(int places);
    void cancel();
    void resume(const QJsonObject &fix);
    void resumeWithFix(const QJsonObject &fix);

    std::unique_ptr<Ui::BuildsPage> m_ui;
    Session &m_session;
    TableModel<BuildRecord> *m_builds = nullptr;
    TableModel<StepRecord> *m_steps = nullptr;
    QAction *m_shell = nullptr;
    NewestOnly m_progressReader;
};

} // namespace tfb::gui

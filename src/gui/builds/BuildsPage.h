#pragma once

#include "gui/Session.h"
#include "gui/common/TableModel.h"
#include "logs/Progress.h"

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
    BuildRecord current() const;
    void showList();
    void showCurrent();
    void showProgress(const std::optional<Progress> &progress);
    void showStepInLog();
    void copyReport();
    void cancel();
    void resume(const QJsonObject &fix);
    void resumeWithFix(const QJsonObject &fix);

    std::unique_ptr<Ui::BuildsPage> m_ui;
    Session &m_session;
    TableModel<BuildRecord> *m_builds = nullptr;
    TableModel<StepRecord> *m_steps = nullptr;
    NewestOnly m_progressReader;
};

} // namespace tfb::gui

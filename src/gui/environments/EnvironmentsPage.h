#pragma once

#include "gui/Session.h"
#include "gui/common/TableModel.h"

#include <QWidget>

#include <memory>

namespace tfb::gui {

namespace Ui {
class EnvironmentsPage;
}

/// The Python environments, and the output of whatever is being done to one.
class EnvironmentsPage : public QWidget
{
    Q_OBJECT

public:
    explicit EnvironmentsPage(Session &session);
    ~EnvironmentsPage() override;

    void install(const InstallRequest &request);
    /// These ask where to make an environment, and then install into it.
    void createFor(const InstallRequest &request);
    void createFor(const Route &route);

private:
    struct Result
    {
        QString summary;
        Findings findings;
        QList<WayOn> waysOn;
        InstallRequest request; ///< that they go on from
    };
    using Work = std::function<Result(const App &, const Workplace &)>;
    using Sequel = std::function<Result(const App &, const Environment &, const Workplace &)>;

    static Result installed(const InstallRequest &request, const App &app, const Workplace &workplace);
    void create(const Version &python = {}, const Sequel &toInstall = {});
    void showWaysOn(const Result &result);
    void perform(const QString &title, const Work &work);
    void showList();
    void showButtons();
    void showOutput(const QByteArray &bytes);
    void verify();
    void undo();

    std::unique_ptr<Ui::EnvironmentsPage> m_ui;
    Session &m_session;
    TableModel<Environment> *m_environments = nullptr;
    QByteArray m_unfinishedLine;
    InstallRequest m_stopped;
    bool m_busy = false;
};

} // namespace tfb::gui

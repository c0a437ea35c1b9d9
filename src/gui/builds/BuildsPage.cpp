#include "gui/builds/BuildsPage.h"

#include "app/Report.h"
#include "gui/builds/DetailsDialog.h"
#include "gui/builds/Terminal.h"
#include "gui/common/ContextMenus.h"
#include "gui/common/Dialogs.h"
#include "gui/common/Look.h"
#include "ui_BuildsPage.h"

#include <QClipboard>
#include <QMenu>
#include <QPainter>

namespace tfb::gui {
namespace {

QIcon dotOf(State state)
{
    static const QMap<State, QColor> colours{{State::Running, colourOf(Severity::Note)},
                                             {State::Succeeded, {0x27, 0xae, 0x60}},
                                             {State::Failed, colourOf(Severity::Error)},
                                             {State::Paused, colourOf(Severity::Warning)},
                                             {State::Interrupted, colourOf(Severity::Warning)}};
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = colours.value(state, Qt::gray);
    painter.setPen(QPen(colour, 3));
    painter.setBrush(state == State::Queued ? Qt::transparent : colour);
    painter.drawEllipse(8, 8, 16, 16);
    painter.end();
    return {pixmap};
}

/// What is happening and what comes next, then the past.
QList<BuildRecord> inOrderShown(QList<BuildRecord> builds, const QStringList &queue)
{
    std::ranges::stable_sort(builds, {}, [&](const BuildRecord &build) {
        return isFinished(build.state) ? queue.size() : queue.indexOf(build.id);
    });
    return builds;
}

} // namespace

BuildsPage::BuildsPage(Session &session)
    : m_ui(std::make_unique<Ui::BuildsPage>())
    , m_session(session)
{
    m_ui->setupUi(this);
    m_ui->splitter->setSizes({330, 690});
    m_ui->splitter->setStretchFactor(1, 1);
    m_ui->lists->setSizes({200, 400});
    m_ui->empty->explain(tr("No builds yet"),
                         tr("Builds run in the background, and go on when this window is closed."),
                         tr("Choose a Configuration"));
    m_ui->findings->offerLines();
    m_ui->findings->offerPatches(tr("Apply and Resume…"));
    makeTables();
    makeMenu();

    connect(&session, &Session::buildsChanged, this, &BuildsPage::showList);
    connect(m_ui->builds->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &BuildsPage::showCurrent);
    connect(m_ui->steps, &QTreeView::clicked, this, &BuildsPage::showStepInLog);
    connect(m_ui->steps, &QTreeView::activated, this, &BuildsPage::showStepInLog);
    connect(m_ui->findings, &FindingsView::lineChosen, m_ui->log, &LogPane::showLine);
    connect(m_ui->findings, &FindingsView::patchChosen, this, &BuildsPage::resumeWithFix);
    connect(m_ui->empty, &EmptyPage::actionChosen, this, &BuildsPage::configsWanted);
    connect(m_ui->cancel, &QPushButton::clicked, this, &BuildsPage::cancel);
    connect(m_ui->resume, &QPushButton::clicked, this, [this] { resume({}); });
    connect(m_ui->pause, &QPushButton::clicked, this, [this] {
        m_session.change([build = current()](const App &app) {
            app.builds.requestPause(build.id, build.state != State::Paused);
        });
    });
    connect(m_ui->sooner, &QPushButton::clicked, this, [this] { moveInQueue(-1); });
    connect(m_ui->later, &QPushButton::clicked, this, [this] { moveInQueue(1); });
    connect(m_ui->showWheel, &QPushButton::clicked, this,
            [this] { emit artifactWanted(current().artifacts.value(0).sha256); });
    showList();
}

BuildsPage::~BuildsPage() = default;

void BuildsPage::makeTables()
{
    const auto dot = [](const auto &record) { return dotOf(record.state); };
    const auto time = [](const auto &record) {
        return durationText(record.state, record.started, record.finished);
    };
    m_builds = new TableModel<BuildRecord>(
        m_ui->builds, &BuildRecord::id,
        {{tr("No."), &BuildRecord::id, {}, dot},
         {tr("Build"), &BuildRecord::title},
         {tr("State"), [](const BuildRecord &build) { return labelOf(build.state); }}},
        1);
    m_steps = new TableModel<StepRecord>(
        m_ui->steps, &StepRecord::id,
        {{tr("Step"), [](const StepRecord &step) { return step.title.text(); }, {}, dot}, {tr("Time"), time}},
        0);
}

void BuildsPage::makeMenu()
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("&Settings and Commands…"), this,
                    [this] { (new DetailsDialog(m_session, current(), this))->open(); });
    menu->addAction(tr("Copy a &Bug Report"), this, &BuildsPage::copyReport);
    m_shell = menu->addAction(tr("&Open a Shell"), this, [this] {
        m_session.change(
            [id = current().id](const App &app) { openTerminal({app.installation.program, "shell", id}); });
    });
    menu->setToolTipsVisible(true);
    m_ui->more->setMenu(menu);
    offerOnView(menu, m_ui->builds);
}

BuildRecord BuildsPage::current() const
{
    return m_builds->current().value_or(BuildRecord{.state = State::Cancelled});
}

void BuildsPage::select(const QString &id)
{
    m_builds->select(id);
}

void BuildsPage::showList()
{
    m_builds->setRows(inOrderShown(m_session.builds(), m_session.queue()));
    m_builds->selectFirstIfNone();
    m_ui->stack->setCurrentIndex(m_session.builds().isEmpty() ? 0 : 1);
    showCurrent();
}

void BuildsPage::showCurrent()
{
    const BuildRecord build = current();
    const QString none = build.id.isEmpty() ? tr("There is no build yet.") : QString();
    enableUnless(m_ui->cancel,
                 none.isEmpty() && isFinished(build.state) ? tr("This build has finished.") : none);
    enableUnless(m_ui->resume, isFinished(build.state) ? none : tr("This build has not finished."));
    enableUnless(m_ui->showWheel,
                 none.isEmpty() && build.artifacts.isEmpty() ? tr("This build has made no wheel.") : none);
    enableUnless(m_ui->pause, build.runningStep() ? QString() : tr("This build is not running."));
    m_ui->pause->setText(build.state == State::Paused ? tr("Contin&ue") : tr("Pa&use"));
    enableUnless(m_ui->more, none);
    enableUnless(m_shell, build.hasWorkspace ? QString() : tr("This build has no workspace yet."));
    const QStringList &queue = m_session.queue();
    m_ui->order->setVisible(queue.size() > 1 && queue.contains(build.id));
    enableUnless(m_ui->sooner, queue.value(0) == build.id ? tr("This build is the next.") : QString());
    enableUnless(m_ui->later, queue.endsWith(build.id) ? tr("This build is the last.") : QString());
    m_ui->resume->setText(build.state == State::Succeeded ? tr("Build &Again") : tr("&Resume"));
    if (build.id.isEmpty())
        return;

    m_steps->setRows(build.steps);
    m_ui->findings->setFindings(build.findingsToShow());
    m_ui->log->open(m_session.app().builds.logPath(build.id));
    m_ui->log->setSteps(mapped(build.steps, &StepRecord::line));
    m_ui->log->setSourceFolders(build.sourceFolders());

    if (isFinished(build.state)) {
        m_progressReader.forget();
        showProgress({});
        return;
    }
    m_progressReader.run([builds = m_session.app().builds, build] { return latestSamples(builds, build); },
                         [this](const QList<Sample> &samples) { showProgress(samples); },
                         m_session.reporter());
}

void BuildsPage::showProgress(const QList<Sample> &samples)
{
    const BuildRecord build = current();
    const Sample &latest = newest(samples);
    const std::optional<Progress> &progress = latest.actions;
    m_ui->chart->setSamples(samples);
    m_ui->status->setText(statusText(build, latest));
    m_ui->status->setToolTip(m_ui->status->text().toHtmlEscaped());

    // Outside Bazel there are only steps to count.
    const auto stepsDone =
        static_cast<int>(std::ranges::count(build.steps, State::Succeeded, &StepRecord::state));
    m_ui->progress->setMaximum(progress ? progress->total : static_cast<int>(build.steps.size()));
    m_ui->progress->setValue(progress ? progress->done : stepsDone);
    m_ui->progress->setFormat((progress ? tr("%L1 of %L2 actions") : tr("%L1 of %L2 steps"))
                                  .arg(m_ui->progress->value())
                                  .arg(m_ui->progress->maximum()));
    m_ui->progress->setVisible(!build.steps.isEmpty() || !isFinished(build.state));
}

void BuildsPage::showStepInLog()
{
    if (const auto step = m_steps->current(); step && step->line > 0)
        m_ui->log->showLine(step->line);
}

void BuildsPage::copyReport()
{
    const auto copy = [this](const QString &report) {
        QGuiApplication::clipboard()->setText(report);
        m_session.report({{.kind = "copied",
                           .severity = Severity::Note,
                           .message = tr("The report is on the clipboard.")}});
    };
    inBackground(
        this,
        [builds = m_session.app().builds, id = current().id, host = m_session.host()] {
            return reportOfBuild(builds, id, host);
        },
        copy, m_session.reporter());
}

void BuildsPage::moveInQueue(int places)
{
    const QString id = current().id;
    m_session.change([id, place = m_session.queue().indexOf(id) + 1 + places](const App &app) {
        app.queue.move(id, place);
    });
}

void BuildsPage::cancel()
{
    m_session.change([id = current().id](const App &app) { app.builds.requestCancel(id); });
}

void BuildsPage::resume(const QJsonObject &fix)
{
    m_session.change([id = current().id, fix](const App &app) { return app.resumption(id, fix); },
                     [this](const BuildRequest &request) { m_session.startBuilds({request}); });
}

void BuildsPage::resumeWithFix(const QJsonObject &fix)
{
    confirm(this, tr("Change the configuration like this, and resume?"), describePatch(fix).join(u'\n'),
            tr("Apply and Resume"), [this, fix] { resume(fix); });
}

} // namespace tfb::gui

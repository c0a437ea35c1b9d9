#include "gui/environments/EnvironmentsPage.h"

#include "app/Get.h"
#include "gui/common/ContextMenus.h"
#include "gui/common/Dialogs.h"
#include "gui/common/Look.h"
#include "install/Fit.h"
#include "logs/LogText.h"
#include "ui_EnvironmentsPage.h"
#include "ui_NewEnvironmentDialog.h"

#include <QFontDatabase>
#include <QPointer>

namespace tfb::gui {

EnvironmentsPage::EnvironmentsPage(Session &session)
    : m_ui(std::make_unique<Ui::EnvironmentsPage>())
    , m_session(session)
{
    m_ui->setupUi(this);
    m_ui->activity->hide();
    m_ui->output->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_ui->empty->explain(
        tr("No environments found"),
        tr("A wheel is installed into a virtual or conda environment, never into the system’s Python."),
        tr("New Environment…"));
    const auto warning = [this](const Environment &environment) {
        return environment.isOverwritten ? style()->standardIcon(QStyle::SP_MessageBoxWarning) : QIcon();
    };
    const auto contents = [](const Environment &environment) {
        if (environment.isOverwritten)
            return environment.tensorflow.value_or(QString()) + ", "
                   + Tr::tr("overwritten by another install");
        return environment.tensorflow.value_or(environment.hasRehearsal ? tr("only the rehearsal")
                                                                        : QString());
    };
    m_environments = new TableModel<Environment>(
        m_ui->environments, &Environment::path,
        {{tr("Folder"), [](const Environment &environment) { return shortPath(environment.path); }},
         {tr("Kind"), [](const Environment &environment) { return nameOf(environment.kind); }},
         {tr("Python"), [](const Environment &environment) { return environment.python.toString(); }},
         {tr("TensorFlow"), contents, {}, warning}},
        0);

    offerOnView({{m_ui->verify}, {m_ui->undo, QKeySequence::Undo}}, m_ui->environments);
    connect(&session, &Session::environmentsChanged, this, &EnvironmentsPage::showList);
    connect(m_ui->environments->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &EnvironmentsPage::showButtons);
    connect(m_ui->empty, &EmptyPage::actionChosen, this, [this] { create(); });
    connect(m_ui->create, &QPushButton::clicked, this, [this] { create(); });
    connect(m_ui->verify, &QPushButton::clicked, this, &EnvironmentsPage::verify);
    connect(m_ui->undo, &QPushButton::clicked, this, &EnvironmentsPage::undo);
    connect(m_ui->add, &QPushButton::clicked, this, [this] {
        askForFolder(this, tr("Add an Environment"), [this](const QString &folder) {
            m_session.change([folder](const App &app) { return app.environments.add(folder); },
                             [this](const Environment &) { m_session.reloadEnvironments(); });
        });
    });
    connect(m_ui->useNew, &QPushButton::clicked, this, [this] { createFor(m_stopped); });
    connect(m_ui->upgradeNeighbours, &QPushButton::clicked, this,
            [this] { install(m_stopped.taking(WayOn::UpgradeNeighbours)); });
    connect(m_ui->leaveCudaOut, &QPushButton::clicked, this,
            [this] { install(m_stopped.taking(WayOn::WithoutCuda)); });
    connect(m_ui->installAnyway, &QPushButton::clicked, this,
            [this] { install(m_stopped.taking(WayOn::Anyway)); });
    showList();
}

EnvironmentsPage::~EnvironmentsPage() = default;

void EnvironmentsPage::showList()
{
    m_environments->setRows(m_session.environments());
    m_environments->selectFirstIfNone();
    m_ui->stack->setCurrentIndex(m_session.environments().isEmpty() ? 0 : 1);
    showButtons();
}

void EnvironmentsPage::showButtons()
{
    const Environment environment = m_environments->current().value_or(Environment());
    const QString busy = m_busy ? tr("Wait for the work below to finish.") : QString();
    enableUnless(m_ui->create, busy);
    enableUnless(m_ui->undo, environment.canUndo ? busy : tr("There is no install to undo."));
    enableUnless(m_ui->verify, environment.tensorflow || environment.hasRehearsal
                                   ? busy
                                   : tr("There is no TensorFlow to verify."));
}

void EnvironmentsPage::showOutput(const QByteArray &bytes)
{
    QByteArrayList lines = (m_unfinishedLine + bytes).split('\n');
    m_unfinishedLine = lines.takeLast();
    if (!lines.isEmpty())
        m_ui->output->appendPlainText(mapped(lines, displayText).join(u'\n'));
}

void EnvironmentsPage::perform(const QString &title, const Work &work)
{
    if (m_busy) {
        m_session.reporter()(tr("Wait for the work below to finish."));
        return;
    }
    const auto show = [this](bool busy, const Result &result) {
        m_busy = busy;
        m_ui->busy->setVisible(busy);
        m_ui->outcome->setText(result.summary);
        m_ui->findings->setFindings(result.findings);
        showWaysOn(result);
        showButtons();
    };
    m_ui->output->clear();
    m_unfinishedLine.clear();
    m_ui->activity->show();
    show(true, {title});

    const OutputSink sink = [this, self = QPointer<QObject>(this)](const QByteArray &bytes) {
        post(self, [this, bytes] { showOutput(bytes); });
    };
    const auto finish = [this, show](const Result &result) {
        show(false, result);
        m_session.reloadEnvironments();
    };
    m_session.whenDetected([this, work, sink, finish] {
        inBackground(
            this,
            [work, sink, app = m_session.app(), host = m_session.host()] {
                return work(app, app.workplace(host, sink));
            },
            finish,
            [finish](const QString &message) {
                finish({tr("It failed."), {{.kind = "failed", .message = message}}});
            });
    });
}

void EnvironmentsPage::showWaysOn(const Result &result)
{
    m_stopped = result.request;
    m_ui->useNew->setVisible(result.waysOn.contains(WayOn::NewEnvironment));
    m_ui->upgradeNeighbours->setVisible(result.waysOn.contains(WayOn::UpgradeNeighbours));
    m_ui->leaveCudaOut->setVisible(result.waysOn.contains(WayOn::WithoutCuda));
    m_ui->installAnyway->setVisible(result.waysOn.contains(WayOn::Anyway));
}

EnvironmentsPage::Result EnvironmentsPage::installed(const InstallRequest &request, const App &app,
                                                     const Workplace &workplace)
{
    const InstallReport report = app.install(request, workplace);
    return {report.summary(), report.findings, report.waysOn, request};
}

void EnvironmentsPage::install(const InstallRequest &request)
{
    m_environments->select(request.environment.path);
    perform(
        tr("Installing %1 into %2…").arg(request.wheel.info.name, shortPath(request.environment.path)),
        [request](const App &app, const Workplace &workplace) { return installed(request, app, workplace); });
}

void EnvironmentsPage::verify()
{
    const Environment environment = m_environments->current().value_or(Environment());
    perform(tr("Verifying %1…").arg(shortPath(environment.path)),
            [environment](const App &, const Workplace &workplace) {
                const Verification verification = App::verify(environment, workplace);
                return Result{verification.summary, verification.findings};
            });
}

void EnvironmentsPage::undo()
{
    const Environment environment = m_environments->current().value_or(Environment());
    confirm(this, tr("Undo the last install in %1?").arg(shortPath(environment.path)),
            tr("What it replaced comes back."), tr("Undo"), [this, environment] {
                perform(tr("Undoing…"), [environment](const App &, const Workplace &) {
                    App::undoInstall(environment);
                    return Result{Tr::tr("The environment is as it was before the install.")};
                });
            });
}

void EnvironmentsPage::createFor(const InstallRequest &request)
{
    create(pythonFor(request.wheel.info),
           [request](const App &app, const Environment &environment, const Workplace &workplace) {
               InstallRequest whole = request;
               whole.environment = environment;
               return installed(whole, app, workplace);
           });
}

void EnvironmentsPage::createFor(const Route &route)
{
    create(route.python, [release = route.version.toString()](const App &app, const Environment &environment,
                                                              const Workplace &workplace) {
        const GetReport report = get(app, {.environment = {environment.path}, .wish = {release}}, workplace);
        return Result{report.install.summary(), report.install.findings, report.install.waysOn,
                      report.request};
    });
}

void EnvironmentsPage::create(const Version &python, const Sequel &toInstall)
{
    auto *dialog = new QDialog(this);
    Ui::NewEnvironmentDialog form;
    form.setupUi(dialog);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const Environments::Recipe suggestion = Environments::suggest(python, m_session.host());
    form.folder->setText(shortPath(suggestion.folder));
    form.python->setText(suggestion.python.toString());
    form.conda->setChecked(suggestion.conda);
    if (toInstall)
        form.buttons->button(QDialogButtonBox::Ok)->setText(tr("Create and Install"));
    connect(form.buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, form, toInstall] {
        const Environments::Recipe recipe{form.folder->text().trimmed(), form.conda->isChecked(),
                                          versionIn(form.python->text())};
        perform(tr("Making %1…").arg(recipe.folder),
                [recipe, toInstall](const App &app, const Workplace &workplace) {
                    const Environment environment = app.environments.create(recipe, workplace);
                    return toInstall ? toInstall(app, environment, workplace)
                                     : Result{tr("The environment is ready.")};
                });
    });
    dialog->open();
}

} // namespace tfb::gui

#include "gui/MainWindow.h"

#include "gui/Help.h"
#include "gui/Layout.h"
#include "gui/PreferencesDialog.h"
#include "gui/builds/BuildsPage.h"
#include "gui/builds/CleanUpDialog.h"
#include "gui/common/Dialogs.h"
#include "gui/common/Theme.h"
#include "gui/configs/ConfigsPage.h"
#include "gui/environments/EnvironmentsPage.h"
#include "gui/log/LogWindow.h"
#include "gui/logins/LoginsDialog.h"
#include "gui/machine/MachinePage.h"
#include "gui/wheels/WheelsPage.h"
#include "ui_MainWindow.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>

namespace tfb::gui {

MainWindow::MainWindow(const Installation &installation)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_session(installation, this)
    , m_machine(new MachinePage(m_session))
    , m_configs(new ConfigsPage(m_session))
    , m_builds(new BuildsPage(m_session))
    , m_wheels(new WheelsPage(m_session))
    , m_environments(new EnvironmentsPage(m_session))
{
    m_ui->setupUi(this);
    setAcceptDrops(true);
    m_ui->messages->offerDismissal();
    addPages();
    connect(m_ui->sidebar, &QListWidget::currentRowChanged, m_ui->pages, &QStackedWidget::setCurrentIndex);
    m_ui->sidebar->setCurrentRow(0);
    connectPages();
    addMenus();
    restoreLayout(this, installation.folders);
}

MainWindow::~MainWindow()
{
    // The pages refer to the session, so they go first.
    delete centralWidget();
}

void MainWindow::addPages()
{
    const QList<QWidget *> pages{m_machine, m_configs, m_builds, m_wheels, m_environments};
    const QStringList titles{tr("Machine"), tr("Configurations"), tr("Builds"), tr("Wheels"),
                             tr("Environments")};
    const QList<QIcon> icons = pageIcons(palette());
    for (qsizetype i = 0; i < pages.size(); ++i) {
        m_ui->pages->addWidget(pages[i]);
        auto *item = new QListWidgetItem(icons[i], titles[i], m_ui->sidebar);
        item->setSizeHint({fontMetrics().horizontalAdvance(titles[i]) + 56, fontMetrics().height() * 5 / 2});
    }
}

void MainWindow::showPage(QWidget *page)
{
    m_ui->sidebar->setCurrentRow(m_ui->pages->indexOf(page));
}

void MainWindow::connectPages()
{
    connect(&m_session, &Session::problemsFound, m_ui->messages, &FindingsView::setFindings);
    connect(&m_session, &Session::buildStarted, this, [this](const QString &id) {
        showPage(m_builds);
        m_builds->select(id);
    });
    connect(&m_session, &Session::secretWanted, this,
            [this](const Login &login, const QList<BuildRequest> &requests) {
                askForSecret(
                    this, login.title(), tr("No keychain has the secret for %1. Enter it:").arg(login.host),
                    [this, login, requests](const QString &secret) {
                        m_session.change(
                            [login, secret](const App &app) { return app.logins.save(login, secret); },
                            [this, requests](bool) { m_session.startBuilds(requests); });
                    });
            });
    connect(&m_session, &Session::buildsRefused, this,
            [this](const Refusal &refusal, const QList<BuildRequest> &requests) {
                const auto overrule = [this, again = refusal.overruledIn(requests)] {
                    m_session.startBuilds(again);
                };
                if (refusal.reason == Refusal::Reason::Untrusted)
                    confirmTrust(this, refusal.findings, overrule);
                else
                    confirm(this, tr("The build may fail, or give another wheel. Start it all the same?"),
                            textsOf(refusal.findings).join(u'\n'), tr("Build Anyway"), overrule);
            });
    connect(m_machine, &MachinePage::configWanted, this, [this](const QString &release) {
        showPage(m_configs);
        m_configs->create(release);
    });
    connect(m_machine, &MachinePage::routeWanted, this, [this](const Route &route) {
        showPage(m_environments);
        m_environments->createFor(route);
    });
    connect(m_builds, &BuildsPage::configsWanted, this, [this] { showPage(m_configs); });
    connect(m_wheels, &WheelsPage::configsWanted, this, [this] { showPage(m_configs); });
    connect(m_builds, &BuildsPage::artifactWanted, this, [this](const QString &sha256) {
        showPage(m_wheels);
        m_wheels->select(sha256);
    });
    connect(m_wheels, &WheelsPage::installWanted, this, [this](const InstallRequest &request) {
        showPage(m_environments);
        m_environments->install(request);
    });
    connect(m_wheels, &WheelsPage::environmentWanted, this, [this](const InstallRequest &request) {
        showPage(m_environments);
        m_environments->createFor(request);
    });
}

void MainWindow::addMenus()
{
    const auto icon = [this](const QString &name, QStyle::StandardPixmap bundled) {
        return QIcon::fromTheme(name, style()->standardIcon(bundled));
    };
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addAction(icon("document-new", QStyle::SP_FileIcon), tr("&New Configuration"), QKeySequence::New,
                    this, [this] {
                        showPage(m_configs);
                        m_configs->create();
                    });
    file->addAction(icon("document-open", QStyle::SP_DialogOpenButton), tr("&Open…"), QKeySequence::Open,
                    this, [this] {
                        askForFile(this, tr("Open a Log, Wheel or Configuration"), {},
                                   [this](const QString &path) { open(path); });
                    });
    file->addSeparator();
    file->addAction(tr("&Logins…"), this, [this] { (new LoginsDialog(m_session.app(), this))->open(); });
    file->addAction(icon("drive-harddisk", QStyle::SP_DriveHDIcon), tr("&Disk Space…"), this,
                    [this] { (new CleanUpDialog(m_session, this))->open(); });
    file->addAction(tr("&Preferences…"), Qt::CTRL | Qt::Key_Comma, this,
                    [this] { showPreferences(this, m_session); });
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu *go = menuBar()->addMenu(tr("&Go"));
    for (int row = 0; row < m_ui->sidebar->count(); ++row) {
        go->addAction(m_ui->sidebar->item(row)->text(), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + row),
                      this, [this, row] { m_ui->sidebar->setCurrentRow(row); });
    }
    go->addSeparator();
    go->addAction(icon("view-refresh", QStyle::SP_BrowserReload), tr("&Refresh"), QKeySequence::Refresh, this,
                  [this] {
                      m_session.detect();
                      m_session.reload();
                  });

    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), QKeySequence::HelpContents, this, [this] { showManual(this); });
    help->addAction(tr("&About"), this, [this] { showAbout(this); });
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // A field saves what was typed when it loses the focus.
    m_ui->sidebar->setFocus();
    saveLayout(this, m_session.app().installation.folders);
    QMainWindow::closeEvent(event);
}

void MainWindow::open(const QString &path)
{
    if (path.endsWith(".whl", Qt::CaseInsensitive)) {
        showPage(m_wheels);
        m_wheels->add(path);
    } else if (path.endsWith(".json", Qt::CaseInsensitive) || path.endsWith(".bazelrc")) {
        showPage(m_configs);
        m_configs->importFrom(path);
    } else {
        (new LogWindow(path, this))->show();
    }
}

void MainWindow::present(const QStringList &files)
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    for (const QString &path : files)
        open(path);
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_session.reload();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // A file manager would delete what it thinks was moved.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    present(mapped(filtered(event->mimeData()->urls(), &QUrl::isLocalFile), &QUrl::toLocalFile));
}

} // namespace tfb::gui

#include "gui/MainWindow.h"

#include "gui/builds/BuildsPage.h"
#include "gui/builds/CleanUpDialog.h"
#include "gui/common/Dialogs.h"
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
#include <QPainter>
#include <QShortcut>

namespace tfb::gui {
namespace {

QIcon sidebarIcon(const QString &name, const QPalette &palette)
{
    const QPixmap usual = QIcon(":/icons/" + name + ".svg").pixmap(60);
    QPixmap selected = usual;
    QPainter painter(&selected);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(selected.rect(), palette.highlightedText());
    painter.end();
    QIcon icon(usual);
    icon.addPixmap(selected, QIcon::Selected);
    return icon;
}

} // namespace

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
    addPage(m_machine, tr("Machine"), "machine");
    addPage(m_configs, tr("Configurations"), "configurations");
    addPage(m_builds, tr("Builds"), "builds");
    addPage(m_wheels, tr("Wheels"), "wheels");
    addPage(m_environments, tr("Environments"), "environments");
    connect(m_ui->sidebar, &QListWidget::currentRowChanged, m_ui->pages, &QStackedWidget::setCurrentIndex);
    m_ui->sidebar->setCurrentRow(0);
    connectPages();
    addMenus();
}

MainWindow::~MainWindow()
{
    // The pages refer to the session, so they go first.
    delete centralWidget();
}

void MainWindow::addPage(QWidget *page, const QString &title, const QString &icon)
{
    const int index = m_ui->pages->addWidget(page);
    auto *item = new QListWidgetItem(sidebarIcon(icon, palette()), title, m_ui->sidebar);
    item->setSizeHint({fontMetrics().horizontalAdvance(title) + 56, fontMetrics().height() * 5 / 2});
    new QShortcut(QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)), this,
                  [this, page] { showPage(page); });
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
    connect(m_machine, &MachinePage::configWanted, this, [this](const QString &release) {
        showPage(m_configs);
        m_configs->create(release);
    });
    connect(m_machine, &MachinePage::installWanted, this, [this](const Offer &offer) {
        showPage(m_environments);
        m_environments->createFor(offer);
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
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New Configuration"), QKeySequence::New, this, [this] {
        showPage(m_configs);
        m_configs->create();
    });
    file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        askForFile(this, tr("Open a Log, Wheel or Configuration"), {},
                   [this](const QString &path) { open(path); });
    });
    file->addAction(tr("&Logins…"), this, [this] { (new LoginsDialog(m_session.app(), this))->open(); });
    file->addAction(tr("&Disk Space…"), this, [this] { (new CleanUpDialog(m_session, this))->open(); });
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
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

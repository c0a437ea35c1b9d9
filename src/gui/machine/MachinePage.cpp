#include "gui/machine/MachinePage.h"

#include "app/MachineSummary.h"
#include "base/JsonFile.h"
#include "gui/common/Dialogs.h"
#include "gui/common/Look.h"
#include "ui_MachinePage.h"

#include <QHeaderView>
#include <QMenu>

namespace tfb::gui {

MachinePage::MachinePage(Session &session)
    : m_ui(std::make_unique<Ui::MachinePage>())
    , m_session(session)
{
    m_ui->setupUi(this);
    m_ui->parts->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(&session, &Session::hostChanged, this, &MachinePage::showHost);
    connect(&session, &Session::storesChanged, this, &MachinePage::showTargets);
    connect(m_ui->refresh, &QPushButton::clicked, &session, &Session::detect);
    connect(m_ui->newConfig, &QPushButton::clicked, this,
            [this] { emit configWanted(m_ui->wanted->currentData().toString()); });
    connect(m_ui->follow, &QPushButton::clicked, this, [this] { emit routeWanted(m_route); });
    m_ui->wanted->addItem(tr("Newest"));
    for (const QString &release : upstream().finalReleases())
        m_ui->wanted->addItem(release, release);
    connect(m_ui->wanted, &QComboBox::currentIndexChanged, this, &MachinePage::advise);
    connect(m_ui->saveDescription, &QPushButton::clicked, this, &MachinePage::exportHost);
    connect(m_ui->addTarget, &QPushButton::clicked, this, &MachinePage::importTarget);
    m_ui->forget->setMenu(new QMenu(this));
    showHost();
    showTargets();
}

MachinePage::~MachinePage() = default;

void MachinePage::showHost()
{
    const QString busy = m_session.isDetecting() ? tr("This machine is still being examined.") : QString();
    enableUnless(m_ui->refresh, busy);
    enableUnless(m_ui->saveDescription, busy);
    m_ui->findings->setFindings(m_session.host().findings);
    advise();

    const QString unknown = m_session.isDetecting() ? tr("Looking…") : tr("Unknown");
    QFont bold = font();
    bold.setBold(true);
    m_ui->parts->clear();
    for (MachinePart &part : summaryOf(m_session.host())) {
        const bool isEmpty = part.items.isEmpty();
        if (isEmpty)
            part.items.append({part.known ? tr("None") : unknown});
        for (const MachinePart::Item &item : std::as_const(part.items)) {
            auto *row = new QTreeWidgetItem(
                m_ui->parts, {std::exchange(part.title, {}), item.what, shortPath(item.detail)});
            row->setFont(0, bold);
            row->setSizeHint(
                0, {QFontMetrics(bold).horizontalAdvance(row->text(0) + "MMM"), fontMetrics().height() + 6});
            row->setForeground(isEmpty ? 1 : 2, palette().placeholderText());
        }
    }
}

void MachinePage::advise()
{
    const auto display = [this](const Advice &advice) {
        m_route = advice.routes.value(0, {.method = Route::elsewhere});
        const QStringList routes =
            mapped(advice.routes, [](const Route &route) -> QString { return "• " + route.summary(); });
        m_ui->verdict->setText(advice.verdict);
        m_ui->reasons->setText((QStringList{advice.reasons.join(u' ')} + routes).join(u'\n'));
        m_ui->follow->setText(tr("Get Te&nsorFlow %1…").arg(m_route.version.toString()));
        m_ui->follow->setVisible(m_route.isQuick());
    };
    m_adviser.forget();
    if (m_session.isDetecting()) {
        display({.verdict = tr("Examining this machine…")});
        return;
    }
    m_adviser.run(
        [app = m_session.app(), host = m_session.host(), release = m_ui->wanted->currentData().toString()] {
            return tfb::advise(app, host, {release});
        },
        display, m_session.reporter());
}

void MachinePage::showTargets()
{
    m_ui->targets->setText(
        tr("Other machines that configurations can target: %1").arg(m_session.machines().join(", ")));
    m_ui->forget->menu()->clear();
    for (const QString &name : m_session.machines()) {
        m_ui->forget->menu()->addAction(QString(name).replace("&", "&&"), this, [this, name] {
            confirm(this, tr("Forget “%1”?").arg(name),
                    tr("Configurations that target it will need another."), tr("Forget"), [this, name] {
                        m_session.change([name](const App &app) { app.machines.remove(name); });
                    });
        });
    }
    m_ui->forget->setVisible(!m_session.machines().isEmpty());
    m_ui->targets->setVisible(!m_session.machines().isEmpty());
}

void MachinePage::exportHost()
{
    askWhereToSave(this, tr("Export This Machine"), QSysInfo::machineHostName() + ".json",
                   [this](const QString &path) {
                       m_session.change([path, host = m_session.host()](const App &) {
                           writeJsonFile(path, toJson(host));
                       });
                   });
}

void MachinePage::importTarget()
{
    askForFile(this, tr("Import Another Machine"), tr("Machines (*.json)"), [this](const QString &path) {
        m_session.change([path](const App &app) {
            app.machines.save(QFileInfo(path).completeBaseName(), readMachineFile(path));
        });
    });
}

} // namespace tfb::gui

#include "gui/wheels/WheelsPage.h"

#include "app/ArtifactSummary.h"
#include "gui/common/ContextMenus.h"
#include "gui/common/Dialogs.h"
#include "gui/common/Highlighting.h"
#include "gui/common/Look.h"
#include "install/Fit.h"
#include "ui_WheelsPage.h"

namespace tfb::gui {

WheelsPage::WheelsPage(Session &session)
    : m_ui(std::make_unique<Ui::WheelsPage>())
    , m_session(session)
    , m_actions(new WheelActions(session, this))
{
    m_ui->setupUi(this);
    m_ui->facts->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->empty->explain(tr("No wheels yet"),
                         tr("Each finished build puts its wheel here, with a record of how it was made."),
                         tr("Choose a Configuration"));
    makeTable();

    connect(&session, &Session::storesChanged, this, &WheelsPage::showList);
    connect(&session, &Session::environmentsChanged, this, &WheelsPage::showFit);
    connect(&session, &Session::hostChanged, this, &WheelsPage::showFit);
    connect(m_ui->wheels->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &WheelsPage::showCurrent);
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &WheelsPage::showProvenance);
    connect(m_ui->empty, &EmptyPage::actionChosen, this, &WheelsPage::configsWanted);
    connect(m_ui->install, &QPushButton::clicked, this, &WheelsPage::install);
    connect(m_ui->newEnvironment, &QPushButton::clicked, this,
            [this] { emit environmentWanted({current(), {}, true, m_ui->withCuda->isChecked()}); });
    connect(m_ui->add, &QPushButton::clicked, this, [this] {
        askForFile(this, tr("Add a Wheel"), tr("Wheels (*.whl)"), [this](const QString &path) { add(path); });
    });
    connect(m_ui->remove, &QPushButton::clicked, m_actions, &WheelActions::remove);
    connect(m_ui->exportFile, &QPushButton::clicked, m_actions, &WheelActions::exportFiles);
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &WheelsPage::showDestinations);
    connect(m_ui->wheels->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &WheelsPage::showActions);
    connect(m_ui->environment, &QComboBox::currentIndexChanged, this, &WheelsPage::showActions);
    connect(m_ui->filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_wheels->setFilter(text);
        m_wheels->selectFirstIfNone();
    });
    m_ui->more->setMenu(m_actions);
    offerOnView(m_actions, m_ui->wheels);
    showList();
}

WheelsPage::~WheelsPage() = default;

void WheelsPage::makeTable()
{
    m_wheels = new TableModel<Artifact>(
        m_ui->wheels, &Artifact::sha256,
        {{tr("Name"), [](const Artifact &wheel) { return wheel.info.name; }},
         {tr("Version"), [](const Artifact &wheel) { return wheel.info.version; }},
         {tr("Python"), [](const Artifact &wheel) { return pythonFor(wheel.info).toString(); }},
         {tr("CUDA"), [](const Artifact &wheel) { return wheel.info.cuda.toString(); }},
         {tr("GPU code"), [](const Artifact &wheel) { return wheel.info.capabilities.join(", "); }},
         {tr("Configuration"), &Artifact::configName},
         {tr("Note"), [](const Artifact &wheel) { return wheel.note.left(40); }},
         {tr("Size"), [](const Artifact &wheel) { return QLocale().formattedDataSize(wheel.size, 0); },
          &Artifact::size},
         {tr("Added"),
          [](const Artifact &wheel) {
              return QLocale().toString(wheel.added.toLocalTime(), QLocale::ShortFormat);
          },
          &Artifact::added}},
        5);
    const auto sign = [this](const Destination &place) {
        if (place.findings.isEmpty())
            return style()->standardIcon(QStyle::SP_DialogApplyButton);
        return style()->standardIcon(hasError(place.findings) ? QStyle::SP_MessageBoxCritical
                                                              : QStyle::SP_MessageBoxWarning);
    };
    m_destinations =
        new TableModel<Destination>(m_ui->destinations, &Destination::name,
                                    {{tr("Machine or Environment"),
                                      [](const Destination &place) { return shortPath(place.name); },
                                      {},
                                      sign},
                                     {tr("Verdict"), &Destination::verdict}},
                                    1);
}

Artifact WheelsPage::current() const
{
    return m_wheels->current().value_or(Artifact());
}

void WheelsPage::select(const QString &sha256)
{
    m_wanted = m_wheels->select(sha256) ? QString() : sha256;
}

void WheelsPage::add(const QString &path)
{
    // Not in the queue of the stores: a large wheel would keep edits waiting.
    inBackground(
        this, [app = m_session.app(), path] { return app.library.addWheel(path); },
        [this](const Artifact &added) {
            select(added.sha256);
            m_session.reload();
        },
        m_session.reporter());
}

void WheelsPage::showList()
{
    m_wheels->setRows(m_session.artifacts());
    if (!m_wanted.isEmpty())
        select(m_wanted);
    m_wheels->selectFirstIfNone();
    m_ui->stack->setCurrentIndex(m_session.artifacts().isEmpty() ? 0 : 1);
    showCurrent();
}

void WheelsPage::showCurrent()
{
    m_ui->facts->clear();
    for (const QStringList &row : m_wheels->current() ? summaryOf(current()) : QList<QStringList>())
        (new QTreeWidgetItem(m_ui->facts, {row.first(), shortPath(row.last())}))
            ->setToolTip(1, plainToolTip(row.last()));
    showProvenance();
    showFit();
}

void WheelsPage::showProvenance()
{
    if (m_ui->tabs->currentWidget() != m_ui->provenance || !m_wheels->current())
        return;
    m_provenanceReader.run(
        [app = m_session.app(), artifact = current()] {
            return provenanceText(app.library.provenance(artifact));
        },
        [this](const QString &text) { showCode(m_ui->provenance, text, "Bash"); }, m_session.reporter());
}

void WheelsPage::showActions()
{
    const QList<Artifact> selected = m_wheels->selected();
    m_actions->setSelection(selected, m_ui->environment->currentData().toString());
    for (QPushButton *button : {m_ui->exportFile, m_ui->remove})
        enableUnless(button, selected.isEmpty() ? tr("No wheel is selected.") : QString());
}

void WheelsPage::showDestinations()
{
    if (m_ui->tabs->currentWidget() != m_ui->destinations)
        return;
    m_destinationReader.run(
        [wheel = current(), app = m_session.app(), host = m_session.host(),
         environments = m_session.environments()] {
            return wheel.isWheel() ? destinationsOf(wheel.info, app, host, environments)
                                   : QList<Destination>();
        },
        [this](const QList<Destination> &all) { m_destinations->setRows(all); }, m_session.reporter());
}

void WheelsPage::showFit()
{
    const Artifact wheel = current();
    const QString chosen = m_ui->environment->currentData().toString();
    m_ui->environment->clear();
    for (const Environment &environment : m_session.environments()) {
        if (wheel.isWheel() && fitInEnvironment(wheel.info, environment).isEmpty())
            m_ui->environment->addItem(tr("%1 (%2, Python %3)")
                                           .arg(shortPath(environment.path), nameOf(environment.kind),
                                                environment.python.toString()),
                                       environment.path);
    }
    m_ui->environment->setCurrentIndex(std::max(0, m_ui->environment->findData(chosen)));
    m_ui->fit->setFindings(wheel.isWheel() ? fitOnMachine(wheel.info, m_session.host()) : Findings());
    m_ui->withCuda->setVisible(wheel.info.holdsTensorFlow && !wheel.info.cuda.isNull());
    showDestinations();
    showActions();

    const QString other = wheel.path.isEmpty() ? tr("No wheel is selected.")
                                               : tr("This is a C or C++ library. Export it and unpack it.");
    const QString notAWheel = wheel.isWheel() ? QString() : other;
    enableUnless(m_ui->newEnvironment, notAWheel);
    enableUnless(m_ui->install, wheel.isWheel() && m_ui->environment->count() == 0
                                    ? tr("No environment has the right Python. Make a new one.")
                                    : notAWheel);
}

void WheelsPage::install()
{
    const QString path = m_ui->environment->currentData().toString();
    if (const auto environment =
            firstThat(m_session.environments(), [&](const Environment &known) { return known.path == path; }))
        emit installWanted({current(), *environment, true, m_ui->withCuda->isChecked()});
}

} // namespace tfb::gui

#include "gui/configs/ConfigEditor.h"

#include "app/Connections.h"
#include "gui/common/Highlighting.h"
#include "gui/common/Look.h"
#include "gui/configs/ChoiceRow.h"
#include "gui/configs/MatrixDialog.h"
#include "run/PlanText.h"
#include "ui_ConfigEditor.h"

namespace tfb::gui {

ConfigEditor::ConfigEditor(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ConfigEditor>())
{
    m_ui->setupUi(this);
    m_ui->more->hide();
    m_ui->findings->offerPatches(tr("Apply"));
    connect(m_ui->moreToggle, &QToolButton::toggled, this, [this](bool open) {
        m_ui->moreToggle->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        m_ui->more->setVisible(open);
    });
    connect(m_ui->findings, &FindingsView::patchChosen, this, [this](const QJsonObject &patch) {
        edit(m_rows.first(), [&] { return m_config.patched(patch); });
    });
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &ConfigEditor::showCommands);
    connect(m_ui->fileChoice, &QComboBox::activated, this, &ConfigEditor::showCommands);
    connect(m_ui->build, &QPushButton::clicked, this, [this] { start(false, false); });
    connect(m_ui->force, &QPushButton::clicked, this, [this] { start(false, true); });
    connect(m_ui->matrix, &QPushButton::clicked, this, &ConfigEditor::startMatrix);
    connect(m_ui->testConnection, &QPushButton::clicked, this, &ConfigEditor::testConnection);
    connect(m_ui->rehearse, &QPushButton::clicked, this, [this] { start(true, false); });
}

ConfigEditor::~ConfigEditor() = default;

void ConfigEditor::attach(Session &session)
{
    m_session = &session;
    connect(&session, &Session::hostChanged, this, &ConfigEditor::assess);
}

void ConfigEditor::addRows()
{
    const QList<Key> onTop{key::tensorflowVersion, key::method,      key::cudaEnabled, key::cudaCapabilities,
                           key::pythonVersion,     key::cudaVersion, key::backend};
    const auto isBelow = [&](const Key &key) { return key != key::name && !onTop.contains(key); };
    const QList<KeyInfo> keys = mapped(onTop, infoOf) + filtered(configKeys(), isBelow);
    const int labelWidth = std::ranges::max(mapped(
        configKeys(), [this](const KeyInfo &key) { return fontMetrics().horizontalAdvance(key.label); }));
    for (const KeyInfo &info : keys) {
        const Key &key = info;
        const bool isOnTop = onTop.contains(key);
        auto *row = new ChoiceRow(info, labelWidth + 8, isOnTop ? m_ui->choices : m_ui->more);
        (isOnTop ? m_ui->mainRows : m_ui->moreRows)->addWidget(row);
        m_rows.insert(key, row);
        connect(row, &ChoiceRow::edited, this, [this, row, key](const QJsonValue &value) {
            edit(row, [&] { return m_config.with(key, value); });
        });
        connect(row, &ChoiceRow::patchChosen, this, [this, row](const QJsonObject &patch) {
            edit(row, [&] { return m_config.patched(patch); });
        });
    }
}

void ConfigEditor::setConfig(const Config &config)
{
    if (config == m_config)
        return;
    // Only now, so that the window opens without making forty rows first.
    if (m_rows.isEmpty())
        addRows();
    m_config = config;
    m_assessment = {};
    for (ChoiceRow *row : std::as_const(m_rows))
        row->forgetRefusal();
    showChoices();
    assess();
}

void ConfigEditor::edit(ChoiceRow *row, const std::function<Config()> &change)
{
    const Config before = m_config;
    try {
        m_config = change();
    } catch (const InputError &problem) {
        row->refuse(problem.message().text());
        return;
    }
    row->forgetRefusal();
    emit edited(before, m_config);
    assess();
}

void ConfigEditor::assess()
{
    if (m_rows.isEmpty())
        return;
    m_assessor.forget();
    showReadiness(m_session->isDetecting() ? tr("Examining this machine…") : tr("Checking…"));
    if (m_session->isDetecting())
        return;
    const auto adopt = [this](const Assessment &assessment) {
        m_assessment = assessment;
        showChoices();
        showFileChoices();
        const Finding worst = assessment.findings.value(0, {.severity = Severity::Note});
        showReadiness(worst.severity == Severity::Error ? worst.message.text() : QString());
        m_ui->force->setVisible(worst.severity == Severity::Error);
    };
    m_assessor.run(
        [app = m_session->app(), config = m_config, host = m_session->host()] {
            return app.assess({config}, host);
        },
        adopt,
        [adopt](const QString &message) { adopt({.findings = {{.kind = "failed", .message = message}}}); });
}

void ConfigEditor::showChoices()
{
    const QMap<QString, Choice> &choices = m_assessment.plan.choices;
    const Findings &findings = m_assessment.findings;
    for (auto entry = m_rows.cbegin(); entry != m_rows.cend(); ++entry) {
        const Findings own =
            filtered(findings, [&](const Finding &finding) { return finding.key == entry.key().name(); });
        ChoiceRow *row = entry.value();
        row->display(m_config.value(entry.key()), choices.value(entry.key().name()), own);
        row->setVisible(choices.isEmpty() || choices.contains(entry.key().name()) || m_config.has(entry.key())
                        || !own.isEmpty());
        if (!own.isEmpty() && row->parentWidget() == m_ui->more)
            m_ui->moreToggle->setChecked(true);
    }
    const QStringList withRows = mapped(m_rows.keys(), &Key::name);
    m_ui->findings->setFindings(
        filtered(findings, [&](const Finding &finding) { return !withRows.contains(finding.key); }));
}

void ConfigEditor::showFileChoices()
{
    const QString shown = m_ui->fileChoice->currentData().toString();
    m_ui->fileChoice->clear();
    m_ui->fileChoice->addItem(tr("All steps"), QString());
    const QStringList names = m_assessment.plan.files.keys();
    for (const QString &name : names)
        m_ui->fileChoice->addItem(tr("File: %1").arg(name), name);
    m_ui->fileChoice->setCurrentIndex(std::max(0, m_ui->fileChoice->findData(shown)));
    showCommands();
}

void ConfigEditor::showCommands()
{
    if (m_ui->tabs->currentWidget() != m_ui->commandsTab)
        return;
    const QString name = m_ui->fileChoice->currentData().toString();
    const QString text = name.isEmpty() ? planText(m_assessment.plan) : m_assessment.plan.files.value(name);
    if (name.isEmpty() || text.startsWith("#!/bin/sh"))
        showCode(m_ui->commands, text, "Bash");
    else
        showCode(m_ui->commands, text, name.endsWith("Dockerfile") ? "Dockerfile" : "None");
}

void ConfigEditor::showReadiness(const QString &obstacle)
{
    m_ui->readiness->setText(obstacle.isEmpty()
                                 ? (tr("Ready to build.") + u' ' + m_assessment.plan.evidenceText()).trimmed()
                                 : obstacle);
    enableUnless(m_ui->build, obstacle);
    enableUnless(m_ui->rehearse, obstacle);
    m_ui->rehearse->setVisible(m_config.method() == Method::Source);
    enableUnless(m_ui->matrix, obstacle);
    m_ui->testConnection->setVisible(hasConnections(m_config));
    m_ui->force->hide();
}

void ConfigEditor::start(bool rehearse, bool force)
{
    m_session->startBuilds({{.config = m_config, .rehearse = rehearse, .force = force}});
}

void ConfigEditor::startMatrix()
{
    askForPythons(this, m_assessment.plan.choices.value(key::pythonVersion.name()).options,
                  [this](const QStringList &versions) {
                      m_session->startBuilds(BuildRequest{m_config}.forPythons(versions));
                  });
}

void ConfigEditor::testConnection()
{
    m_session->report({{.kind = "connecting", .severity = Severity::Note, .message = tr("Connecting…")}});
    inBackground(
        this,
        [config = m_config, folders = m_session->app().installation.folders] {
            return testConnections(config, folders);
        },
        [this](const Findings &findings) { m_session->report(findings); }, m_session->reporter());
}

} // namespace tfb::gui

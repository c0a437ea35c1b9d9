#include "gui/configs/ConfigsPage.h"

#include "base/Files.h"
#include "base/JsonFile.h"
#include "config/Import.h"

#include "gui/common/ContextMenus.h"
#include "gui/common/Dialogs.h"
#include "gui/common/Look.h"
#include "ui_ConfigsPage.h"

#include <QMenu>

namespace tfb::gui {

ConfigsPage::ConfigsPage(Session &session)
    : m_ui(std::make_unique<Ui::ConfigsPage>())
    , m_session(session)
{
    m_ui->setupUi(this);
    m_ui->editor->attach(session);
    m_ui->splitter->setSizes({240, 780});
    m_ui->splitter->setStretchFactor(1, 1);
    m_ui->empty->explain(
        tr("No configurations yet"),
        tr("A configuration says what to build. A new one is filled in for this machine’s GPUs."),
        tr("New Configuration"));

    auto *presetMenu = new QMenu(this);
    for (const Config &preset : presets())
        presetMenu->addAction(preset.name(), this,
                              [this, preset] { add([preset](const App &) { return preset; }); });
    m_ui->preset->setMenu(presetMenu);

    auto *exportMenu = new QMenu(this);
    exportMenu->addAction(tr("&Configuration…"), this, &ConfigsPage::exportCurrent);
    exportMenu->addAction(tr("&Shell Script…"), this, [this] { exportAs(ExportForm::Script); });
    exportMenu->addAction(tr("&Dockerfile…"), this, [this] { exportAs(ExportForm::Dockerfile); });
    exportMenu->addAction(tr("Com&pose File…"), this, [this] { exportAs(ExportForm::Compose); });
    m_ui->exportFile->setMenu(exportMenu);

    offerOnView({{m_ui->duplicate, Qt::CTRL | Qt::Key_D},
                 {m_ui->rename, Qt::Key_F2},
                 {m_ui->remove, QKeySequence::Delete}},
                m_ui->list);
    connect(&session, &Session::storesChanged, this, &ConfigsPage::showList);
    connect(m_ui->list, &QListWidget::currentRowChanged, this, &ConfigsPage::showCurrent);
    connect(m_ui->editor, &ConfigEditor::edited, this, &ConfigsPage::save);
    connect(m_ui->empty, &EmptyPage::actionChosen, this, [this] { create(); });
    connect(m_ui->create, &QPushButton::clicked, this, [this] { create(); });
    connect(m_ui->duplicate, &QPushButton::clicked, this,
            [this] { add([config = m_ui->editor->config()](const App &) { return config; }); });
    connect(m_ui->rename, &QPushButton::clicked, this, &ConfigsPage::rename);
    connect(m_ui->remove, &QPushButton::clicked, this, &ConfigsPage::remove);
    connect(m_ui->importFile, &QPushButton::clicked, this, [this] {
        askForFile(this, tr("Import a Configuration, Script or Dockerfile"), {},
                   [this](const QString &path) { importFrom(path); });
    });
    showList();
}

ConfigsPage::~ConfigsPage() = default;

void ConfigsPage::showList()
{
    const QStringList names = mapped(m_session.configs(), &Config::name);
    {
        const QSignalBlocker quiet(m_ui->list);
        m_ui->list->clear();
        m_ui->list->addItems(names);
        m_ui->list->setCurrentRow(
            std::max(0, static_cast<int>(names.indexOf(m_ui->editor->config().name()))));
    }
    m_ui->stack->setCurrentIndex(names.isEmpty() ? 0 : 1);
    for (QPushButton *button : {m_ui->duplicate, m_ui->rename, m_ui->remove, m_ui->exportFile})
        enableUnless(button, names.isEmpty() ? tr("There is no configuration yet.") : QString());
    showCurrent();
}

void ConfigsPage::showCurrent()
{
    const int row = m_ui->list->currentRow();
    if (row < 0)
        return;
    const Config &stored = m_session.configs().at(row);
    try {
        m_ui->editor->setConfig(stored.with(m_unsaved.value(stored.name())));
    } catch (const InputError &) {
        // The edit no longer goes with what was saved from outside.
        m_unsaved.remove(stored.name());
        m_ui->editor->setConfig(stored);
    }
}

void ConfigsPage::select(const Config &config)
{
    m_ui->list->setCurrentRow(
        static_cast<int>(mapped(m_session.configs(), &Config::name).indexOf(config.name())));
}

// Only the values that were edited, so that what the command line or a build has changed meanwhile stays.
void ConfigsPage::save(const Config &before, const Config &after)
{
    const QString name = after.name();
    m_unsaved[name].insert(after.changesFrom(before));
    m_session.change(
        [name, values = m_unsaved.value(name)](const App &app) {
            return app.configs.update(name, [&](const Config &stored) { return stored.with(values); });
        },
        [this, name](const Config &saved) {
            m_unsaved[name].removeIf(
                [&](const auto &edit) { return saved.value(edit.key()) == edit.value(); });
        });
}

void ConfigsPage::add(const std::function<Config(const App &)> &make)
{
    m_session.change([make](const App &app) { return app.configs.addWithFreeName(make(app)); },
                     [this](const Config &added) { select(added); });
}

void ConfigsPage::create(const QString &release)
{
    m_session.whenDetected([this, release] {
        add([host = m_session.host(), release](const App &app) { return app.suggestConfig(host, release); });
    });
}

void ConfigsPage::importFrom(const QString &path)
{
    // Asked before it is stored, since the editor runs the programs that it names to learn their versions.
    m_session.change([path](const App &) { return App::importConfig(path); },
                     [this](const Import &imported) {
                         confirmTrust(this, imported.risks, [this, imported] {
                             add([config = imported.config](const App &) { return config; });
                             m_session.report(imported.notes);
                         });
                     });
}

void ConfigsPage::rename()
{
    const QString name = m_ui->editor->config().name();
    askForText(this, tr("Rename"), tr("New name:"), name, [this, name](const QString &newName) {
        m_session.change([name, newName](const App &app) { return app.configs.rename(name, newName); },
                         [this](const Config &renamed) { select(renamed); });
    });
}

void ConfigsPage::remove()
{
    const QString name = m_ui->editor->config().name();
    confirm(this, tr("Delete “%1”?").arg(name), tr("Its builds and wheels are kept."), tr("Delete"),
            [this, name] { m_session.change([name](const App &app) { app.configs.remove(name); }); });
}

void ConfigsPage::exportCurrent()
{
    const Config config = m_ui->editor->config();
    askWhereToSave(this, tr("Export"), config.name() + ".json", [this, config](const QString &path) {
        m_session.change([config, path](const App &) { writeJsonFile(path, config.json()); });
    });
}

void ConfigsPage::exportAs(ExportForm form)
{
    const BuildRequest request{m_ui->editor->config()};
    askWhereToSave(this, tr("Export"), usualFileName(form), [this, request, form](const QString &path) {
        m_session.whenDetected([this, request, form, path] {
            m_session.change([request, form, path, host = m_session.host()](const App &app) {
                writeFile(path, app.exportText(request, form, host).toUtf8());
            });
        });
    });
}

} // namespace tfb::gui

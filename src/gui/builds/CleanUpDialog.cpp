#include "gui/builds/CleanUpDialog.h"

#include "base/Preferences.h"
#include "gui/common/Dialogs.h"
#include "gui/common/Look.h"
#include "ui_CleanUpDialog.h"

namespace tfb::gui {
namespace {

struct Survey
{
    QList<DiskUse> parts;
    Folders folders;
    Preferences preferences;
};

QString fateOf(const DiskUse &part)
{
    if (part.isKept)
        return CleanUpDialog::tr("Always kept");
    return part.savesCompiling ? CleanUpDialog::tr("Saves time") : QString();
}

} // namespace

CleanUpDialog::CleanUpDialog(Session &session, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::CleanUpDialog>())
    , m_session(session)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    const auto size = [](const DiskUse &part) { return QLocale().formattedDataSize(part.bytes, 1); };
    m_parts = new TableModel<DiskUse>(m_ui->parts, &DiskUse::title,
                                      {{tr("Files"), &DiskUse::title}, {tr("Size"), size}, {{}, fateOf}}, 0);

    connect(m_ui->removeWorkspaces, &QPushButton::clicked, this,
            [this] { perform([](const Folders &folders) { cleanUp(folders, false); }); });
    connect(m_ui->removeAll, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Remove all caches, tools and sources?"),
                tr("TF Builder’s Docker volume and images go too. The next build starts from nothing."),
                tr("Remove All"),
                [this] { perform([](const Folders &folders) { cleanUp(folders, true); }); });
    });
    connect(m_ui->move, &QPushButton::clicked, this, [this] {
        askForFolder(this, tr("Keep the Caches Below"), [this](const QString &folder) { offerMove(folder); });
    });
    connect(m_ui->moveBack, &QPushButton::clicked, this, [this] { offerMove({}); });
    connect(m_ui->limit, &QSpinBox::valueChanged, this, [this](int limit) {
        m_session.change([limit](const App &app) { limitCaches(app.installation.folders, limit); });
    });
    connect(m_ui->done, &QPushButton::clicked, this, &QDialog::accept);
    perform([](const Folders &) {});
}

CleanUpDialog::~CleanUpDialog() = default;

void CleanUpDialog::offerMove(const QString &parent)
{
    confirm(this, tr("Move the caches?"),
            tr("Sources and downloads move along. Tools and compiled files work only where they were made, "
               "so the next build makes them again."),
            tr("Move"),
            [this, parent] { perform([parent](const Folders &folders) { moveCaches(folders, parent); }); });
}

void CleanUpDialog::setBusy(bool busy)
{
    m_ui->busy->setVisible(busy);
    m_ui->limit->setEnabled(!busy);
    for (QPushButton *button : {m_ui->removeWorkspaces, m_ui->removeAll, m_ui->move, m_ui->moveBack})
        enableUnless(button, busy ? tr("Wait until the work in hand is done.") : QString());
}

void CleanUpDialog::perform(const std::function<void(const Folders &)> &work)
{
    const auto workThenMeasure = [work, before = m_session.app().installation.folders] {
        work(before.asPreferred());
        const Folders folders = before.asPreferred();
        return Survey{measureDiskUse(folders), folders, Preferences::read(folders)};
    };
    const auto show = [this](const Survey &survey) {
        const QSignalBlocker quiet(m_ui->limit);
        m_parts->setRows(survey.parts);
        m_ui->folder->setText(shortPath(survey.folders.cache));
        m_ui->moveBack->setVisible(!survey.preferences.cacheFolder.isEmpty());
        m_ui->limit->setValue(survey.preferences.cacheLimitGiB);
        setBusy(false);
        m_session.reload();
    };
    setBusy(true);
    m_ui->findings->setFindings({});
    inBackground(this, workThenMeasure, show, [this](const QString &message) {
        setBusy(false);
        m_ui->findings->setFindings({{.kind = "failed", .message = message}});
    });
}

} // namespace tfb::gui

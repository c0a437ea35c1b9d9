#include "gui/builds/DetailsDialog.h"

#include "base/Files.h"
#include "gui/common/Highlighting.h"
#include "run/PlanText.h"
#include "ui_DetailsDialog.h"

namespace tfb::gui {
namespace {

QList<Difference> rowsOf(const BuildStore &builds, const QString &id, const QString &other)
{
    if (!other.isEmpty())
        return compareBuilds(builds, id, other);
    const QMap<QString, QString> settings = settingsOf(builds, id);
    return mapped(settings.keys(), [&](const QString &key) { return Difference{key, settings.value(key)}; });
}

} // namespace

DetailsDialog::DetailsDialog(Session &session, const BuildRecord &build, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::DetailsDialog>())
    , m_session(session)
    , m_id(build.id)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Build %1").arg(build.id));
    QStringList facts{build.title(), locale().toString(build.queued.toLocalTime(), QLocale::ShortFormat),
                      build.cacheHits.value_or(CacheHits()).summary()};
    if (build.peakMemoryMiB > 0)
        facts << tr("Peak memory: %1").arg(locale().formattedDataSize(build.peakMemoryMiB * mebibyte, 1));
    facts.removeAll(QString());
    m_ui->facts->setText(facts.join(" · "));

    m_settings = new TableModel<Difference>(m_ui->settings, &Difference::key,
                                            {{tr("Setting"), &Difference::key},
                                             {tr("This Build"), &Difference::first},
                                             {tr("The Other"), &Difference::second}},
                                            1);
    m_ui->other->addItem(tr("No other build"));
    for (const BuildRecord &other : session.builds()) {
        if (other.id != build.id)
            m_ui->other->addItem(other.id + ": " + other.title(), other.id);
    }
    connect(m_ui->other, &QComboBox::currentIndexChanged, this, &DetailsDialog::showSettings);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showSettings();
    inBackground(
        this, [builds = session.app().builds, id = m_id] { return planText(builds.planOf(id)); },
        [this](const QString &text) { showCode(m_ui->commands, text, "Bash"); }, session.reporter());
}

DetailsDialog::~DetailsDialog() = default;

void DetailsDialog::showSettings()
{
    const QString other = m_ui->other->currentData().toString();
    const auto show = [this, other](const QList<Difference> &rows) {
        m_settings->setRows(rows);
        m_ui->settings->setColumnHidden(2, other.isEmpty());
        m_ui->settings->header()->setSectionResizeMode(2, QHeaderView::Stretch);
        m_ui->same->setVisible(rows.isEmpty());
    };
    m_reader.run([builds = m_session.app().builds, id = m_id, other] { return rowsOf(builds, id, other); },
                 show, m_session.reporter());
}

} // namespace tfb::gui

#include "gui/logins/LoginsDialog.h"

#include "gui/common/Look.h"
#include "ui_LoginsDialog.h"

namespace tfb::gui {

LoginsDialog::LoginsDialog(App app, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::LoginsDialog>())
    , m_app(std::move(app))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_logins = new TableModel<Login>(m_ui->logins, &Login::title,
                                     {{tr("For"), [](const Login &login) { return labelOf(login.service); }},
                                      {tr("Host"), &Login::host},
                                      {tr("User"), &Login::user}},
                                     1);
    for (const Service service : {Service::Registry, Service::Git, Service::Proxy, Service::Cache})
        m_ui->service->addItem(labelOf(service), nameOf(service));
    connect(m_ui->save, &QPushButton::clicked, this, &LoginsDialog::save);
    connect(m_ui->remove, &QPushButton::clicked, this, &LoginsDialog::remove);
    connect(m_ui->done, &QPushButton::clicked, this, &QDialog::accept);
    change([](const LoginStore &) { return Findings(); });
}

LoginsDialog::~LoginsDialog() = default;

void LoginsDialog::change(const std::function<Findings(const LoginStore &)> &work)
{
    const auto workThenList = [store = m_app.logins, work] {
        const Findings findings = work(store);
        return std::pair(findings, store.list());
    };
    const auto display = [this](const std::pair<Findings, QList<Login>> &answer) {
        m_ui->findings->setFindings(answer.first);
        m_ui->secret->clear();
        m_logins->setRows(answer.second);
        m_logins->selectFirstIfNone();
        enableUnless(m_ui->remove, answer.second.isEmpty() ? tr("There is no login yet.") : QString());
    };
    inBackground(this, workThenList, display, [this](const QString &message) {
        m_ui->findings->setFindings({{.kind = "bad-input", .message = message}});
    });
}

void LoginsDialog::save()
{
    change([service = m_ui->service->currentData().toString(), host = m_ui->host->text(),
            user = m_ui->user->text(), secret = m_ui->secret->text()](const LoginStore &store) -> Findings {
        if (store.save(Login::parse(service, host, user), secret))
            return {};
        return {{.kind = "no-keychain",
                 .severity = Severity::Note,
                 .message =
                     tr("The secret is not in a keychain, so it is kept only until TF Builder is closed.")}};
    });
}

void LoginsDialog::remove()
{
    if (const auto login = m_logins->current())
        change([login = *login](const LoginStore &store) { return store.remove(login), Findings(); });
}

} // namespace tfb::gui

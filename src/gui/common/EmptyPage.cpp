#include "gui/common/EmptyPage.h"

#include "ui_EmptyPage.h"

namespace tfb::gui {

EmptyPage::EmptyPage(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::EmptyPage>())
{
    m_ui->setupUi(this);
    connect(m_ui->action, &QPushButton::clicked, this, &EmptyPage::actionChosen);
}

EmptyPage::~EmptyPage() = default;

void EmptyPage::explain(const QString &title, const QString &advice, const QString &action)
{
    m_ui->title->setText(title);
    m_ui->advice->setText(advice);
    m_ui->action->setText(action);
}

} // namespace tfb::gui

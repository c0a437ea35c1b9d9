#include "gui/configs/ChoiceRow.h"

#include "gui/common/Look.h"
#include "ui_ChoiceRow.h"

namespace tfb::gui {

ChoiceRow::ChoiceRow(const KeyInfo &key, int labelWidth, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ChoiceRow>())
    , m_help(key.help)
    , m_editor(ValueEditor::create(key, this))
{
    m_ui->setupUi(this);
    m_ui->label->setText(key.label);
    m_ui->label->setFixedWidth(labelWidth);
    m_ui->label->setBuddy(m_editor);
    m_ui->editorSlot->addWidget(m_editor);
    m_ui->findings->offerPatches(tr("Apply"));
    m_editor->setToolTip(plainToolTip(key.help));
    m_ui->reason->setForegroundRole(QPalette::PlaceholderText);
    connect(m_editor, &ValueEditor::edited, this, &ChoiceRow::edited);
    connect(m_ui->findings, &FindingsView::patchChosen, this, &ChoiceRow::patchChosen);
}

ChoiceRow::~ChoiceRow() = default;

void ChoiceRow::display(const QJsonValue &value, const Choice &choice, const Findings &findings)
{
    if (m_refused)
        return;
    m_editor->display(value, choice);
    const bool isAutomatic = value.isNull() || value == "latest";
    m_ui->reason->setText(isAutomatic && !choice.reason.isEmpty() ? choice.reason : m_help);
    m_ui->findings->setFindings(findings);
}

void ChoiceRow::refuse(const QString &message)
{
    m_refused = true;
    m_ui->findings->setFindings({{.kind = "bad-input", .message = message}});
}

} // namespace tfb::gui

#include "gui/configs/ValueEditor.h"

#include "gui/common/Dialogs.h"
#include "gui/configs/PickEditor.h"
#include "gui/configs/SetEditor.h"
#include "gui/configs/TextEditor.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace tfb::gui {

ValueEditor *ValueEditor::create(const KeyInfo &key, QWidget *parent)
{
    if (key == key::targets
        || QList{Form::Capabilities, Form::Cpu, Form::SomeOf, Form::Features}.contains(key.form))
        return new SetEditor(key, parent);
    if (QList{Form::Text, Form::Texts, Form::Files, Form::Variables, Form::Count}.contains(key.form))
        return new TextEditor(key, parent);
    return new PickEditor(key, parent);
}

ValueEditor::ValueEditor(KeyInfo key, QWidget *parent)
    : QWidget(parent)
    , m_key(std::move(key))
{
    (new QHBoxLayout(this))->setContentsMargins({});
}

void ValueEditor::setControl(QWidget *control)
{
    control->setObjectName(m_key.name());
    control->setAccessibleName(m_key.label);
    control->setAccessibleDescription(m_key.help);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout()->addWidget(control);
    setFocusProxy(control);
}

void ValueEditor::addBrowseButton(const std::function<void(const QString &)> &chosen)
{
    if (!QList{Form::File, Form::Files, Form::Folder}.contains(m_key.form))
        return;
    auto *button = new QToolButton(this);
    button->setText(m_key.form == Form::Files ? tr("Add…") : tr("Browse…"));
    layout()->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, chosen] {
        if (m_key.form == Form::Folder)
            askForFolder(this, m_key.label, chosen);
        else
            askForFile(this, m_key.label, {}, chosen);
    });
}

QString ValueEditor::automaticText(const Choice &choice)
{
    return choice.value.isEmpty() ? tr("Automatic") : tr("Automatic: %1").arg(choice.value);
}

} // namespace tfb::gui

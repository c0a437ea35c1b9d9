#include "gui/configs/PickEditor.h"

#include <QComboBox>
#include <QEvent>
#include <QLineEdit>

namespace tfb::gui {

PickEditor::PickEditor(const KeyInfo &key, QWidget *parent)
    : ValueEditor(key, parent)
    , m_box(new QComboBox(this))
{
    setControl(m_box);
    addBrowseButton([this](const QString &path) { emit edited(path); });
    m_box->setFocusPolicy(Qt::StrongFocus);
    m_box->installEventFilter(this);
    connect(m_box, &QComboBox::activated, this,
            [this](int index) { emit edited(m_box->itemData(index).toJsonValue()); });
    if (key.form != Form::OneOf && key.form != Form::Switch) {
        m_box->setEditable(true);
        m_box->setInsertPolicy(QComboBox::NoInsert);
        m_box->setCompleter(nullptr);
        connect(m_box->lineEdit(), &QLineEdit::editingFinished, this, &PickEditor::takeTypedText);
    }
}

void PickEditor::takeTypedText()
{
    if (!m_box->lineEdit()->isModified())
        return;
    m_box->lineEdit()->setModified(false);
    const int listed = m_box->findText(m_box->currentText());
    emit edited(listed >= 0 ? m_box->itemData(listed).toJsonValue() : m_box->currentText());
}

void PickEditor::display(const QJsonValue &value, const Choice &choice)
{
    QLineEdit *line = m_box->lineEdit();
    if (line != nullptr && line->isModified())
        return;
    m_box->clear();
    if (key().form == Form::Release)
        m_box->addItem(tr("The newest that fits"), QJsonValue("latest"));
    else
        m_box->addItem(automaticText(value.isNull() ? choice : Choice()), QJsonValue());
    if (key().form == Form::Switch || key().form == Form::SwitchOrVersion) {
        m_box->addItem(tr("On"), QJsonValue(true));
        m_box->addItem(tr("Off"), QJsonValue(false));
    }
    for (const QString &option : choice.options.isEmpty() ? key().options : choice.options)
        m_box->addItem(option, QJsonValue(option));
    if (!value.isNull() && m_box->findData(value) < 0)
        m_box->addItem(value.toString(), value);
    m_box->setCurrentIndex(std::max(0, m_box->findData(value)));
    if (line != nullptr && value.isNull()) {
        line->setPlaceholderText(automaticText(choice));
        line->setText({});
    }
}

bool PickEditor::eventFilter(QObject *watched, QEvent *event)
{
    // Scrolling the page must not change the values that pass under the pointer.
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    return ValueEditor::eventFilter(watched, event);
}

} // namespace tfb::gui

#pragma once

#include "gui/configs/ValueEditor.h"

class QLineEdit;

namespace tfb::gui {

/// A value that is typed. The items of a list stand apart by spaces, in double quotes if they hold any.
class TextEditor : public ValueEditor
{
    Q_OBJECT

public:
    TextEditor(const KeyInfo &key, QWidget *parent);

    void display(const QJsonValue &value, const Choice &choice) override;

private:
    QJsonValue typedValue() const;

    QLineEdit *m_line;
};

} // namespace tfb::gui

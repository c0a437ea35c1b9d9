#pragma once

#include "gui/configs/ValueEditor.h"

class QComboBox;

namespace tfb::gui {

/// One value from a list; versions and paths can also be typed.
class PickEditor : public ValueEditor
{
    Q_OBJECT

public:
    PickEditor(const KeyInfo &key, QWidget *parent);

    void display(const QJsonValue &value, const Choice &choice) override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void takeTypedText();

    QComboBox *m_box;
};

} // namespace tfb::gui

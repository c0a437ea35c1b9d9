#pragma once

#include "gui/configs/ValueEditor.h"

class QMenu;
class QPushButton;

namespace tfb::gui {

/// Several values, ticked in a menu.
class SetEditor : public ValueEditor
{
    Q_OBJECT

public:
    SetEditor(const KeyInfo &key, QWidget *parent);

    void display(const QJsonValue &value, const Choice &choice) override;

private:
    void fillMenu();
    void addOption(const QString &text, bool ticked, const QJsonValue &result);
    void addCapabilities();
    void addFeatures();
    void addNames();

    QPushButton *m_button;
    QMenu *m_menu;
    QJsonValue m_value;
    QStringList m_ticked;
    QStringList m_options;
};

} // namespace tfb::gui

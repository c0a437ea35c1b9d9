#pragma once

#include "gui/configs/ValueEditor.h"

#include <memory>

namespace tfb::gui {

namespace Ui {
class ChoiceRow;
}

/// One key of a configuration: its control, the reason for its automatic value, and the findings about it.
class ChoiceRow : public QWidget
{
    Q_OBJECT

public:
    ChoiceRow(const KeyInfo &key, int labelWidth, QWidget *parent);
    ~ChoiceRow() override;

    void display(const QJsonValue &value, const Choice &choice, const Findings &findings);
    /// Says why what was typed cannot be taken, and leaves it there to be mended.
    void refuse(const QString &message);
    void forgetRefusal() { m_refused = false; }

signals:
    void edited(const QJsonValue &value);
    void patchChosen(const QJsonObject &patch);

private:
    std::unique_ptr<Ui::ChoiceRow> m_ui;
    QString m_help;
    ValueEditor *m_editor;
    bool m_refused = false;
};

} // namespace tfb::gui

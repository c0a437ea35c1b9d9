#pragma once

#include "config/Keys.h"
#include "source/Resolved.h"

#include <QWidget>

namespace tfb::gui {

/// The control for one key. It only turns clicks and typing into JSON; Config judges the value.
class ValueEditor : public QWidget
{
    Q_OBJECT

public:
    /// The control that suits the key's form.
    static ValueEditor *create(const KeyInfo &key, QWidget *parent);

    /// `value` is null while the key is automatic.
    virtual void display(const QJsonValue &value, const Choice &choice) = 0;

signals:
    void edited(const QJsonValue &value);

protected:
    ValueEditor(KeyInfo key, QWidget *parent);

    const KeyInfo &key() const { return m_key; }
    void setControl(QWidget *control);
    /// Adds a button that picks a file or folder, if the key holds any.
    void addBrowseButton(const std::function<void(const QString &)> &chosen);
    static QString automaticText(const Choice &choice);

private:
    KeyInfo m_key;
};

} // namespace tfb::gui

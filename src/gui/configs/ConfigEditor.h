#pragma once

#include "gui/Session.h"

#include <QWidget>

#include <memory>

namespace tfb::gui {

namespace Ui {
class ConfigEditor;
}
class ChoiceRow;

/// Edits one configuration, and checks and plans it in the background after every change.
class ConfigEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ConfigEditor(QWidget *parent = nullptr);
    ~ConfigEditor() override;

    void attach(Session &session);
    const Config &config() const { return m_config; }
    void setConfig(const Config &config);

signals:
    void edited(const tfb::Config &before, const tfb::Config &after);

private:
    void addRows();
    void edit(ChoiceRow *row, const std::function<Config()> &change);
    void assess();
    void showChoices();
    void showFileChoices();
    void showCommands();
    void showReadiness(const QString &obstacle);
    void start(bool rehearse, bool force);
    void startMatrix();
    void testConnection();

    std::unique_ptr<Ui::ConfigEditor> m_ui;
    Session *m_session = nullptr;
    QMap<Key, ChoiceRow *> m_rows;
    Config m_config;
    Assessment m_assessment;
    NewestOnly m_assessor;
};

} // namespace tfb::gui

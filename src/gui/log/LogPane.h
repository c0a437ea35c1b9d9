#pragma once

#include "gui/common/Background.h"

#include <QWidget>

#include <memory>

namespace tfb::gui {

namespace Ui {
class LogPane;
}
class LogDocument;

/// A log with its search bar, overview and commands. Lines count from 1.
class LogPane : public QWidget
{
    Q_OBJECT

public:
    explicit LogPane(QWidget *parent = nullptr);
    ~LogPane() override;

    void open(const QString &path);
    void showLine(qint64 line);
    void setSteps(const QList<qint64> &lines);
    /// Where to look for the files that the log names.
    void setSourceFolders(const QStringList &folders) { m_sourceFolders = folders; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    LogDocument &document() const;
    void addActions();
    void search();
    void filter();
    void showCount();
    void goToNext(const QList<int> &lines, bool forwards);
    void copy();
    void saveAs();
    void openPlace(const QString &text, int column);
    FailureHandler reporter();

    std::unique_ptr<Ui::LogPane> m_ui;
    QStringList m_sourceFolders;
    QString m_problem;
    bool m_awaitsFirstMatch = false;
};

} // namespace tfb::gui

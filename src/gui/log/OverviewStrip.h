#pragma once

#include "gui/log/LogDocument.h"

#include <QWidget>

namespace tfb::gui {

/// Shows where in the whole log its steps, matches and errors are. A click goes there.
class OverviewStrip : public QWidget
{
    Q_OBJECT

public:
    explicit OverviewStrip(QWidget *parent = nullptr);

    void attach(const LogDocument &document);
    void setSteps(const QList<int> &lines);

signals:
    void lineChosen(int line);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    int lineAt(int y) const;
    /// The first of the lines that falls on the pixels from `top` to just before `bottom`.
    std::optional<int> firstBetween(const QList<int> &lines, int top, int bottom) const;

    const LogDocument *m_document = nullptr;
    QList<int> m_steps;
};

} // namespace tfb::gui

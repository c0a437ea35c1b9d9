#pragma once

#include "run/Sample.h"

#include <QWidget>

namespace tfb::gui {

/// A build's use of CPU and memory over the last minutes, each as a share of what it may use.
class LoadChart : public QWidget
{
    Q_OBJECT

public:
    explicit LoadChart(QWidget *parent = nullptr);

    /// Hidden while there are none.
    void setSamples(const QList<Sample> &samples);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QStringList captions() const;

    QList<Sample> m_samples;
};

} // namespace tfb::gui

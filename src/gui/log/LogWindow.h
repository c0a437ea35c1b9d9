#pragma once

#include <QWidget>

namespace tfb::gui {

/// Any log file in a window of its own, with its diagnosis on top.
class LogWindow : public QWidget
{
    Q_OBJECT

public:
    explicit LogWindow(const QString &path, QWidget *parent = nullptr);
};

} // namespace tfb::gui

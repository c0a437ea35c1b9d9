#pragma once

#include <QWidget>

#include <functional>

namespace tfb::gui {

/// Asks which of the versions of Python to build for.
void askForPythons(QWidget *parent, const QStringList &versions,
                   const std::function<void(const QStringList &)> &chosen);

} // namespace tfb::gui

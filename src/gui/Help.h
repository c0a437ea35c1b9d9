#pragma once

class QWidget;

namespace tfb::gui {

/// The pages of docs/, which are built in.
void showManual(QWidget *parent);
void showAbout(QWidget *parent);

} // namespace tfb::gui

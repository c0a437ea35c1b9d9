#pragma once

// Dialogs that answer through a callback, so that no page waits in a nested event loop.

#include <QFileDialog>

#include <functional>

#include "base/Finding.h"

namespace tfb::gui {

using TextHandler = std::function<void(const QString &)>;

void askForFile(QWidget *parent, const QString &title, const QString &filter, const TextHandler &chosen);
void askForFolder(QWidget *parent, const QString &title, const TextHandler &chosen);
void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestedName,
                    const TextHandler &chosen);
void askForText(QWidget *parent, const QString &title, const QString &label, const QString &text,
                const TextHandler &entered);
void askForSecret(QWidget *parent, const QString &title, const QString &label, const TextHandler &entered);
/// Shows the risks of a configuration from elsewhere, unless there are none.
void confirmTrust(QWidget *parent, const Findings &risks, const std::function<void()> &trusted);
void confirm(QWidget *parent, const QString &question, const QString &detail, const QString &action,
             const std::function<void()> &confirmed);

} // namespace tfb::gui

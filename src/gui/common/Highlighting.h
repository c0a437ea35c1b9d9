#pragma once

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Theme>

class QPalette;
class QPlainTextEdit;

namespace tfb::gui {

/// Only for the GUI thread: KSyntaxHighlighting is not thread-safe.
KSyntaxHighlighting::Definition definitionNamed(const QString &name);
KSyntaxHighlighting::Theme themeFor(const QPalette &palette);

/// Shows highlighted text in a fixed-width font, keeping the place where the user was reading.
void showCode(QPlainTextEdit *view, const QString &text, const QString &definition);

} // namespace tfb::gui

#include "gui/common/Highlighting.h"

#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace tfb::gui {
namespace {

const KSyntaxHighlighting::Repository &repository()
{
    static const KSyntaxHighlighting::Repository instance;
    return instance;
}

} // namespace

KSyntaxHighlighting::Definition definitionNamed(const QString &name)
{
    return repository().definitionForName(name);
}

KSyntaxHighlighting::Theme themeFor(const QPalette &palette)
{
    using KSyntaxHighlighting::Repository;
    return repository().defaultTheme(
        palette.color(QPalette::Base).lightness() < 128 ? Repository::DarkTheme : Repository::LightTheme);
}

void showCode(QPlainTextEdit *view, const QString &text, const QString &definition)
{
    auto *highlighter = view->document()->findChild<QSyntaxHighlighter *>();
    delete highlighter;
    const int position = view->verticalScrollBar()->value();
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view->setPlainText(text);
    view->verticalScrollBar()->setValue(position);

    auto *fresh = new KSyntaxHighlighting::SyntaxHighlighter(view->document());
    fresh->setTheme(themeFor(view->palette()));
    fresh->setDefinition(definitionNamed(definition));
}

} // namespace tfb::gui

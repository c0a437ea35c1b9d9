#include "gui/configs/TextEditor.h"

#include <QLineEdit>
#include <QProcess>

namespace tfb::gui {
namespace {

// The inverse of QProcess::splitCommand().
QString joinedWords(const QStringList &words)
{
    return mapped(words,
                  [](QString word) {
                      word.replace("\"", R"(""")");
                      return word.contains(u' ') ? u'"' + word + u'"' : word;
                  })
        .join(u' ');
}

} // namespace

TextEditor::TextEditor(const KeyInfo &key, QWidget *parent)
    : ValueEditor(key, parent)
    , m_line(new QLineEdit(this))
{
    setControl(m_line);
    addBrowseButton(
        [this](const QString &path) { emit edited(toJson(QProcess::splitCommand(m_line->text()) << path)); });
    connect(m_line, &QLineEdit::editingFinished, this, [this] {
        if (m_line->isModified()) {
            m_line->setModified(false);
            emit edited(typedValue());
        }
    });
}

QJsonValue TextEditor::typedValue() const
{
    const QString text = m_line->text().trimmed();
    if (text.isEmpty())
        return {};
    if (key().form == Form::Text)
        return text;
    if (key().form == Form::Count)
        return text.toInt();
    const QStringList words = QProcess::splitCommand(text);
    if (key().form != Form::Variables)
        return toJson(words);
    QJsonObject variables;
    for (const QString &word : words)
        variables.insert(word.section(u'=', 0, 0), word.section(u'=', 1));
    return variables;
}

void TextEditor::display(const QJsonValue &value, const Choice &choice)
{
    m_line->setPlaceholderText(choice.value.isEmpty() ? QString() : automaticText(choice));
    if (m_line->isModified())
        return;
    auto words = value.isArray() ? fromJson<QStringList>(value) : QStringList();
    const QJsonObject variables = value.toObject();
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        words << variable.key() + u'=' + variable->toString();
    m_line->setText(words.isEmpty() ? value.toVariant().toString() : joinedWords(words));
}

} // namespace tfb::gui
